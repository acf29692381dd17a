// The package offers its TypeScript source as its types, and that does not pass this project's stricter checks.
import type Delaunator from 'delaunator';

export default class Constrainautor {
  /** Changes the triangulation in place, so that it has these edges between points. */
  constructor(triangulation: Delaunator<ArrayLike<number>>, edges: readonly [number, number][]);
  /** Adds one more such edge. Throws if it would cross another, or a point. */
  constrainOne(from: number, to: number): number;
  /** The half-edge from one point to another. */
  findEdge(from: number, to: number): number;
}
