import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bakeCave, checkProject, createProject, exportProject, parseProject } from '../../src/core/index.ts';
import { behaviourWith, materialsOf } from '../../src/core/project/materials.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { wholeLevel } from '../../src/core/terrain/grid/chunks.ts';
import { ceilingAt, floorAt } from '../../src/core/terrain/heights/channels.ts';
import { areaOf, distanceToRings, firstCrossing, flood, oracleOf } from './oracle.ts';
import { placesOf, pointsOf, regionFinder, ringsOf } from './oracle.ts';
import { angle, anyEdit, between, HEIGHT, levelOf, pointWithin, roughly } from './shapes.ts';
import { assertForSeeds, runs, someShapes, WIDTH } from './shapes.ts';

const SOLIDS = ['rock', 'masonry', 'ice'];
const NAMES = [...SOLIDS, 'floor', 'water', 'lava'];
const PAINTED = {
  roles: ['room', 'room', 'passage', 'wall', 'fill', 'fill'],
  more: {
    material: fc.constantFrom(undefined, ...NAMES),
    lining: fc.constantFrom(undefined, undefined, undefined, ...SOLIDS),
  },
};
const ROUGH = { ...PAINTED, rough: true };
const ALL_OPEN = { role: 'room', kind: 'rect', x: 0, y: 0, width: 200, height: 200 };
const HALL = { role: 'room', kind: 'rect', x: 20, y: 12, width: 12, height: 8 };

const indexOf = (name) => materialsOf({}).findIndex((material) => material.name === name);
const projectOf = (shapes, materials) => ({ ...createProject('P', levelOf(shapes)), materials });

function namesIn(project) {
  const { materials, cells } = bakeCave(project, 'l');
  return Array.from(cells, (cell) => materials[cell]);
}

const countsIn = (project) =>
  Object.fromEntries(
    Map.groupBy(namesIn(project), String)
      .entries()
      .map(([name, cells]) => [name, cells.length]),
  );

test.each([
  ['smooth', someShapes({ ...PAINTED, curved: true }, 6)],
  ['rough', someShapes({ ...ROUGH, cutsCorners: true }, 4)],
])('cells, coverage and outlines hold the materials of %s shapes, wherever no edge is near', async (_, arbitrary) => {
  await assertForSeeds(
    fc.property(arbitrary, (shapes) => {
      const level = levelOf(shapes);
      const oracle = oracleOf(level, (name) => SOLIDS.includes(name));
      const names = namesIn(projectOf(shapes));
      const places = placesOf(level);
      const wrongCells = places.filter(({ tile, centre }) => {
        const { material, clearance } = oracle.at(centre);
        return clearance > 0.24 && names[tile] !== material;
      });
      expect(wrongCells).toEqual([]);

      const { materials } = new Cave(level);
      const clear = places
        .filter(({ tile }) => tile % 7 === 0)
        .map(({ point }) => ({ point, ...oracle.at(point) }))
        .filter(({ clearance }) => clearance > 0.25);
      for (const name of NAMES) {
        const { canvasser } = materials.painted(indexOf(name));
        const regionsAt = regionFinder(materials.shown([indexOf(name)]).toMap());
        const wrong = clear.filter(
          ({ point, inRock, inOpen, material }) =>
            canvasser.get(0, ...point) < 0.5 !== [inRock, inOpen].includes(name) ||
            regionsAt(point).length !== Number(material === name),
        );
        expect(wrong).toEqual([]);
      }
    }),
    runs(15),
  );
});

test('each cell shows one material, which is solid exactly where the cell is rock', async () => {
  await assertForSeeds(
    fc.property(someShapes(ROUGH, 8), (shapes) => {
      const cave = new Cave(levelOf(shapes));
      const [all, { materials }] = [wholeLevel(cave), cave];
      const cells = materials.cellsIn(all);
      expect(cells.map((cell) => +SOLIDS.includes(materials.list[cell].name))).toEqual(cave.tilesIn(all).tiles);
      expect([0, 1, ...materials.presentIn(all)]).toEqual(expect.arrayContaining([...new Set(cells)]));
      for (const index of NAMES.map(indexOf)) {
        const shown = materials.shown([index]).toMap();
        expect(shown.tiles).toEqual(cells.map((cell) => +(cell !== index)));
        expect(firstCrossing(ringsOf(shown))).toBeUndefined();
      }
      // Together they leave no seam.
      expect(ringsOf(materials.shown(NAMES.map(indexOf)).toMap()).map(areaOf)).toEqual([WIDTH * HEIGHT]);
    }),
    runs(15),
  );
});

