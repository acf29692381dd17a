import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  createPlacement,
  followSource,
  rescaled,
  seenFrom,
  showing,
  turnIntoShapes,
} from '../../src/core/editing/placements/edits.ts';
import { keptModel } from '../../src/core/generators/kit/kept.ts';
import { builtLevel } from '../../src/core/generators/placing/built-level.ts';
import { placedIn } from '../../src/core/generators/placing/placed.ts';
import { findSource } from '../../src/core/generators/placing/sources.ts';
import { standingModels } from '../../src/core/generators/placing/standing.ts';
import { towerGenerator } from '../../src/core/generators/tower/tower.ts';
import { bakeCave, exportProject, FLOOR_TILES, generateCity, parseProject, towerFloor } from '../../src/core/index.ts';
import { ENTRANCES } from '../../src/core/project/schema/placement.ts';
import { ROOT } from '../support/driver.ts';
import { inspectInGodot } from '../support/godot-levels.ts';
import { GODOT, importIntoGodot } from '../support/godot.ts';
import { decodePng } from '../support/pixels.ts';
import { probesOf, wrongProbes } from '../support/probes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { forAll, karst, reach, sum } from './support.ts';

const examplePath = (name) => join(ROOT, 'resources/examples', `${name}.karst`);
const example = (name) => parseProject(readFileSync(examplePath(name), 'utf8'));

/** A level of solid rock, with one city or tower in the middle. */
function placed(list, recipe, view, [width, height], options = {}) {
  const levels = [{ id: 'level', width, height, view }];
  const kept = [{ id: 'kept', name: 'Kept', ...recipe }];
  const project = parseProject(JSON.stringify({ format: 'karst', version: 2, levels, [list]: kept }));
  const placement = createPlacement(project, project.levels[0], 'kept', [width / 2, height / 2]);
  return { ...project, levels: [{ ...project.levels[0], placements: [{ ...placement, ...options }] }] };
}

function probe(project) {
  const map = bakeCave(project, 'level');
  const [{ left, top, layout }] = placedIn(project, project.levels[0]);
  return { ...map, layout, isRock: (x, y) => map.tiles[(top + y) * map.width + left + x] === 1 };
}

test("from above, a tower is its floor's map with one doorway, and all of it can be walked", async () => {
  const cases = fc.record({
    seed: fc.string(),
    side: fc.integer({ min: 25, max: 36 }),
    floor: fc.integer({ min: 1, max: 40 }),
    entrance: fc.constantFrom(...ENTRANCES),
  });
  await forAll(cases, 60, ({ seed, side, floor, entrance }) => {
    const project = placed('towers', { seed, width: side, depth: side, floors: 40 }, 'top', [56, 80], {
      floor,
      entrance,
    });
    const { width, height, tiles, regions, isRock } = probe(project);
    const plan = towerFloor(keptModel(towerGenerator, project.towers[0]), floor);
    const doorway = [];
    plan.tiles.forEach((tile, at) => {
      const [x, y] = [at % plan.width, Math.floor(at / plan.width)];
      if (tile === FLOOR_TILES.wall && !isRock(x, y)) doorway.push([x, y]);
      else assert.equal(isRock(x, y), tile === FLOOR_TILES.wall || tile === FLOOR_TILES.core);
    });
    const [dx, dy] = { south: [0, 1], east: [1, 0], north: [0, -1], west: [-1, 0] }[entrance];
    const isOutside = (x, y) => x < 0 || x >= plan.width || !plan.tiles[y * plan.width + x];
    assert.ok(doorway.length >= 1 && doorway.length <= 5, 'the width of the doorway');
    assert.ok(
      doorway.every(([x, y]) => isOutside(x + dx, y + dy)),
      'the side of the doorway',
    );
    expect(reach(width, height, tiles.indexOf(0), (at) => tiles[at] === 0)).toBe(tiles.length - sum(tiles));
    expect(regions).toHaveLength(1);
  });
});

test('from the side, buildings are solid at any scale, and gorillas are markers that stand on them', async () => {
  await forAll(fc.tuple(fc.string(), fc.integer({ min: 1, max: 90 })), 60, ([seed, width]) => {
    const project = placed('cities', { seed }, 'side', [100, 60], { y: 20, width, height: 60 });
    const { tiles } = bakeCave(project, 'level');
    const { markers } = builtLevel(project, project.levels[0]);
    expect(markers.map(({ type }) => type)).toEqual(['gorilla', 'gorilla']);
    for (const { x, y, height } of markers) {
      const tileAt = (down) => tiles[Math.floor(y + down) * 100 + Math.floor(x)];
      expect([tileAt(-height / 2 + 0.1), tileAt(height / 2 - 0.1), tileAt(height / 2 + 0.1)]).toEqual([0, 0, 1]);
    }
  });
  const { layout, isRock } = probe(placed('cities', { seed: 'a' }, 'side', [100, 60]));
  const skyline = generateCity({ seed: 'a' }).buildings.flatMap(({ columns, height }) =>
    Array(columns).fill(Math.round(height / 10)),
  );
  expect(skyline.map((_, x) => sum(Array.from({ length: layout.height }, (_, y) => +isRock(x, y))))).toEqual(skyline);
});

