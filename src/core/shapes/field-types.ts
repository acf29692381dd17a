/** Fields are measured on a square of 4x4 points at a time, so that each kind of shape runs its own tight loop. */
export const GRID_POINTS = 16;

/** A shape's signed distance in cells: negative inside, exact at the edge, and never more than the true distance. */
export interface Field {
  /** Half the shape's width across its body, which decides how rough it can get. */
  readonly girth: number;

  /**
   * Measures at (x + column * step, y + row * step), row by row. `girths`, when given, takes half the shape's
   * thickness near each point, which is as far as the edge could be pushed in there.
   */
  measure(x: number, y: number, step: number, distances: Float64Array, girths?: Float64Array): void;

  /** A field that is quicker to measure and agrees with this one wherever an edge is within `reach` of (x, y). */
  near(x: number, y: number, reach: number): Field;
}