test('fills, materials and linings change neither rock nor heights', async () => {
  const more = { ...PAINTED.more, floor: between(-3, 3), headroom: between(2, 6) };
  await assertForSeeds(
    fc.property(someShapes({ ...ROUGH, more }, 6), (shapes) => {
      const bare = shapes
        .filter(({ role }) => role !== 'fill')
        .map((shape) => ({ ...shape, material: undefined, lining: undefined }));
      const [painted, plain] = [shapes, bare].map((list) => {
        const cave = new Cave(levelOf(list));
        const points = placesOf(cave).flatMap(({ tile, point }) => (tile % 13 === 0 ? [point] : []));
        return [cave.toMap(), points.map((point) => [floorAt(cave, ...point), ceilingAt(cave, ...point)])];
      });
      expect(painted).toEqual(plain);
    }),
    runs(30),
  );
});

test('a stroke at least a cell wide is unbroken in its material', async () => {
  const stroke = fc.record({
    points: fc.array(pointWithin(1), { minLength: 2, maxLength: 6 }),
    width: fc.oneof(fc.constant(1), between(1, 3)),
    smoothing: between(0, 1),
    ...roughly,
  });
  await assertForSeeds(
    fc.property(someShapes({ ...ROUGH, roles: ['fill'] }, 3), stroke, (under, path) => {
      const river = { role: 'fill', kind: 'path', material: 'moss', ...path };
      const moss = new Cave(levelOf([ALL_OPEN, ...under, river])).materials.shown([indexOf('moss')]).toMap();
      const first = moss.tiles.indexOf(0);
      const reached = flood(moss, [first % WIDTH, Math.floor(first / WIDTH)], { acrossCorners: true });
      expect(reached.size).toBe(moss.tiles.filter((tile) => tile === 0).length);
      // Roughness may add a tile that touches only at a corner, but the way from end to end goes side by side.
      const tilesAt = ([x, y]) => [-1e-5, 1e-5].flatMap((right) => [-1e-5, 1e-5].map((down) => [x + right, y + down]));
      const way = new Set(
        tilesAt(path.points[0]).flatMap((start) => [...flood(moss, start, { acrossCorners: false })]),
      );
      expect(tilesAt(path.points.at(-1)).some(([x, y]) => way.has(Math.floor(y) * WIDTH + Math.floor(x)))).toBe(true);
      expect(moss.regions).toHaveLength(1);
    }),
    runs(60),
  );
});

describe('a lining', () => {
  test('of a room on the grid is the ring of tiles around it, and leaves a pillar inside alone', () => {
    const pillar = { ...HALL, role: 'wall', width: 2, height: 2 };
    const counts = countsIn(projectOf([{ ...HALL, material: 'flagstones', lining: 'masonry' }, pillar]));
    expect(counts).toEqual({ flagstones: 12 * 8 - 4, masonry: 14 * 10 - 12 * 8, rock: WIDTH * HEIGHT - 14 * 10 + 4 });
  });

  test('is one cell deep along any edge, rough or not', async () => {
    const size = between(4, 20);
    const common = { rotation: angle, ...roughly, roughness: fc.oneof(fc.constant(0), roughly.roughness) };
    const points = fc.array(pointWithin(12), { minLength: 3, maxLength: 4 });
    const shape = fc.oneof(
      fc.record({
        ...common,
        kind: fc.constantFrom('rect', 'ellipse'),
        x: between(21, 23),
        y: between(18, 20),
        width: size,
        height: size,
      }),
      fc.record({ ...common, kind: fc.constant('path'), points, smoothing: between(0, 1), width: between(1, 4) }),
    );
    await assertForSeeds(
      fc.property(shape, (drawn) => {
        const cave = new Cave(levelOf([{ role: 'passage', lining: 'masonry', ...drawn }]));
        const map = cave.toMap();
        const lined = cave.materials.shown([indexOf('masonry')]).toMap();
        const stepsToOpen = (tile, steps) =>
          steps.some((right) => steps.some((down) => map.tiles[tile + down * WIDTH + right] === 0));
        const wrong = [...map.tiles.keys()].filter((tile) =>
          lined.tiles[tile] === 0
            ? !stepsToOpen(tile, [-2, -1, 0, 1, 2])
            : map.tiles[tile] && [-1, 1, -WIDTH, WIDTH].some((step) => map.tiles[tile + step] === 0),
        );
        expect(wrong).toEqual([]);

        const farSide = cave.materials.painted(indexOf('masonry')).toMap().regions[0].outline;
        const depths = pointsOf(farSide)
          .filter((_, index) => index % 16 === 0)
          .map((point) => distanceToRings(point, ringsOf(map)));
        expect(Math.min(...depths)).toBeGreaterThan(0.55);
        expect(Math.max(...depths)).toBeLessThan(1.5);
      }),
      runs(30),
    );
  });
});

