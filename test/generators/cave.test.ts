import * as fc from 'fast-check';
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { caveGenerator } from '../../src/core/generators/cave/cave.ts';
import { joinStrays } from '../../src/core/generators/cave/mend.ts';
import { bakeCave, checkProject, generateCave, parseProject, writeProject } from '../../src/core/index.ts';
import { createProject } from '../../src/core/project/create.ts';
import { levelOf, room, withShapes } from '../depth/levels.ts';
import { forAll, reach, recipes, sum } from './support.ts';

const bake = (level) => bakeCave(createProject('Cave', level), level.id);

function expectOneCave(level) {
  const { width, height, tiles, regions, materials, cells } = bake(level);
  const open = tiles.length - sum(tiles);
  const [start, exit] = level.markers.map(({ x, y }) => Math.floor(y) * width + Math.floor(x));
  expect(level.markers.map(({ type }) => type).filter((type) => type !== 'light')).toEqual(['start', 'exit']);
  expect(exit).not.toBe(start);
  expect(tiles[exit]).toBe(0);
  expect(reach(width, height, start, (at) => tiles[at] === 0)).toBe(open);
  const isSafe = (at) => tiles[at] === 0 && materials[cells[at]] !== 'lava';
  expect(isSafe(exit)).toBe(true);
  expect(reach(width, height, start, isSafe)).toBe(tiles.filter((_, at) => isSafe(at)).length);
  expect(regions).toHaveLength(1);
  expect(open / tiles.length).toBeGreaterThanOrEqual(0.2);
  expect(open / tiles.length).toBeLessThanOrEqual(0.5);
}

test('any seed and settings give one cave that opens a fifth to a half of its level', async () => {
  await forAll(recipes(caveGenerator, { width: 56, height: 56, rooms: 30, rivers: 3 }), 1500, (recipe) => {
    expectOneCave(
      caveGenerator
        .plan({ ...recipe, view: 'top', locks: 0, width: recipe.width ?? 20, height: recipe.height ?? 32 })
        .build(),
    );
  });
  for (const [width, height] of [
    [96, 72],
    [120, 90],
    [400, 16],
    [256, 256],
  ]) {
    expectOneCave(generateCave({ seed: 'large', width, height }));
  }
});

test('two large spaces that join only in their tiles are joined where the rock is thinnest', () => {
  // The wall is too thin to hold a tile's centre.
  const level = {
    ...levelOf([room(40, 20, 70, 30), { ...room(30, 20, 0.6, 40), role: 'wall' }]),
    markers: [{ id: 'start', type: 'start', x: 10.5, y: 20.5 }],
  };
  expect(bake(level).regions).toHaveLength(2);
  const shapes = joinStrays(level, () => 'join');
  expect(shapes).toHaveLength(3);
  expect(bake(withShapes(level, shapes)).regions).toHaveLength(1);
});

test('a cave is ordinary shapes, which a project file holds exactly', () => {
  const level = generateCave({ seed: 'karst' });
  expect(new Set(level.layers[0].shapes.map(({ role }) => role))).toEqual(new Set(['room', 'passage', 'wall']));
  expect(parseProject(writeProject(createProject('Cave', level))).levels).toEqual([level]);
});

test('each setting does what it says', () => {
  const total = (pins, measure) => sum(['a', 'b', 'c'].map((seed) => measure(generateCave({ seed, ...pins }))));
  const rooms = ({ layers }) => layers[0].shapes.filter(({ role }) => role === 'room').length;
  // Each loop goes round a mass of rock, larger than any pillar.
  const loops = (level) =>
    bake(level).regions[0].holes.length - level.layers[0].shapes.filter(({ role }) => role === 'wall').length;
  const tunnelling = ({ layers }) =>
    sum(
      layers[0].shapes
        .filter(({ role }) => role === 'passage')
        .slice(0, 8)
        .flatMap(({ points }) => points.slice(1).map(([x, y], at) => Math.hypot(x - points[at][0], y - points[at][1]))),
    );
  expect(total({ rooms: 30 }, rooms)).toBeGreaterThan(2 * total({ rooms: 6 }, rooms));
  expect(total({ loops: 1 }, loops)).toBeGreaterThan(total({ loops: 0 }, loops) + 6);
  expect(total({ winding: 1 }, tunnelling)).toBeGreaterThan(1.2 * total({ winding: 0 }, tunnelling));
  expect(generateCave({ seed: 'a', roughness: 0 }).layers[0].shapes.some(({ roughness }) => roughness)).toBe(false);
  expect(() => generateCave({ seed: 'a', width: 32, height: 32, rooms: 50 })).toThrow('from 2 to 9 in 32x32 cells');
});

test('a seed with no features gives the shapes that the first release gave', () => {
  const drawn = ['karst', '1', '2', '3']
    .map((seed) => generateCave({ seed }))
    .map(({ layers, markers }) => [layers[0].shapes, markers]);
  expect(createHash('sha256').update(JSON.stringify(drawn)).digest('hex').slice(0, 16)).toBe('2f11dc8dbfb56795');
});

test.each([
  ['lakes', 1, ['moss', 'water']],
  ['rivers', 4, ['water']],
  ['lava', 1, ['lava']],
  ['ruins', 1, ['flagstones', 'masonry', 'moss']],
])('%s paint their own materials, and more of them when turned up', (setting, most, names) => {
  const paintedAt = (value) =>
    ['a', 'b', 'c'].flatMap((seed) => {
      const { cells, materials } = bake(generateCave({ seed, [setting]: value }));
      return Array.from(
        cells.filter((cell) => cell > 1),
        (cell) => materials[cell],
      );
    });
  const [few, many] = [most / 4, most].map(paintedAt);
  expect([...new Set(few)].sort()).toEqual(names);
  expect(many.length).toBeGreaterThan(1.5 * few.length);
});

test('a cave with lakes, rivers, lava and ruins has no problem in either style, and a file holds it exactly', async () => {
  const share = fc.integer({ min: 1, max: 10 }).map((tenths) => tenths / 10);
  const side = fc.integer({ min: 40, max: 96 });
  const settings = {
    width: side,
    height: side,
    lakes: share,
    lava: share,
    ruins: share.map((each) => each / 2),
    roughness: share,
  };
  let pools = 0;
  await forAll(
    fc.record({ seed: fc.string(), rivers: fc.nat(3), ...settings }),
    24 * Number(process.env.KARST_RUNS ?? 1),
    (recipe) => {
      const level = generateCave(recipe);
      const project = createProject('Cave', level);
      expectOneCave(level);
      for (const style of ['tiles', 'smooth']) expect(checkProject({ ...project, style }).problems).toEqual([]);
      expect(parseProject(writeProject(project)).levels).toEqual([level]);
      pools += level.layers[0].shapes.filter(({ material }) => material === 'lava').length;
    },
  );
  expect(pools).toBeGreaterThan(24);
});

test.each([
  { seed: 's263', rivers: 2, ruins: 0.3, roughness: 1 },
  { seed: 's302', rivers: 2, roughness: 0.5 },
])('lava keeps clear of a spur of rock that only the outlines have: $seed', (recipe) => {
  const project = createProject('Cave', generateCave({ ...recipe, lava: 1 }));
  expect(checkProject({ ...project, style: 'smooth' }).problems).toEqual([]);
});
