import { overlapOf, type Bounds } from './bounds.ts';
import { Probe, SLENDER, type Field, type Piece } from './field-types.ts';
import { Segment, segmentsNear } from './segment.ts';
import type { Vertex } from './smoothing.ts';

/** Two edges face each other when the cosine between their directions is below this. */
const FACING = -0.2;
/** Cells along the side of a piece, which is small enough to have only an edge or two. */
const PIECE_SIDE = 4;
/** Cells from a piece's middle beyond which a facing edge leaves room for any roughness. */
const FARTHEST_FACING = 9;

const origin = new Probe();

/**
 * A polygon filled by the non-zero rule, so a lasso that loops over itself stays filled. It knows the winding number
 * at one origin and counts the edges crossed on the way from there, so a small area needs only the edges near it.
 */
export class PolygonField implements Field, Piece {
  readonly girth: number = NaN;
  readonly isIntricate: boolean;
  private readonly edges: readonly Segment[];
  /** The edges of the field that this one was cut from, and those of them that may face one of its own. */
  private readonly widerEdges: readonly Segment[];
  private facingEdges: readonly Segment[] | undefined;
  private readonly originX: number = NaN;
  private readonly originY: number = NaN;
  private readonly originWinding: number;

  private constructor(edges: Segment[], widerEdges: readonly Segment[], girth: number, from: Probe, winding: number) {
    this.edges = edges;
    this.widerEdges = widerEdges;
    this.girth = girth;
    this.isIntricate = girth < SLENDER || edges.length > 2 || (edges.length === 2 && !edges[0]!.meets(edges[1]!));
    this.originX = from.x;
    this.originY = from.y;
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
    origin.at(leftmost - Math.SQRT2, firstY - Math.PI);
    return new PolygonField(edges, edges, doubleArea / perimeter || 0, origin, 0);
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
    const { edges } = this;
    let nearest = edges[0]!;
    for (let at = 1; at < edges.length; at++) {
      if (edges[at]!.distanceSquared(x, y) < nearest.distanceSquared(x, y)) nearest = edges[at]!;
    }
    const others = (this.facingEdges ??= this.findFacingEdges());
    let facing = Infinity;
    for (let at = 0; at < others.length; at++) {
      if (faces(others[at]!, nearest)) facing = Math.min(facing, others[at]!.distanceSquared(x, y));
    }
    // Where the polygon overlaps itself, an edge has fill on both sides and must not be worn into a crack.
    const buried = distance < 0 && this.windingAt(probe) !== (nearest.across(x, y) > 0 ? 1 : -1);
    probe.girth = buried ? 0 : (Math.sqrt(facing) - distance) / 2;
  }

  near(x: number, y: number, reach: number): PolygonField {
    return this.cut(x, y, reach + FARTHEST_FACING);
  }

  forEachPiece(area: Bounds, reach: number, visit: (piece: Piece, area: Bounds) => void): void {
    const half = PIECE_SIDE / 2;
    for (let minY = Math.floor(area.minY / PIECE_SIDE) * PIECE_SIDE; minY < area.maxY; minY += PIECE_SIDE) {
      for (let minX = Math.floor(area.minX / PIECE_SIDE) * PIECE_SIDE; minX < area.maxX; minX += PIECE_SIDE) {
        // The origin is off the grid, where edges are often drawn.
        const piece = this.cut(
          minX + half - 1e-3 * Math.SQRT2,
          minY + half - 1e-3 * Math.PI,
          half * Math.SQRT2 + reach,
        );
        if (piece.edges.length === 0 && piece.originWinding === 0) continue;
        visit(piece, overlapOf(area, { minX, minY, maxX: minX + PIECE_SIDE, maxY: minY + PIECE_SIDE }));
      }
    }
  }

  private cut(x: number, y: number, reach: number): PolygonField {
    const winding = this.windingAt(origin.at(x, y));
    return new PolygonField(segmentsNear(this.edges, x, y, reach), this.edges, this.girth, origin, winding);
  }

  private findFacingEdges(): Segment[] {
    const near = segmentsNear(this.widerEdges, this.originX, this.originY, FARTHEST_FACING);
    return near.filter((other) => this.edges.some((edge) => faces(edge, other)));
  }

  /** The origin's winding number, and what each edge crossed on the way from there adds to it. */
  private windingAt({ x, y }: Probe): number {
    const { originX, originY, edges } = this;
    let winding = this.originWinding;
    for (let at = 0; at < edges.length; at++) {
      const edge = edges[at]!;
      // In arithmetic, as no branch here could be predicted.
      const sidesCrossed = +(edge.across(x, y) > 0) - +(edge.across(originX, originY) > 0);
      const startSide = +((edge.x - originX) * (y - originY) > (edge.y - originY) * (x - originX));
      const endSide = +((edge.endX - originX) * (y - originY) > (edge.endY - originY) * (x - originX));
      winding += sidesCrossed & (0 - (startSide ^ endSide));
    }
    return winding;
  }
}

function faces(a: Segment, b: Segment): boolean {
  return a.directionX * b.directionX + a.directionY * b.directionY < FACING;
}
