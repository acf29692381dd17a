import { clamp } from '../math.ts';
import { GRID_POINTS, type Field } from './field-types.ts';
import { Segment, segmentsNear } from './segment.ts';
import type { Vertex } from './smoothing.ts';

/** What a disc sweeps as it moves along the segments, growing or shrinking between their ends. */
export class PathField implements Field {
  readonly segments: readonly Segment[];
  readonly girth: number;
  readonly leastRadius: number;

  private constructor(segments: readonly Segment[], girth: number, leastRadius: number) {
    this.segments = segments;
    this.girth = girth;
    this.leastRadius = leastRadius;
  }

  static through(vertices: Vertex[], width: number): PathField {
    const ends = vertices.length > 1 ? vertices.slice(1) : vertices;
    const leastRadius = vertices.reduce((least, vertex) => Math.min(least, vertex[2]), Infinity);
    return new PathField(
      ends.map((end, index) => new Segment(vertices[index]!, end)),
      width / 2,
      leastRadius,
    );
  }

  measure(x: number, y: number, step: number, distances: Float64Array, girths?: Float64Array): void {
    for (let point = 0; point < GRID_POINTS; point++) {
      distances[point] = Infinity;
      if (girths) girths[point] = this.leastRadius;
    }
    for (const segment of this.segments) {
      const { length, radius, directionX, directionY } = segment;
      const growth = length === 0 ? 0 : (segment.endRadius - radius) / length;
      // On a widening stroke, the nearest disc lies ahead of the foot of the perpendicular.
      const lean = growth === 0 ? 0 : growth / Math.sqrt(Math.max(1e-18, 1 - growth * growth));
      const firstAlong = segment.along(x, y);
      const firstAcross = segment.across(x, y);
      for (let point = 0; point < GRID_POINTS; point++) {
        const dx = (point & 3) * step;
        const dy = (point >> 2) * step;
        const along = firstAlong + dx * directionX + dy * directionY;
        const across = Math.abs(firstAcross + dy * directionX - dx * directionY);
        const disc = clamp(along + lean * across, 0, length);
        const distance = Math.sqrt((along - disc) * (along - disc) + across * across) - radius - growth * disc;
        distances[point] = Math.min(distances[point]!, distance);
      }
    }
  }

  near(x: number, y: number, reach: number): Field {
    if (this.segments.length === 1) return this;
    const near = segmentsNear(this.segments, x, y, reach);
    return near.length === this.segments.length ? this : new PathField(near, this.girth, this.leastRadius);
  }
}
