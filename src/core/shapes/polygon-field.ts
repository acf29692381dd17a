import { GRID_POINTS, type Field } from './field-types.ts';
import { Segment, segmentsNear } from './segment.ts';
import type { Vertex } from './smoothing.ts';

/** Two edges face each other when the cosine between their directions is below this. */
const FACING = -0.2;

/**
 * A polygon filled by the non-zero rule, so a lasso that loops over itself stays filled. It knows the winding number
 * at one origin and counts the edges crossed on the way from there, so a small area needs only the edges near it.
 */
export class PolygonField implements Field {
  readonly girth: number;
  private readonly edges: readonly Segment[];
  private readonly originX: number;
  private readonly originY: number;
  private readonly originWinding: number;

  private constructor(edges: readonly Segment[], girth: number, x: number, y: number, winding: number) {
    this.edges = edges;
    this.girth = girth;
    this.originX = x;
    this.originY = y;
    this.originWinding = winding;
  }

  static around(vertices: Vertex[]): PolygonField {
    const edges = vertices
      .map((vertex, index) => new Segment(vertices.at(index - 1)!, vertex))
      .filter((edge) => edge.length > 0);
    const [firstX, firstY] = vertices[0]!;
    let doubleArea = 0;
    let perimeter = 0;
    let leftmost = firstX;
    for (const edge of edges) {
      doubleArea += Math.abs(edge.across(firstX, firstY)) * edge.length;
      perimeter += edge.length;
      leftmost = Math.min(leftmost, edge.x);
    }
    return new PolygonField(edges, doubleArea / perimeter || 0, leftmost - Math.SQRT2, firstY - Math.PI, 0);
  }

  /** What crossing this edge, on the way from the origin to a point, adds to the winding number. */
  private crossing(edge: Segment, x: number, y: number): number {
    const { originX, originY } = this;
    const endsRight = edge.across(x, y) > 0;
    if (endsRight === edge.across(originX, originY) > 0) return 0;
    const startSide = (edge.x - originX) * (y - originY) > (edge.y - originY) * (x - originX);
    const endSide = (edge.endX - originX) * (y - originY) > (edge.endY - originY) * (x - originX);
    return startSide === endSide ? 0 : endsRight ? 1 : -1;
  }

  measure(left: number, top: number, step: number, distances: Float64Array, girths?: Float64Array): void {
    for (let point = 0; point < GRID_POINTS; point++) {
      const x = left + (point & 3) * step;
      const y = top + (point >> 2) * step;
      let winding = this.originWinding;
      let least = Infinity;
      let nearest: Segment | undefined;
      for (const edge of this.edges) {
        winding += this.crossing(edge, x, y);
        const squared = edge.distanceSquared(x, y);
        if (squared < least) {
          least = squared;
          nearest = edge;
        }
      }
      const distance = winding === 0 ? Math.sqrt(least) : -Math.sqrt(least);
      distances[point] = distance;
      if (!girths || !nearest) continue;
      // Where the polygon overlaps itself, an edge has fill on both sides and must not be worn into a crack.
      const buried = winding !== 0 && winding !== (nearest.across(x, y) > 0 ? 1 : -1);
      girths[point] = buried ? 0 : (this.distanceToFacingEdge(nearest, x, y) - distance) / 2;
    }
  }

  private distanceToFacingEdge(nearest: Segment, x: number, y: number): number {
    let least = Infinity;
    for (const edge of this.edges) {
      const cosine = edge.directionX * nearest.directionX + edge.directionY * nearest.directionY;
      if (cosine < FACING) least = Math.min(least, edge.distanceSquared(x, y));
    }
    return Math.sqrt(least);
  }

  near(x: number, y: number, reach: number): Field {
    let winding = this.originWinding;
    for (const edge of this.edges) winding += this.crossing(edge, x, y);
    return new PolygonField(segmentsNear(this.edges, x, y, reach), this.girth, x, y, winding);
  }
}
