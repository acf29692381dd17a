import * as fc from 'fast-check';
import { levelSchema } from '../../src/core/project/schema/project.ts';
import { shapeSchema } from '../../src/core/project/schema/shape.ts';

/** Not a whole number of chunks either way. */
export const WIDTH = 45;
export const HEIGHT = 38;

/** `KARST_RUNS=50 npx vitest run test/cave` looks fifty times as hard. */
export const runs = (count) => ({ seed: 47, endOnFailure: true, numRuns: count * Number(process.env.KARST_RUNS ?? 1) });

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

export function anyShape({ roles = ['room', 'passage', 'wall'], least = 0.5, rough = false } = {}) {
  const common = { role: fc.constantFrom(...roles), ...(rough && roughly) };
  const points = (minLength) => fc.array(pointWithin(-4), { minLength, maxLength: 6 });
  const size = fc.oneof(between(least, 3), between(least, 24));
  const place = { x: between(-2, WIDTH + 2), y: between(-2, HEIGHT + 2), rotation: angle };
  return fc.oneof(
    fc.record({ ...common, ...place, kind: fc.constantFrom('ellipse', 'rect'), width: size, height: size }),
    fc.record({
      ...common,
      kind: fc.constant('path'),
      points: points(1),
      ...(rough && { smoothing: between(0, 1) }),
      width: between(least, 6),
    }),
    fc.record({ ...common, kind: fc.constant('polygon'), points: points(3) }),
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
