import type { Bounds } from '../../base/bounds.ts';
import { direction } from '../../base/math.ts';
import type { BoxShape } from '../../project/schema/shape.ts';
import type { Field, Piece } from './field-types.ts';
import type { Probe } from './probe.ts';

/** A turned box, with its long side along the local u axis. */
abstract class BoxField implements Field {
  readonly girth: number = NaN;
  protected readonly halfLength: number = NaN;
  protected readonly x: number = NaN;
  protected readonly y: number = NaN;
  protected readonly cos: number = NaN;
  protected readonly sin: number = NaN;

  constructor({ x, y, width, height, rotation }: BoxShape) {
    this.girth = Math.min(width, height) / 2;
    this.halfLength = Math.max(width, height) / 2;
    this.x = x;
    this.y = y;
    [this.cos, this.sin] = direction(width < height ? rotation + 90 : rotation);
  }

  abstract measure(probe: Probe): void;
  abstract measureGirth(probe: Probe): void;

  near(): Field {
    return this;
  }

  forEachPiece(area: Bounds, _reach: number, visit: (piece: Piece, area: Bounds) => void): void {
    visit(this, area);
  }
}

export class RectField extends BoxField {
  measure({ xs, ys, distances, count }: Probe): void {
    const { x, y, cos, sin, halfLength, girth } = this;
    for (let at = 0; at < count; at++) {
      const dx = xs[at]! - x;
      const dy = ys[at]! - y;
      const u = Math.abs(dx * cos + dy * sin) - halfLength;
      const v = Math.abs(dy * cos - dx * sin) - girth;
      distances[at] = Math.min(u, v) > 0 ? Math.sqrt(u * u + v * v) : Math.max(u, v);
    }
  }

  /** A corner thins out to nothing, so that roughness cannot cut in behind it and leave it loose. */
  measureGirth({ xs, ys, girths, count }: Probe): void {
    const { x, y, cos, sin, halfLength, girth } = this;
    for (let at = 0; at < count; at++) {
      const dx = xs[at]! - x;
      const dy = ys[at]! - y;
      const toSides = halfLength - Math.abs(dx * cos + dy * sin) + girth - Math.abs(dy * cos - dx * sin);
      girths[at] = Math.min(girth, toSides / 2);
    }
  }
}

export class EllipseField extends BoxField {
  private readonly bendU = 1 / (this.halfLength * this.halfLength);
  private readonly bendV = 1 / (this.girth * this.girth);

  // The true distance needs iteration. These bounds are closed forms, and exact for circles and at the edge.
  measure({ xs, ys, distances, count }: Probe): void {
    const { x, y, cos, sin, bendU, bendV, halfLength } = this;
    for (let at = 0; at < count; at++) {
      const dx = xs[at]! - x;
      const dy = ys[at]! - y;
      const u = dx * cos + dy * sin;
      const v = dy * cos - dx * sin;
      const slopeU = u * bendU;
      const slopeV = v * bendV;
      // 1 on the edge, and less inside.
      const stretch = u * slopeU + v * slopeV;
      const slopeSquared = slopeU * slopeU + slopeV * slopeV;
      const slope = Math.sqrt(slopeSquared);
      distances[at] =
        stretch > 1
          ? Math.max((stretch - Math.sqrt(stretch)) / slope, Math.abs(u) - halfLength)
          : (stretch - 1) / (slope + Math.sqrt(slopeSquared + bendV * (1 - stretch)));
    }
  }

  measureGirth({ xs, ys, girths, count }: Probe): void {
    const { x, y, cos, sin, bendU, girth } = this;
    // A tip is as thick as it is round. Were it thinner, roughness could cut in behind it and leave it loose.
    const tipRadius = (girth * girth) / this.halfLength;
    for (let at = 0; at < count; at++) {
      const u = (xs[at]! - x) * cos + (ys[at]! - y) * sin;
      girths[at] = Math.max(tipRadius, girth * Math.sqrt(Math.max(0, 1 - u * u * bendU)));
    }
  }
}
