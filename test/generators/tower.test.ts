import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { towerParts } from '../../src/core/generators/tower/mesh.ts';
import { apportionSquares, spaceTops } from '../../src/core/generators/tower/tiers.ts';
import { towerGenerator } from '../../src/core/generators/tower/tower.ts';
import { FLOOR_TILES, generateTower, towerFloor } from '../../src/core/index.ts';
import { forAll, reach, recipes, settled, sum } from './support.ts';

const anyForm = recipes(towerGenerator).map((recipe) => ({ ...recipe, preset: undefined }));

function topsOf({ grid, tiers }) {
  const tops = Array.from({ length: grid.columns * grid.rows }, () => 0);
  for (const { topFloor, squares } of tiers) for (const [x, y] of squares) tops[y * grid.columns + x] += topFloor;
  return tops;
}

function expectRulesHold(tower, settings) {
  const { grid, squareSize, floors, tiers, core } = tower;
  const squares = grid.columns * grid.rows;
  assert.equal(squareSize, Math.round((settings.width / grid.columns + settings.depth / grid.rows) / 2 + 1e-9));
  assert.deepEqual([tower.width, tower.depth], [grid.columns * squareSize, grid.rows * squareSize]);
  assert.ok(tiers.length <= Math.min(10, squares) && (tiers.length >= 4 || floors < 4), 'number of tiers');

  const counts = tiers.map((tier) => tier.squares.length);
  assert.equal(sum(counts), squares);
  assert.ok(counts[0] >= 1 && counts[0] <= 3 && (!settings.crown || counts[0] === settings.crown), 'crown');
  assert.equal(tiers[0].topFloor, floors);
  tiers.slice(1).forEach(({ topFloor }, above) => {
    assert.ok(counts[above + 1] >= counts[above], 'no tier has fewer squares than the one above');
    assert.ok(Number.isInteger(topFloor) && topFloor < tiers[above].topFloor, 'each top is under the last');
  });
  assert.ok(tiers.at(-1).topFloor * 5 >= floors && tiers.at(-1).topFloor * 2 <= floors, 'lowest tier');

  const [column, row] = [Math.floor(core.x / squareSize), Math.floor(core.y / squareSize)];
  assert.ok(Math.abs(2 * column + 1 - grid.columns) <= 1 && Math.abs(2 * row + 1 - grid.rows) <= 1, 'middle square');
  assert.equal(2 * core.x + core.width, (2 * column + 1) * squareSize);
  assert.equal(2 * core.y + core.depth, (2 * row + 1) * squareSize);
  assert.ok(core.width >= 1 && Math.abs(core.width - squareSize / 3) < 1, 'the core is a third of its square');
  const tops = topsOf(tower);
  tiers.forEach(({ topFloor }, index) => {
    const joined = reach(grid.columns, grid.rows, row * grid.columns + column, (at) => tops[at] >= topFloor);
    assert.equal(joined, sum(counts.slice(0, index + 1)), 'every floor is joined to the core');
  });
}

test('every rule holds for any seed and settings, impossible ones included', async () => {
  await forAll(anyForm, 4000, (recipe) => {
    const plan = towerGenerator.plan(recipe);
    expectRulesHold(plan.build(), settled(plan));
  });
});

test('left to the seed, the grid is the nearest to the ratio, and only tall towers on big grids get many tiers', () => {
  const grids = [3, 4, 5].flatMap((columns) => [3, 4, 5].map((rows) => columns / rows));
  const squareGrids = new Set();
  for (let index = 0; index < 3000; index++) {
    const size = { width: 15 + (index % 61), depth: 15 + (index % 47), floors: 2 + (index % 149) };
    const tower = generateTower({ seed: `${index}`, ...size });
    expectRulesHold(tower, size);
    const { columns, rows } = tower.grid;
    const misfit = (ratio) => Math.abs(ratio - size.width / size.depth);
    assert.ok(misfit(columns / rows) <= Math.min(...grids.map(misfit)) + 1e-9, 'nearest grid');
    assert.ok(tower.tiers.length < 9 || (size.floors >= 80 && columns * rows === 25), 'many tiers');
    if (size.width === size.depth) squareGrids.add(columns);
  }
  expect(squareGrids).toEqual(new Set([3, 4, 5]));
});

