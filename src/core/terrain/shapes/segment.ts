import { hypot } from '../../base/math.ts';
import type { Vertex } from './smoothing.ts';

/**
 * A straight piece of a path or of a polygon's edge. Here and in the other classes that painting reads for each sample,
 * fields start as NaN: one that starts undefined is never stored as a plain number.
 */
export class Segment {
  readonly x: number = NaN;
  readonly y: number = NaN;
  readonly endX: number = NaN;
  readonly endY: number = NaN;
  readonly length: number = NaN;
  readonly directionX: number = NaN;
  readonly directionY: number = NaN;
  readonly radius: number = NaN;
  readonly endRadius: number = NaN;

  constructor(from: Vertex, to: Vertex) {
    this.x = from[0];
    this.y = from[1];
    this.endX = to[0];
    this.endY = to[1];
    this.length = hypot(to[0] - from[0], to[1] - from[1]);
    this.directionX = this.length === 0 ? 1 : (to[0] - from[0]) / this.length;
    this.directionY = this.length === 0 ? 0 : (to[1] - from[1]) / this.length;
    this.radius = from[2];
    this.endRadius = to[2];
  }

  along(x: number, y: number): number {
    return (x - this.x) * this.directionX + (y - this.y) * this.directionY;
  }

  /** Positive to the right of the segment, on screen. */
  across(x: number, y: number): number {
    return (y - this.y) * this.directionX - (x - this.x) * this.directionY;
  }

  distanceSquared(x: number, y: number): number {
    const along = this.along(x, y);
    const beyond = along - Math.min(Math.max(along, 0), this.length);
    const across = this.across(x, y);
    return beyond * beyond + across * across;
  }

  /**
   * What crossing this segment adds to the winding number on the way from one point to another: 1, -1, or 0 if the way
   * does not cross it. It does if the two points are on opposite sides of the segment, and its ends on opposite sides of
   * the way. This is all arithmetic, as no branch here could be predicted.
   */
  windingBetween(fromX: number, fromY: number, toX: number, toY: number): number {
    const { directionX, directionY } = this;
    const startX = this.x - fromX;
    const startY = this.y - fromY;
    const endX = this.endX - fromX;
    const endY = this.endY - fromY;
    const x = toX - fromX;
    const y = toY - fromY;
    const offset = startY * directionX - startX * directionY;
    const sidesCrossed = +(y * directionX - x * directionY > offset) - +(offset < 0);
    const endsAreApart = +(startX * y > startY * x) ^ +(endX * y > endY * x);
    return Math.imul(sidesCrossed, endsAreApart);
  }

  /** Whether the segment passes through the tile with this centre. */
  crossesTile(x: number, y: number): boolean {
    return (
      Math.abs(this.across(x, y)) * 2 < Math.abs(this.directionX) + Math.abs(this.directionY) &&
      Math.abs(2 * x - this.x - this.endX) < 1 + Math.abs(this.endX - this.x) &&
      Math.abs(2 * y - this.y - this.endY) < 1 + Math.abs(this.endY - this.y)
    );
  }
}

/** The segments that come within `reach` of a point, their radius included. */
export function segmentsNear<S extends Segment>(segments: readonly S[], x: number, y: number, reach: number): S[] {
  const near: S[] = [];
  for (const segment of segments) {
    const limit = reach + Math.max(segment.radius, segment.endRadius);
    if (segment.distanceSquared(x, y) <= limit * limit) near.push(segment);
  }
  return near;
}
