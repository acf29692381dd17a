import { direction } from '../math.ts';
import type { BoxShape } from '../project/shape-schema.ts';
import { GRID_POINTS, type Field } from './field-types.ts';

/** A turned box, with its long side along the local u axis. */
abstract class BoxField implements Field {
  readonly girth: number;
  protected readonly halfLength: number;
  protected readonly x: number;
  protected readonly y: number;
  protected readonly cos: number;
  protected readonly sin: number;

  constructor({ x, y, width, height, rotation }: BoxShape) {
    this.girth = Math.min(width, height) / 2;
    this.halfLength = Math.max(width, height) / 2;
    this.x = x;
    this.y = y;
    [this.cos, this.sin] = direction(width < height ? rotation + 90 : rotation);
  }

  abstract measure(x: number, y: number, step: number, distances: Float64Array, girths?: Float64Array): void;

  near(): Field {
    return this;
  }
}

export class RectField extends BoxField {
  measure(x: number, y: number, step: number, distances: Float64Array, girths?: Float64Array): void {
    const { cos, sin, halfLength, girth } = this;
    const left = x - this.x;
    const top = y - this.y;
    for (let point = 0; point < GRID_POINTS; point++) {
      const dx = left + (point & 3) * step;
      const dy = top + (point >> 2) * step;
      const u = Math.abs(dx * cos + dy * sin) - halfLength;
      const v = Math.abs(dy * cos - dx * sin) - girth;
      distances[point] = u > 0 && v > 0 ? Math.sqrt(u * u + v * v) : Math.max(u, v);
      if (girths) girths[point] = girth;
    }
  }
}

export class EllipseField extends BoxField {
  // The true distance needs iteration. These bounds are closed forms, and exact for circles and at the edge.
  measure(x: number, y: number, step: number, distances: Float64Array, girths?: Float64Array): void {
    const { cos, sin, halfLength, girth } = this;
    const left = x - this.x;
    const top = y - this.y;
    const bendU = 1 / (halfLength * halfLength);
    const bendV = 1 / (girth * girth);
    for (let point = 0; point < GRID_POINTS; point++) {
      const dx = left + (point & 3) * step;
      const dy = top + (point >> 2) * step;
      const u = dx * cos + dy * sin;
      const v = dy * cos - dx * sin;
      const slopeU = u * bendU;
      const slopeV = v * bendV;
      const level = u * slopeU + v * slopeV;
      const slopeSquared = slopeU * slopeU + slopeV * slopeV;
      const slope = Math.sqrt(slopeSquared);
      distances[point] =
        level > 1
          ? Math.max((level - Math.sqrt(level)) / slope, Math.abs(u) - halfLength)
          : (level - 1) / (slope + Math.sqrt(slopeSquared + bendV * (1 - level)));
      if (girths) girths[point] = girth * Math.sqrt(Math.max(0, 1 - u * slopeU));
    }
  }
}
