import type { Bounds } from './bounds.ts';

/** A point to measure at, and the answers. Passing and returning the numbers would allocate each one. */
export class Probe {
  x = NaN;
  y = NaN;
  distance = NaN;
  /** Half the shape's thickness near the point, which is as far as its edge could be pushed in there. */
  girth = NaN;

  at(x: number, y: number): this {
    this.x = x;
    this.y = y;
    return this;
  }
}

/** A shape's signed distance in cells: negative inside, exact at the edge, and never more than the true distance. */
export interface Field {
  /** Half the shape's width across its body, which decides how rough it can get. */
  readonly girth: number;

  /** Sets the probe's `distance`. */
  measure(probe: Probe): void;

  /** A field that is quicker to measure and agrees with this one wherever an edge is within `reach` of (x, y). */
  near(x: number, y: number, reach: number): Field;

  /**
   * Breaks the field, over an area of whole cells, into the quickest parts that together paint the same. Each comes
   * with the part of the area that it has anything to say about, and is right up to `reach` beyond it.
   */
  forEachPiece(area: Bounds, reach: number, visit: (piece: Piece, area: Bounds) => void): void;
}

export interface Piece {
  /** Whether its edge can have detail smaller than a cell. */
  readonly isIntricate: boolean;
  measure(probe: Probe): void;
  /** Sets the probe's `girth`, right after `measure`. */
  measureGirth(probe: Probe): void;
}

/** A shape with less girth than this may cover no tile's centre. */
export const SLENDER = 0.75;