test('from the side, a tower is solid up to the tallest tube of each column', () => {
  const willis = { seed: '', preset: 'willis', width: 9, depth: 9, floorHeight: 1 };
  const { layout, isRock } = probe(placed('towers', willis, 'side', [20, 140]));
  const heights = Array.from({ length: 9 }, (_, x) =>
    sum(Array.from({ length: layout.height }, (_, y) => +isRock(x, y))),
  );
  expect(heights).toEqual([108, 108, 108, 108, 108, 108, 90, 90, 90]);
});

test('a tower that is put in a city stands on its street, with sky above it', () => {
  const town = placed('cities', { seed: 'a' }, 'side', [100, 90]);
  const project = { ...town, towers: [{ id: 'spire', name: 'Spire', seed: 'a' }] };
  const [level] = project.levels;
  const placements = [...level.placements, createPlacement(project, level, 'spire', [50, 35])];
  const both = { ...project, levels: [{ ...level, placements }] };
  const [city, tower] = placedIn(both, both.levels[0]);
  expect(tower.top + tower.layout.height).toBe(city.top + city.layout.height);
  expect(tower.top - city.top).toBeGreaterThan(3);
  const [before, after] = [town, both].map((each) => bakeCave(each, 'level').tiles);
  expect(after.some((rock, at) => rock < before[at])).toBe(false);
  expect(sum(after)).toBeGreaterThan(sum(before));
});

test('a placement follows its seed and keeps its scale, and nothing else makes the level be built again', () => {
  const before = placed('cities', { seed: 'a' }, 'side', [200, 60], { width: 31, height: 60 });
  const edited = (change) => followSource(before, { ...before, cities: [{ ...before.cities[0], ...change }] }, 'kept');
  expect(bakeCave(edited({ seed: 'b' }), 'level').tiles).not.toEqual(bakeCave(before, 'level').tiles);
  expect(probe(edited({ width: 1280 })).layout.width / probe(before).layout.width).toBeCloseTo(2, 1);
  const built = builtLevel(before, before.levels[0]);
  const withAnother = { ...before, cities: [...before.cities, { id: 'other', name: 'Other', seed: 'c' }] };
  expect(builtLevel(withAnother, before.levels[0])).toBe(built);
  expect(builtLevel(before, built)).toBe(built);
  expect(followSource(before, { ...before, cities: [] }, 'kept').levels[0].placements).toEqual([]);
});

test('a tower that was scaled to fit stays in its place whatever the seed', () => {
  let project = placed('towers', { seed: 'a' }, 'side', [60, 60]);
  const [box] = project.levels[0].placements;
  for (const seed of 'bcdefghij') {
    project = followSource(project, { ...project, towers: [{ ...project.towers[0], seed }] }, 'kept');
    const [{ top, layout }] = placedIn(project, project.levels[0]);
    expect(top).toBeGreaterThanOrEqual(Math.floor(box.y - box.height / 2));
    expect(top + layout.height).toBe(Math.round(box.y + box.height / 2));
  }
});

test('a scaled tower keeps its box past a seed of that very size, until it is given a scale of 1', () => {
  const reseeded = (before, seed) =>
    followSource(before, { ...before, towers: [{ ...before.towers[0], seed }] }, 'kept');
  const sizeOf = (project) => findSource(project, 'kept', 'top').size;
  const boxOf = ({ levels }) => ({ width: levels[0].placements[0].width, height: levels[0].placements[0].height });
  const box = sizeOf(placed('towers', { seed: 'mo' }, 'top', [200, 200]));
  const typed = ['m', 'mo', 'mos'].reduce(reseeded, placed('towers', { seed: 'a' }, 'top', [200, 200], box));
  expect(sizeOf(typed)).not.toEqual(box);
  expect(boxOf(typed)).toEqual(box);

  const [level] = typed.levels;
  const placements = [rescaled(level.placements[0], findSource(typed, 'kept', 'top'), 'top', 1)];
  const free = reseeded({ ...typed, levels: [{ ...level, placements }] }, 'a');
  expect(boxOf(free)).toEqual(sizeOf(free));
});

test('a city keeps its width and fills its box in the other view, and comes back as it was', async () => {
  await forAll(fc.tuple(fc.string(), fc.integer({ min: 40, max: 120 })), 30, ([seed, width]) => {
    const project = placed('cities', { seed }, 'top', [width, 80]);
    const [top] = project.levels;
    const side = seenFrom(project, top, 'side');
    const [[was], [now]] = [placedIn(project, top), placedIn(project, side)];
    const { x, y, ...box } = now.placement;
    expect(now.layout.width).toBe(was.layout.width);
    const misses = [now.left - (x - box.width / 2), now.top - (y - box.height / 2), now.layout.height - box.height];
    expect(Math.max(...misses.map(Math.abs))).toBeLessThanOrEqual(0.51);
    const [back] = seenFrom(project, side, 'top').placements;
    for (const key of ['x', 'y', 'width', 'height']) expect(back[key]).toBeCloseTo(top.placements[0][key], 1);
  });
});

