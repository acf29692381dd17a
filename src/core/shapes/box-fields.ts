import { direction } from '../math.ts';
import type { BoxShape } from '../project/shape-schema.ts';
import type { Bounds } from './bounds.ts';
import { SLENDER, type Field, type Piece, type Probe } from './field-types.ts';

/** A turned box, with its long side along the local u axis. */
abstract class BoxField implements Field, Piece {
  readonly girth: number = NaN;
  readonly isIntricate: boolean;
  protected readonly halfLength: number = NaN;
  protected readonly x: number = NaN;
  protected readonly y: number = NaN;
  protected readonly cos: number = NaN;
  protected readonly sin: number = NaN;

  constructor({ x, y, width, height, rotation }: BoxShape) {
    this.girth = Math.min(width, height) / 2;
    this.isIntricate = this.girth < SLENDER;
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
  measure(probe: Probe): void {
    const { cos, sin } = this;
    const dx = probe.x - this.x;
    const dy = probe.y - this.y;
    const u = Math.abs(dx * cos + dy * sin) - this.halfLength;
    const v = Math.abs(dy * cos - dx * sin) - this.girth;
    probe.distance = Math.min(u, v) > 0 ? Math.sqrt(u * u + v * v) : Math.max(u, v);
  }

  measureGirth(probe: Probe): void {
    probe.girth = this.girth;
  }
}

export class EllipseField extends BoxField {
  private readonly bendU = 1 / (this.halfLength * this.halfLength);
  private readonly bendV = 1 / (this.girth * this.girth);

  // The true distance needs iteration. These bounds are closed forms, and exact for circles and at the edge.
  measure(probe: Probe): void {
    const { cos, sin, bendV } = this;
    const dx = probe.x - this.x;
    const dy = probe.y - this.y;
    const u = dx * cos + dy * sin;
    const v = dy * cos - dx * sin;
    const slopeU = u * this.bendU;
    const slopeV = v * bendV;
    const level = u * slopeU + v * slopeV;
    const slopeSquared = slopeU * slopeU + slopeV * slopeV;
    const slope = Math.sqrt(slopeSquared);
    probe.distance =
      level > 1
        ? Math.max((level - Math.sqrt(level)) / slope, Math.abs(u) - this.halfLength)
        : (level - 1) / (slope + Math.sqrt(slopeSquared + bendV * (1 - level)));
  }

  measureGirth(probe: Probe): void {
    const u = (probe.x - this.x) * this.cos + (probe.y - this.y) * this.sin;
    probe.girth = this.girth * Math.sqrt(Math.max(0, 1 - u * u * this.bendU));
  }
}
