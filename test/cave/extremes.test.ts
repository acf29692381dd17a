import { expect, test, vi } from 'vitest';
import { hash } from '../../src/core/base/hash.ts';
import { bakeLevel } from '../../src/core/generators/placing/bake.ts';
import { LIMITS } from '../../src/core/project/schema/limits.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { ceilingAt, floorAt } from '../../src/core/terrain/heights/channels.ts';
import { SurveyScratch } from '../../src/core/terrain/painting/chunk-survey.ts';
import { coatOf, OPEN, ROCK } from '../../src/core/terrain/painting/coat.ts';
import { Painting } from '../../src/core/terrain/painting/painting.ts';
import { RectField } from '../../src/core/terrain/shapes/box-fields.ts';
import { areaOf, ringsOf } from './oracle.ts';
import { levelOf } from './shapes.ts';

const SIDE = 2048;
const FAR = LIMITS.coordinate;
const openArea = (shapes) =>
  ringsOf(bakeLevel(levelOf(shapes, SIDE, SIDE))).reduce((sum, ring) => sum + areaOf(ring), 0);
const many = (count, shapeAt) => Array.from({ length: count }, (_, index) => shapeAt(index));

test('huge radii and far-away points bake to the right area', () => {
  const whole = SIDE * SIDE;
  const middle = SIDE / 2;
  const line = [-FAR, FAR].map((x) => [x, middle]);
  const shares = [
    [{ kind: 'ellipse', x: 0, y: 0, width: FAR, height: FAR, roughness: 1 }, 1],
    [{ kind: 'rect', x: middle - FAR / 2, y: 0, width: FAR, height: FAR }, 0.5],
    [{ kind: 'path', points: [[0, 0]], width: FAR }, 1],
    [{ kind: 'path', points: line, width: middle / 2, smoothing: 1 }, 0.25],
    [
      {
        kind: 'polygon',
        points: [
          [-FAR, -FAR],
          [FAR, FAR],
          [-FAR, FAR],
        ],
        roughness: 1,
      },
      0.5,
    ],
    [{ kind: 'ellipse', x: FAR, y: -FAR, width: 9, height: 9 }, 0],
  ];
  for (const [shape, share] of shares) expect(openArea([{ role: 'room', ...shape }]) / whole).toBeCloseTo(share, 3);
});

test('shapes with no size open nothing', () => {
  const dot = { x: 5, y: 5, width: 0, height: 0, roughness: 1 };
  const shapes = [
    { kind: 'ellipse', ...dot },
    { kind: 'rect', ...dot, width: 9 },
    { kind: 'path', points: [[5, 5]], width: 0 },
    { kind: 'polygon', points: [[5, 5]], roughness: 1 },
    {
      kind: 'polygon',
      points: [
        [5, 5],
        [9, 9],
      ],
      roughness: 1,
      smoothing: 1,
    },
  ];
  expect(openArea(shapes.map((shape) => ({ role: 'passage', ...shape })))).toBe(0);
});

test('a thousand level-sized shapes bake', () => {
  const disc = (index) => {
    const [role, width] = [index % 2 ? 'room' : 'wall', SIDE - 1000 + index];
    return { role, kind: 'ellipse', x: SIDE / 2, y: SIDE / 2, width, height: width, roughness: 1, seed: index };
  };
  expect(openArea(many(1000, disc)) / (SIDE * SIDE)).toBeCloseTo(Math.PI / 4, 2);
});

test('a wide stroke and a lasso of many points bake', () => {
  const points = many(5000, (index) => [Math.cos, Math.sin].map((wave) => SIDE / 2 + 700 * wave(index / 795.7)));
  expect(openArea([{ role: 'room', kind: 'polygon', points, roughness: 0.5 }]) / (Math.PI * 700 ** 2)).toBeCloseTo(
    1,
    2,
  );
  expect(openArea([{ role: 'room', kind: 'path', points, width: 200 }]) / (Math.PI * 1400 * 200)).toBeCloseTo(1, 2);
});

test('the work for a lasso that crosses itself is in step with its points', () => {
  // Sides are read wherever they are measured or compared, so the reads stand for time and memory.
  const readsFor = (count) => {
    const points = many(count, (index) => [0, 1].map((axis) => 32 * hash(index, axis, 0)));
    const level = levelOf([{ role: 'room', kind: 'polygon', points, roughness: 0.4 }], 32, 32);
    const coat = coatOf(level.layers[0].shapes[0], OPEN);
    let reads = 0;
    for (const edge of coat.field.edges) {
      const { directionX } = edge;
      Object.defineProperty(edge, 'directionX', { get: () => (reads++, directionX) });
    }
    new Painting(level, new SurveyScratch(), ROCK, [() => coat], [coat.shape]).surveyor((paint) => paint === OPEN)(
      0,
      0,
    );
    return reads;
  };
  expect(readsFor(1500) / readsFor(150)).toBeLessThan(13);
});

test('the heights of a pile of rooms are painted from the last that hides the rest', () => {
  const room = (index) => ({ role: 'room', kind: 'rect', x: 16, y: 16, width: 90, height: 90, floor: index % 3 });
  const cave = new Cave(levelOf(many(301, room), 32, 32));
  const measure = vi.spyOn(RectField.prototype, 'measure');
  expect([floorAt(cave, 9, 9), ceilingAt(cave, 9, 9)]).toEqual([0, 6]);
  // There are 256 blocks in the chunk, and each room would be measured in each.
  expect(measure.mock.calls.length).toBeLessThan(4 * 256);
  measure.mockRestore();
});
