import { atan2, cos, hypot, lerp, sin } from '../../base/math.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { Dice } from '../kit/dice.ts';

export const TURN = 2 * Math.PI;

export function step([x, y]: Point, angle: number, length: number): Point {
  return [x + cos(angle) * length, y + sin(angle) * length];
}

export function distance(a: Point, b: Point): number {
  return hypot(b[0] - a[0], b[1] - a[1]);
}

export function bearing(from: Point, to: Point): number {
  return atan2(to[1] - from[1], to[0] - from[0]);
}

export function between(a: Point, b: Point, share: number): Point {
  return [lerp(a[0], b[0], share), lerp(a[1], b[1], share)];
}

/** `count` values, at even shares from 0 to 1. */
export function spread<T>(count: number, at: (share: number, index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => at(index / (count - 1), index));
}

/** The corners of an uneven patch about a point. */
export function blob(dice: Dice, centre: Point, radius: number | ((angle: number) => number)): Point[] {
  const corners = 11;
  return Array.from({ length: corners }, (_, index) => {
    const angle = (index / corners) * TURN;
    return step(centre, angle, (typeof radius === 'number' ? radius : radius(angle)) * dice.between(0.8, 1.15));
  });
}