test.for([
  [10, 4, 1, 0, [1, 2, 3, 4]],
  [10, 4, 2, 0, [1, 1, 3, 5]],
  [25, 4, 1, 0, [2, 5, 8, 10]],
  [16, 6, 2, 0, [1, 1, 1, 3, 4, 6]],
  [9, 4, 1, 2, [2, 2, 2, 3]],
])('%i squares in %i tiers, with exponent %i and crown %i', ([squares, tiers, exponent, crown, counts]) => {
  expect(apportionSquares(squares, tiers, exponent, crown)).toEqual(counts);
});

test('the worked examples of size, tier tops and the Willis Tower', () => {
  const small = generateTower({ seed: 'a', width: 23, depth: 22, grid: '4x4' });
  expect(small).toMatchObject({ squareSize: 6, width: 24, depth: 24 });
  expect(spaceTops(108, 4, 46, 1.1)).toEqual([50, 67, 87, 108]);
  expect(topsOf(generateTower({ seed: 'a', preset: 'willis' }))).toEqual([50, 90, 66, 108, 108, 90, 66, 90, 50]);
});

test("a floor's map is its squares, walled all round, with the core", async () => {
  await forAll(recipes(towerGenerator, { width: 30, depth: 30 }), 60, (recipe) => {
    const tower = towerGenerator.plan({ width: 20, depth: 20, ...JSON.parse(JSON.stringify(recipe)) }).build();
    const tops = topsOf(tower);
    for (const { topFloor } of tower.tiers) {
      const { width, height, tiles } = towerFloor(tower, topFloor);
      const at = (x, y) => (x >= 0 && x < width && y >= 0 && y < height ? tiles[y * width + x] : FLOOR_TILES.outside);
      tiles.forEach((tile, index) => {
        const [x, y] = [index % width, Math.floor(index / width)];
        const top = tops[Math.floor(y / tower.squareSize) * tower.grid.columns + Math.floor(x / tower.squareSize)];
        assert.equal(tile === FLOOR_TILES.outside, top < topFloor);
        const exposed = [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => at(x + dx, y + dy) === FLOOR_TILES.outside));
        if (top >= topFloor) assert.equal(tile === FLOOR_TILES.wall, exposed);
      });
      expect(tiles.filter((tile) => tile === FLOOR_TILES.core)).toHaveLength(tower.core.width * tower.core.depth);
    }
  });
});

test("a tower's solid faces point outward and enclose its volume", async () => {
  await forAll(recipes(towerGenerator, { floors: 60 }), 40, (recipe) => {
    const tower = towerGenerator.plan(recipe).build();
    let volume = 0;
    for (const { mesh } of towerParts(tower).filter(({ solid }) => solid)) {
      for (let at = 0; at < mesh.indices.length; at += 3) {
        const [a, b, c] = Array.from(mesh.indices.slice(at, at + 3), (index) => mesh.positions.slice(index * 3));
        volume += sum([0, 1, 2].map((i) => a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3])));
      }
    }
    const { squareSize, floorHeight, core } = tower;
    expect(volume / 6).toBeCloseTo((sum(topsOf(tower)) * squareSize ** 2 + core.width * core.depth) * floorHeight);
  });
});

test.for([
  [{ floors: 1001 }, 'floors must be a whole number from 2 to 1000, not 1001.'],
  [{ grid: '3x3', tiers: 10 }, 'tiers must be a whole number from 4 to 9 with 9 squares and'],
  [{ grid: '3x3', tiers: 4, crown: 3 }, 'crown must be a whole number from 0 to 2 with 9 squares in 4 tiers, not 3.'],
  [{ preset: 'willis', tiers: 5 }, 'tiers cannot be set with the Willis preset.'],
])('%j is refused with the valid range', ([pins, message]) => {
  expect(() => generateTower({ seed: 'a', ...pins })).toThrow(message);
});
