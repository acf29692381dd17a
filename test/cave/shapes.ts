import * as fc from 'fast-check';
import { levelSchema } from '../../src/core/project/schema/project.ts';
import { shapeSchema } from '../../src/core/project/schema/shape.ts';

/** Not a whole number of chunks either way. */
export const WIDTH = 45;
export const HEIGHT = 38;

/** `KARST_RUNS=50 npx vitest run test/cave` looks fifty times as hard. */
export const runs = (count) => ({ seed: 47, endOnFailure: true, numRuns: count * Number(process.env.KARST_RUNS ?? 1) });

/** `KARST_SEED=5` looks somewhere else. */
const SEEDS = process.env.KARST_SEED ? [Number(process.env.KARST_SEED)] : [47, 1009, 65_537];

/** Shares a property's runs among the seeds. */
export async function assertForSeeds(property, options) {
  for (const seed of SEEDS) {
    await fc.assert(property, { ...options, seed, numRuns: Math.ceil(options.numRuns / SEEDS.length) });
  }
}

export const shapeOf = (fields) => shapeSchema.parse({ id: 's', ...fields });

export function levelOf(shapes, width = WIDTH, height = HEIGHT) {
  return levelSchema.parse({ id: 'l', width, height, layers: [{ id: 'a', shapes: shapes.map(shapeOf) }] });
}

/** Half of these lie on the grid or halfway between its lines, where ties happen. */
export const between = (low, high) =>
  fc.oneof(
    fc.noBias(fc.integer({ min: low * 1000, max: high * 1000 })).map((units) => units / 1000),
    fc.noBias(fc.integer({ min: Math.ceil(low * 2), max: Math.floor(high * 2) })).map((halves) => halves / 2),
  );

export const pointWithin = (margin) => fc.tuple(between(margin, WIDTH - margin), between(margin, HEIGHT - margin));
export const angle = fc.oneof(between(0, 360), fc.constantFrom(0, 45, 90, 135));
export const roughly = { roughness: between(0, 1), seed: fc.nat() };

const orElse = (plain, arbitrary) => fc.oneof(fc.constant(plain), arbitrary);

/**
 * `curved` turns and smooths paths and polygons, and adds pressures. `rough` adds that, and all that the oracle cannot
 * place exactly. `cutsCorners` leaves out `throughPoints`, and `more` has arbitraries for other keys.
 */
export function anyShape(options = {}) {
  const { roles = ['room', 'passage', 'wall'], least = 0.5, rough = false, curved = rough, more } = options;
  const pattern = { ...roughly, mirrored: fc.boolean(), flipped: fc.boolean() };
  const common = { role: fc.constantFrom(...roles), ...(rough && pattern), ...more };
  const points = (minLength) => fc.array(pointWithin(-4), { minLength, maxLength: 6 });
  const size = fc.oneof(between(least, 3), between(least, 24));
  const place = { x: between(-2, WIDTH + 2), y: between(-2, HEIGHT + 2), rotation: angle };
  const curve = {
    ...(curved && { rotation: orElse(0, angle), smoothing: orElse(0, between(0, 1)) }),
    ...(rough && { anchor: orElse(undefined, pointWithin(0)) }),
  };
  return fc.oneof(
    fc.record({ ...common, ...place, kind: fc.constantFrom('ellipse', 'rect'), width: size, height: size }),
    fc.record({
      ...common,
      ...curve,
      kind: fc.constant('path'),
      points: points(1),
      ...(curved && { pressures: orElse(undefined, fc.array(between(0, 1), { maxLength: 6 })) }),
      ...(rough && { throughPoints: fc.constantFrom(false, false, !options.cutsCorners) }),
      width: between(least, 6),
    }),
    fc.record({ ...common, ...curve, kind: fc.constant('polygon'), points: points(3) }),
  );
}

/** Functions from a list of shapes to the list after an edit. */
export function anyEdit(options) {
  const place = fc.nat(20);
  const lastPath = (change) => (list) => {
    const path = list.findLast(({ kind }) => kind === 'path');
    return list.map((shape) => (shape === path ? { ...shape, ...change(shape) } : shape));
  };
  return fc.oneof(
    fc.tuple(place, fc.nat(1), anyShape(options)).map(
      ([at, replaced, shape]) =>
        (list) =>
          list.toSpliced(at, replaced, shapeOf(shape)),
    ),
    place.map((at) => (list) => list.toSpliced(at % 8, 2)),
    fc.tuple(place, place).map(([from, to]) => (list) => {
      const moved = list.slice(from % 8, (from % 8) + 1);
      return list.toSpliced(from % 8, 1).toSpliced(to % 8, 0, ...moved);
    }),
    fc.constant((list) => list.toReversed()),
    fc
      .tuple(pointWithin(0), fc.nat(6), fc.nat(1))
      .map(([point, at, replaced]) => lastPath(({ points }) => ({ points: points.toSpliced(at, replaced, point) }))),
    fc.tuple(between(0, 1), fc.nat(5)).map(([pressure, at]) =>
      lastPath(({ points, pressures }) => ({
        pressures: points.map((_, index) => (index === at ? pressure : (pressures?.[index] ?? 1))),
      })),
    ),
    pointWithin(0).map((anchor) => lastPath(() => ({ anchor }))),
  );
}

export const someShapes = (options, maxLength = 10) => fc.array(anyShape(options), { maxLength, size: 'max' });

/** A straight strip between two points, drawn as each kind that can make one. */
export function strip(kind, [fromX, fromY], [toX, toY], width) {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const length = Math.hypot(dx, dy);
  const ends = [
    [fromX, fromY],
    [toX, toY],
  ];
  if (kind === 'path') return { kind, width, points: ends };
  const rotation = (Math.atan2(dy, dx) * 180) / Math.PI;
  if (kind === 'rect') return { kind, x: fromX + dx / 2, y: fromY + dy / 2, width: length, height: width, rotation };
  const aside = ([x, y], sign) => [x - (sign * dy * width) / (2 * length), y + (sign * dx * width) / (2 * length)];
  return { kind, points: [aside(ends[0], 1), aside(ends[1], 1), aside(ends[1], -1), aside(ends[0], -1)] };
}
