import type { Bounds } from '../../base/bounds.ts';
import type { Probe } from './probe.ts';

/** A shape's signed distance in cells: negative inside, exact at the edge, and never more than the true distance. */
export interface Field extends Piece {
  /** Half the shape's width across its body, which decides how rough it can get. */
  readonly girth: number;
  /** Of a path alone. It decides the room for roughness along all of it. */
  readonly leastRadius?: number;

  /** A field that is quicker to measure and agrees with this one wherever an edge is within `reach` of (x, y). */
  near(x: number, y: number, reach: number): Field;

  /**
   * Breaks the field, over an area of whole cells, into the quickest parts that together paint the same. Each comes
   * with the part of the area that it has anything to say about, and is right up to `reach` beyond it.
   */
  forEachPiece(area: Bounds, reach: number, visit: (piece: Piece, area: Bounds) => void): void;
}

export interface Piece {
  /** Sets the probe's `distances`. */
  measure(probe: Probe): void;
  /** Sets the probe's `girths`, right after `measure`. */
  measureGirth(probe: Probe): void;
  /**
   * After `measure`, puts far away each point that is left to another piece: one that is at least as near to everything
   * `around` the point and within `reach` of this piece. A smoothed path is mostly such overlap.
   */
  cede?(probe: Probe, reach: number, around: number): void;
}