test.for(['top', 'side'])('a city in a %s view is as wide as before once a tower has stood in for it', (view) => {
  const project = {
    ...placed('cities', { seed: 'a' }, view, [64, 48]),
    towers: [{ id: 'spire', name: '', seed: 'a' }],
  };
  const show = (placement, id) => showing(placement, findSource(project, id, view), view);
  const layoutOf = (placement) => placedIn(project, { view, placements: [placement] })[0].layout;
  const [city] = project.levels[0].placements;
  const tower = show(city, 'spire');
  expect(layoutOf(tower).height).toBeLessThanOrEqual(tower.height + 0.5);
  expect(layoutOf(show(tower, 'kept')).width).toBe(layoutOf(city).width);
});

test('a tower stands whole in 3D, whichever floor is shown', () => {
  const project = placed('towers', { seed: 'a', width: 30, depth: 30, floors: 50 }, 'top', [80, 80], { floor: 45 });
  const [{ x, y, parts }] = standingModels(project, project.levels[0]);
  const roof = parts.find(({ name }) => name === 'Roof').mesh.positions;
  const along = (axis) => roof.filter((_, at) => at % 3 === axis);
  const { width } = keptModel(towerGenerator, project.towers[0]);
  expect([x, y, Math.min(...along(0)), Math.max(...along(0)), Math.max(...along(1))]).toEqual([
    40,
    40,
    -width / 2,
    width / 2,
    150,
  ]);
});

test.for(['tower-in-a-cavern', 'city-above-a-cave'])('%s passes its checks, and is the same as shapes', (name) => {
  expect(karst('check', examplePath(name)).status).toBe(0);
  const project = example(name);
  const [level] = project.levels;
  const turned = turnIntoShapes(project, level, new Set([level.placements[0].id]));
  const withoutIds = ({ markers }) => markers.map((marker) => ({ ...marker, id: undefined }));
  expect(bakeCave({ ...project, cities: [], towers: [], levels: [turned] }, level.id)).toEqual(
    bakeCave(project, level.id),
  );
  expect(withoutIds(turned)).toEqual(withoutIds(builtLevel(project, level)));
  expect(turned.placements).toEqual([]);
});

test("a level's pictures show the buildings, and an export says when a city has gone", async () => {
  const project = placed('cities', { seed: 'a', litColor: '#123456' }, 'side', [70, 50]);
  const png = await exportProject(project, { format: 'png', scale: 5 });
  expect(decodePng(png.files[0].bytes).data.includes(Buffer.from('123456ff', 'hex'))).toBe(true);
  const svg = await exportProject(project, { format: 'svg' });
  expect(new TextDecoder().decode(svg.files[0].bytes)).toContain('fill="#123456"');
  const { notes } = await exportProject({ ...project, cities: [] }, { format: 'csv' });
  expect(notes).toEqual([expect.stringContaining('no longer in the project')]);
});

test.skipIf(!GODOT)('Godot finds a placed city and tower solid, and loads them as scenes of their own', async () => {
  const game = scratchFolder();
  const scenes = [];
  for (const name of ['tower-in-a-cavern', 'city-above-a-cave']) {
    const project = example(name);
    const [level] = project.levels;
    expect(karst('export', examplePath(name), '--format', 'godot', '--out', join(game, name)).status).toBe(0);
    const probes = probesOf(project, level);
    // Cells read off the examples: the tower's wall, core, floor and doorway; a building, an alley and the sky.
    const known =
      name === 'tower-in-a-cavern'
        ? [
            [44, 30, true],
            [61, 34, true],
            [50, 30, false],
            [61, 51, false],
            [55, 51, true],
          ]
        : [
            [1, 20, true],
            [22, 28, true],
            [25, 28, false],
            [56, 10, false],
          ];
    probes.points.push(...known.map(([x, y]) => [(x + 0.5) * level.tileSize, (y + 0.5) * level.tileSize]));
    probes.rock.push(...known.map(([, , rock]) => rock));
    scenes.push({ path: `res://${name}/${level.name}.tscn`, ...probes });
  }
  const own = ['--seed', 'a', '--format', 'godot', '--out', game];
  karst('city', ...own);
  karst('tower', ...own, '--width', '15', '--depth', '15', '--grid', '3x3', '--floors', '6');
  const atTiles = (...tiles) => tiles.map(([x, y]) => [x * 16 + 8, y * 16 + 8]);
  scenes.push(
    { path: 'res://city-a.tscn', points: atTiles([0, 23], [30, 0]), rock: [true, false] },
    {
      path: 'res://tower-a.tscn',
      points: atTiles([0, 3], [7, 7], [5, 7], [9, 7], [7, 5], [7, 9]),
      rock: [true, true, false, false, false, false],
    },
  );

  await importIntoGodot(game);
  const found = await inspectInGodot(game, scenes);
  scenes.forEach((scene, index) => expect(wrongProbes(scene, found[index].rock), scene.path).toEqual([]));
  const gorillas = found.map(({ markers }) => markers.filter(({ name }) => name.includes('gorilla')).length);
  expect(gorillas).toEqual([0, 2, 2, 0]);
});
