import { overlapOf, type Bounds } from './bounds.ts';
import { Probe, SLENDER, type Field, type Piece } from './field-types.ts';
import { Segment, segmentsNear } from './segment.ts';
import type { Vertex } from './smoothing.ts';

/** Two edges face each other when the cosine between their directions is below this. */
const FACING = -0.2;
/** Cells along the side of a piece, which is small enough to have only an edge or two. */
const PIECE_SIDE = 4;

const origin = new Probe();

/**
 * A polygon filled by the non-zero rule, so a lasso that loops over itself stays filled. It knows the winding number
 * at one origin and counts the edges crossed on the way from there, so a small area needs only the edges near it.
 */
export class PolygonField implements Field, Piece {
  readonly girth: number = NaN;
  readonly isIntricate: boolean;
  private readonly edges: readonly Segment[];
  private readonly originX: number = NaN;
  private readonly originY: number = NaN;
  private readonly originWinding: number;

  private constructor(edges: readonly Segment[], girth: number, x: number, y: number, winding: number) {
    this.edges = edges;
    this.girth = girth;
    this.isIntricate = girth < SLENDER || edges.length > 2 || (edges.length === 2 && !edges[0]!.meets(edges[1]!));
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

  measure(probe: Probe): void {
    const { x, y } = probe;
    const { edges } = this;
    let least = Infinity;
    for (let at = 0; at < edges.length; at++) least = Math.min(least, edges[at]!.distanceSquared(x, y));
    probe.distance = this.windingAt(probe) === 0 ? Math.sqrt(least) : -Math.sqrt(least);
  }

  measureGirth(probe: Probe): void {
    const { x, y, distance } = probe;
    let nearest = this.edges[0]!;
    let least = Infinity;
    for (const edge of this.edges) {
      const squared = edge.distanceSquared(x, y);
      if (squared >= least) continue;
      least = squared;
      nearest = edge;
    }
    let facing = Infinity;
    for (const edge of this.edges) {
      const cosine = edge.directionX * nearest.directionX + edge.directionY * nearest.directionY;
      if (cosine < FACING) facing = Math.min(facing, edge.distanceSquared(x, y));
    }
    // Where the polygon overlaps itself, an edge has fill on both sides and must not be worn into a crack.
    const buried = distance < 0 && this.windingAt(probe) !== (nearest.across(x, y) > 0 ? 1 : -1);
    probe.girth = buried ? 0 : (Math.sqrt(facing) - distance) / 2;
  }

  near(x: number, y: number, reach: number): PolygonField {
    const winding = this.windingAt(origin.at(x, y));
    return new PolygonField(segmentsNear(this.edges, x, y, reach), this.girth, x, y, winding);
  }

  forEachPiece(area: Bounds, reach: number, visit: (piece: Piece, area: Bounds) => void): void {
    const half = PIECE_SIDE / 2;
    for (let minY = Math.floor(area.minY); minY < area.maxY; minY += PIECE_SIDE) {
      for (let minX = Math.floor(area.minX); minX < area.maxX; minX += PIECE_SIDE) {
        // The origin is off the grid, where edges are often drawn.
        const piece = this.near(
          minX + half - 1e-3 * Math.SQRT2,
          minY + half - 1e-3 * Math.PI,
          half * Math.SQRT2 + reach,
        );
        if (piece.edges.length === 0 && piece.originWinding === 0) continue;
        visit(piece, overlapOf(area, { minX, minY, maxX: minX + PIECE_SIDE, maxY: minY + PIECE_SIDE }));
      }
    }
  }

  /** The origin's winding number, and what each edge crossed on the way from there adds to it. */
  private windingAt({ x, y }: Probe): number {
    const { originX, originY, edges } = this;
    let winding = this.originWinding;
    for (let at = 0; at < edges.length; at++) {
      const edge = edges[at]!;
      const endsRight = edge.across(x, y) > 0;
      if (endsRight === edge.across(originX, originY) > 0) continue;
      const startSide = (edge.x - originX) * (y - originY) > (edge.y - originY) * (x - originX);
      const endSide = (edge.endX - originX) * (y - originY) > (edge.endY - originY) * (x - originX);
      if (startSide !== endSide) winding += endsRight ? 1 : -1;
    }
    return winding;
  }
}
