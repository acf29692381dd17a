import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bakeLevel } from '../../src/core/generators/placing/bake.ts';
import { withWorldPoints, worldPoints } from '../../src/core/terrain/shapes/geometry.ts';
import { distanceToRings, flood, oracleOf, pointsOf, ringsOf } from './oracle.ts';
import { angle, assertForSeeds, between, HEIGHT, levelOf, roughly, runs, shapeOf, WIDTH } from './shapes.ts';

const EVERYWHERE = { role: 'room', kind: 'rect', x: 0, y: 0, width: 200, height: 200 };
const size = fc.oneof(between(2, 5), between(2, 24));
const place = { x: between(20, 24), y: between(18, 20) };
const room = fc.oneof(
  fc.record({
    kind: fc.constantFrom('ellipse', 'rect'),
    ...place,
    width: size,
    height: size,
    rotation: angle,
    ...roughly,
  }),
  fc
    .record({ kind: fc.constant('path'), ...place, width: between(1, 8), turn: angle, ...roughly })
    .map(({ x, y, turn, ...rest }) => ({
      ...rest,
      points: [-11, 11].map((cells) => [x + cells * Math.cos(turn), y + cells * Math.sin(turn)]),
    })),
);

test('roughness moves an edge by at most 1.5 cells, and leaves no loose specks', async () => {
  await assertForSeeds(
    fc.property(room, (shape) => {
      const level = levelOf([{ role: 'room', ...shape }]);
      const [cave, oracle] = [bakeLevel(level), oracleOf(level)];
      expect(ringsOf(cave)).toHaveLength(1);
      expect(ringsOf(bakeLevel(levelOf([EVERYWHERE, { role: 'wall', ...shape }])))).toHaveLength(2);
      const someOfOutline = pointsOf(cave.regions[0].outline).filter((_, index) => index % 8 === 0);
      expect(Math.max(...someOfOutline.map((point) => oracle.edgeDistances(point)[0]))).toBeLessThan(1.6);
      const open = cave.tiles.filter((tile) => tile === 0).length;
      const first = cave.tiles.indexOf(0);
      expect(flood(cave, [first % WIDTH, Math.floor(first / WIDTH)], { acrossCorners: true }).size).toBe(open);
    }),
    runs(100),
  );
});

test.each([
  { kind: 'ellipse', x: 20.5, y: 18, width: 12, height: 6.545, roughness: 0.671, seed: 2101978322 },
  { kind: 'rect', x: 20.154, y: 19.359, width: 12.363, height: 12.271, rotation: 28.119, roughness: 1, seed: 1787 },
  { kind: 'rect', x: 23.272, y: 18.67, width: 15.154, height: 12.899, rotation: 95.266, roughness: 1, seed: 2985 },
])('the tip or corner of a rough $kind does not come loose (seed $seed)', (shape) => {
  expect(ringsOf(bakeLevel(levelOf([{ role: 'room', ...shape }])))).toHaveLength(1);
  expect(ringsOf(bakeLevel(levelOf([EVERYWHERE, { role: 'wall', ...shape }])))).toHaveLength(2);
});

test('full roughness is plain to see, and the seed picks it', () => {
  const [first, second] = [1, 2].map((seed) =>
    levelOf([{ role: 'room', kind: 'ellipse', x: 22, y: 19, width: 26, height: 26, roughness: 1, seed }]),
  );
  const radii = pointsOf(bakeLevel(first).regions[0].outline).map(([x, y]) => Math.hypot(x - 22, y - 19));
  expect(Math.max(...radii) - Math.min(...radii)).toBeGreaterThan(1.5);
  expect(bakeLevel(first).tiles).not.toEqual(bakeLevel(second).tiles);
});

test('a chamber keeps its form when moved, turned or mirrored', () => {
  const chamber = { role: 'room', kind: 'ellipse', x: 20, y: 19, width: 18, height: 12, roughness: 0.8, seed: 5 };
  const outlineOf = (changes) => bakeLevel(levelOf([{ ...chamber, ...changes }])).regions[0].outline;
  const farthest = (changes, move) =>
    Math.max(
      ...pointsOf(outlineOf({}))
        .map(move)
        .map(gapTo(outlineOf(changes))),
    );
  const gapTo = (ring) => (point) => distanceToRings(point, [ring]);

  expect(farthest({ x: 27.3, y: 17.9 }, ([x, y]) => [x + 7.3, y - 1.1])).toBeLessThan(0.12);
  expect(farthest({ rotation: 90 }, ([x, y]) => [39 - y, x - 1])).toBeLessThan(0.12);
  expect(farthest({ mirrored: true }, ([x, y]) => [40 - x, y])).toBeLessThan(0.12);
  expect(farthest({ seed: 6 }, (point) => point)).toBeGreaterThan(0.5);
});

test('moving one end of a turned passage leaves the rock at the other alone', () => {
  const points = [4, 14, 24, 34].map((x) => [x + 3, 19 + (x % 3)]);
  const passage = shapeOf({ role: 'passage', kind: 'path', points, width: 4, rotation: 20, roughness: 1, seed: 3 });
  const moved = withWorldPoints(passage, worldPoints(passage).with(0, [3, HEIGHT - 4]));
  const [before, after] = [passage, moved].map((shape) => bakeLevel(levelOf([shape])).regions[0].outline);
  const farEnd = pointsOf(before).filter(([x]) => x > 24);
  expect(farEnd.length).toBeGreaterThan(50);
  expect(Math.max(...farEnd.map((point) => distanceToRings(point, [after])))).toBeLessThan(0.01);
});
