import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bakeLevel } from '../../src/core/generators/placing/bake.ts';
import { rockPolygons } from '../../src/core/scene/smooth/rock-polygons.ts';
import { simplifyRegions } from '../../src/core/terrain/outlines/simplify.ts';
import { scatteredLevel } from '../bench/levels.ts';
import { measure, ringsOf } from '../support/probes.ts';
import { AWKWARD } from './caves.ts';

const pointsOf = (ring) =>
  Array.from({ length: ring.length / 2 }, (_, point) => [ring[point * 2], ring[point * 2 + 1]]);
const sidesOf = (ring) => pointsOf(ring).map((point, index, all) => [point, all[(index + 1) % all.length]]);
const turn = (a, b, c) => Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
const areaOf = (rings) => rings.flatMap(sidesOf).reduce((sum, [a, b]) => sum + (a[0] * b[1] - b[0] * a[1]) / 2, 0);

/** Pairs of sides that cross or touch, other than neighbours at their corner. */
function meetings(rings): number {
  const sides = rings.flatMap(sidesOf);
  const apart = (a, b, c, d, axis) =>
    Math.max(a[axis], b[axis]) < Math.min(c[axis], d[axis]) || Math.max(c[axis], d[axis]) < Math.min(a[axis], b[axis]);
  let count = 0;
  sides.forEach(([a, b], index) => {
    for (let other = 0; other < index; other++) {
      const [c, d] = sides[other];
      if (a === d || b === c || apart(a, b, c, d, 0) || apart(a, b, c, d, 1)) continue;
      if (turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0) count++;
    }
  });
  return count;
}

function expectSoundScenery(level, tolerance) {
  const map = bakeLevel(level);
  const regions = simplifyRegions(map, tolerance);
  const [before, after] = [ringsOf(map.regions), ringsOf(regions)];

  // The same rings, none flattened, flipped or touching: so no passage has closed, and no wall has opened.
  expect(after.map((ring) => Math.sign(areaOf([ring])))).toEqual(before.map((ring) => Math.sign(areaOf([ring]))));
  expect(meetings(after)).toBe(0);
  const nesting = (rings) => rings.map(([x, y], index) => measure(rings.toSpliced(index, 1), x, y).inside);
  expect(nesting(after)).toEqual(nesting(before));
  const strays = before.flatMap((ring, index) =>
    pointsOf(ring).map(([x, y]) => measure([after[index]], x, y).distance),
  );
  expect(Math.max(0, ...strays)).toBeLessThanOrEqual(tolerance + 1e-9);

  const polygons = rockPolygons({ ...map, regions }).flat(2);
  expect(polygons.filter((ring) => areaOf([ring]) <= 0 || meetings([ring]) > 0)).toEqual([]);
  const snapping = after.flatMap(sidesOf).reduce((sum, [a, b]) => sum + Math.hypot(a[0] - b[0], a[1] - b[1]), 0) / 1000;
  expect(Math.abs(areaOf(polygons) + areaOf(after) - level.width * level.height)).toBeLessThanOrEqual(snapping);
}

test('simplified outlines keep their shape and rock splits into simple polygons, at any tolerance', async () => {
  for (const level of AWKWARD.levels) for (const tolerance of [0, 0.25]) expectSoundScenery(level, tolerance);
  const level = fc.record({
    side: fc.integer({ min: 10, max: 40 }),
    count: fc.integer({ min: 3, max: 30 }),
    roughness: fc.constantFrom(0, 0.4, 1),
    seed: fc.nat(1e6),
  });
  const property = fc.property(level, fc.constantFrom(0.03, 0.1, 0.25), (options, tolerance) =>
    expectSoundScenery(scatteredLevel(options), tolerance),
  );
  await fc.assert(property, { seed: 5, numRuns: 40 });
});

test('a short cut never passes an island that is nearer than the tolerance', () => {
  const outline = Float64Array.of(1, 1, 5, 0.8, 9, 1, 9, 5, 9, 9, 5, 9, 1, 9, 1, 7, 1, 5, 1, 3);
  const island = Float64Array.of(5, 0.9, 4.9, 0.95, 5.1, 0.95);
  const simplify = (holes) =>
    simplifyRegions({ width: 10, height: 10, regions: [{ outline, holes }] }, 0.25)[0].outline;
  expect(simplify([])).not.toContain(0.8);
  expect(simplify([island])).toContain(0.8);
});

test('the default tolerance drops most points, and moving one room leaves distant rock as it was', () => {
  const level = scatteredLevel({ side: 96, count: 90, roughness: 0.4 });
  const map = bakeLevel(level);
  const size = (regions) => ringsOf(regions).reduce((sum, ring) => sum + ring.length, 0);
  expect(size(simplifyRegions(map, 0.03))).toBeLessThan(size(map.regions) / 2);

  const farRock = (x) => {
    const edited = structuredClone(level);
    edited.layers[0].shapes.push({ ...level.layers[0].shapes[0], id: 'moved', x, y: 12, width: 14, height: 14 });
    const baked = bakeLevel(edited);
    return rockPolygons({ ...baked, regions: simplifyRegions(baked, 0.03) }).slice(3);
  };
  expect(farRock(40)).toEqual(farRock(47));
});