test('after any run of edits, the live materials equal a full bake, and changed only where the cave says', async () => {
  const stateOf = (cave) => ({
    cells: cave.materials.cellsIn(wholeLevel(cave)).slice(),
    water: cave.materials.painted(indexOf('water')).toMap(),
    walls: cave.materials.shown([indexOf('masonry'), indexOf('lava')]).toMap(),
  });
  const edits = fc.array(anyEdit(ROUGH), { minLength: 3, maxLength: 5 });
  await assertForSeeds(
    fc.property(someShapes(ROUGH, 5), edits, fc.constantFrom(WIDTH, 270), (first, steps, width) => {
      const level = levelOf(first, width);
      const live = new Cave(level);
      let { shapes } = level.layers[0];
      let state = stateOf(live);
      for (const apply of steps) {
        const before = state.cells;
        const areas = live.setShapes((shapes = apply(shapes)));
        state = stateOf(live);
        const isTold = (x, y) =>
          areas.some(({ minX, minY, maxX, maxY }) => x + 1 > minX && x < maxX && y + 1 > minY && y < maxY);
        const changed = before.keys().filter((at) => before[at] !== state.cells[at]);
        expect(changed.filter((at) => !isTold(at % width, Math.floor(at / width))).toArray()).toEqual([]);
      }
      expect(state).toEqual(stateOf(new Cave(levelOf(shapes, width))));
    }),
    runs(21),
  );
});

test("the first material of a level, and a change to the project's own, reach a live cave", () => {
  const level = levelOf([HALL, { ...HALL, role: 'fill', material: 'brine' }]);
  const cave = new Cave({ ...level, layers: [{ shapes: level.layers[0].shapes.slice(0, 1) }] });
  const middle = () => cave.materials.list[cave.materials.cellsIn(wholeLevel(cave))[12 * WIDTH + 20]];
  expect(middle().name).toBe('floor');
  expect(cave.setShapes(level.layers[0].shapes)).not.toEqual([]);
  expect(middle()).toMatchObject({ name: 'brine', behaviour: 'hazard' });
  const materials = [{ name: 'brine', behaviour: 'liquid', color: '#008080' }];
  expect(cave.setMaterials({ materials })).toEqual([wholeLevel(level)]);
  expect(middle()).toEqual(materials[0]);
  expect(cave.setMaterials(structuredClone({ materials }))).toEqual([]);
});

test('with no materials, the cells are the tiles', () => {
  const { tiles, cells, materials } = bakeCave(projectOf([HALL]), 'l');
  expect(cells).toEqual(tiles);
  expect(materials.slice(0, 2)).toEqual(['floor', 'rock']);
});

test('a project can replace a built-in material, but not make rock or floor something else', () => {
  const fill = { ...ALL_OPEN, role: 'fill', material: 'water' };
  expect(countsIn(projectOf([HALL, fill]))).toEqual({ water: 96, rock: WIDTH * HEIGHT - 96 });
  const frozen = projectOf([HALL, fill], [{ name: 'water', behaviour: 'solid' }]);
  expect(countsIn(frozen)).toEqual({ floor: 96, water: WIDTH * HEIGHT - 96 });
  const text = JSON.stringify(projectOf([], [{ name: 'rock', behaviour: 'liquid' }]));
  expect(() => parseProject(text)).toThrow('"rock" is always solid');
});

test('a name that the project lacks keeps its cells, and is reported', async () => {
  const pillar = { ...HALL, id: 'pillar', role: 'wall', width: 2, height: 2, material: 'brick' };
  const project = projectOf([{ ...HALL, material: 'slime', lining: 'water' }, pillar]);
  expect(countsIn(project)).toEqual({ slime: 92, brick: 4, rock: WIDTH * HEIGHT - 96 });
  const problems = checkProject(project).problems.map(({ message }) => message);
  const { notes } = await exportProject(project, { format: 'csv' });
  for (const words of ['no material “slime”', 'no material “brick”', '“water” is not a solid']) {
    expect(problems.join()).toContain(words);
    expect(notes.join()).toContain(words);
  }
});

test.each([
  ['solid', 'solid', 'ground'],
  ['hazard', 'hazard', 'ground'],
  ['pit', 'pit', 'ground'],
  ['liquid', 'hazard', 'liquid'],
  ['ladder', 'ladder', 'ladder'],
])('a %s that needs an ability is %s without it, and %s with it', (behaviour, ...expected) => {
  const abilities = [new Set(), new Set(['boots'])];
  expect(abilities.map((held) => behaviourWith({ behaviour, needs: 'boots' }, held))).toEqual(expected);
});
