import { InputError } from '../../base/errors.ts';
import { clamp, hypot, lerp } from '../../base/math.ts';
import { roundStored } from '../../project/create.ts';
import type { Point, PointShape } from '../../project/schema/shape.ts';
import { shapeSides, withWorldPoints, worldPoints } from '../../terrain/shapes/geometry.ts';

export function gap(from: Point, to: Point): number {
  return hypot(to[0] - from[0], to[1] - from[1]);
}

export function offset(from: Point, to: Point): Point {
  return [to[0] - from[0], to[1] - from[1]];
}

export function shifted([x, y]: Point, [right, down]: Point): Point {
  return [x + right, y + down];
}

export function between(from: Point, to: Point, share: number): Point {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share)];
}

/** Side i runs from point i to the next. */
export function sidesOf(points: Point[], closed: boolean): [Point, Point][] {
  return (closed ? points : points.slice(0, -1)).map((point, index) => [point, points[(index + 1) % points.length]!]);
}

/** Positive to one side of a line, negative to the other, and 0 on it. */
export function leanOf([from, to]: [Point, Point], [x, y]: Point): number {
  return (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]);
}

export function lengthOf(line: Point[]): number {
  return sidesOf(line, false).reduce((length, [from, to]) => length + gap(from, to), 0);
}

/** `share` is from 0 to 1, and each piece of the line takes an equal part of it. */
export function pointAlong(line: Point[], share: number): Point {
  const place = share * (line.length - 1);
  const piece = Math.floor(place);
  return between(line[piece]!, line[piece + 1] ?? line[piece]!, place - piece);
}

function nearestOnPiece([from, to]: [Point, Point], point: Point): { share: number; distance: number } {
  const [[alongX, alongY], [x, y]] = [offset(from, to), offset(from, point)];
  const share = clamp((x * alongX + y * alongY) / (alongX * alongX + alongY * alongY) || 0, 0, 1);
  return { share, distance: gap(point, between(from, to, share)) };
}

export function nearestSide(shape: PointShape, point: Point): { side: number; share: number; distance: number } {
  let nearest = { side: 0, share: 0, distance: Infinity };
  for (const [side, line] of shapeSides(shape).entries()) {
    for (const [piece, ends] of sidesOf(line, false).entries()) {
      const { share, distance } = nearestOnPiece(ends, point);
      if (distance < nearest.distance) nearest = { side, share: (piece + share) / (line.length - 1), distance };
    }
  }
  return nearest;
}

/** Whether all of them lie within `slack` of one straight line, so that they go around nothing. */
export function areInLine(points: Point[], slack: number): boolean {
  const farthestFrom = (from: Point): Point => points.reduce((a, b) => (gap(from, b) > gap(from, a) ? b : a));
  const end = farthestFrom(points[0]!);
  const ends: [Point, Point] = [end, farthestFrom(end)];
  return points.every((point) => nearestOnPiece(ends, point).distance <= slack);
}

export function movePoints(shape: PointShape, indices: ReadonlySet<number>, by: Point): PointShape {
  if (by[0] === 0 && by[1] === 0) return shape;
  return withWorldPoints(
    shape,
    worldPoints(shape).map((point, index) => (indices.has(index) ? shifted(point, by) : point)),
  );
}

/** The new point has the index `side + 1`. */
export function insertPoint(shape: PointShape, side: number, share: number): PointShape {
  const point = pointAlong(shapeSides(shape)[side] ?? worldPoints(shape), share);
  const result = withWorldPoints(shape, worldPoints(shape).toSpliced(side + 1, 0, point));
  if (result.kind !== 'path' || !result.pressures) return result;
  const pressure = roundStored(lerp(result.pressures[side] ?? 1, result.pressures[side + 1] ?? 1, share));
  return { ...result, pressures: result.pressures.toSpliced(side + 1, 0, pressure) };
}

export function deletePoints(shape: PointShape, indices: ReadonlySet<number>): PointShape {
  const kept = (_: unknown, index: number): boolean => !indices.has(index);
  const [points, least] = [worldPoints(shape).filter(kept), shape.kind === 'polygon' ? 3 : 2];
  if (points.length < least) throw new InputError(`A ${shape.kind} needs at least ${least} points.`);
  const result = withWorldPoints(shape, points);
  return result.kind === 'path' && result.pressures ? { ...result, pressures: result.pressures.filter(kept) } : result;
}
