import { overlapOf, type Bounds } from '../../base/bounds.ts';
import type { Field, Piece } from './field-types.ts';
import { Probe } from './probe.ts';
import { Segment, segmentsNear } from './segment.ts';
import type { Vertex } from './smoothing.ts';

/** Two edges face each other when the cosine between their directions is below this, as it is at a right angle. */
const FACING = 0.2;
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
  private readonly edges: readonly Segment[];
  /** The edges of the field that this one was cut from, and those of them that face each of its own. */
  private readonly widerEdges: readonly Segment[];
  private facingEdges: Segment[][] | undefined;
  private readonly originX: number = NaN;
  private readonly originY: number = NaN;
  private readonly originWinding: number;

  private constructor(edges: Segment[], widerEdges: readonly Segment[], girth: number, from: Probe, winding: number) {
    this.edges = edges;
    this.widerEdges = widerEdges;
    this.girth = girth;
    this.originX = from.xs[0]!;
    this.originY = from.ys[0]!;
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
    const { xs, ys, distances, windings, nearestEdges, count } = probe;
    const { edges } = this;
    this.wind(probe);
    for (let at = 0; at < count; at++) distances[at] = Infinity;
    for (let index = 0; index < edges.length; index++) {
      const edge = edges[index]!;
      for (let at = 0; at < count; at++) {
        const squared = edge.distanceSquared(xs[at]!, ys[at]!);
        if (squared < distances[at]!) nearestEdges[at] = index;
        distances[at] = Math.min(distances[at]!, squared);
      }
    }
    for (let at = 0; at < count; at++) distances[at] = Math.sqrt(distances[at]!) * (2 * +(windings[at] === 0) - 1);
  }

  measureGirth({ xs, ys, distances, girths, windings, nearestEdges, count }: Probe): void {
    const { edges } = this;
    const facingEdges = (this.facingEdges ??= this.findFacingEdges());
    for (let at = 0; at < count; at++) {
      const x = xs[at]!;
      const y = ys[at]!;
      const others = facingEdges[nearestEdges[at]!]!;
      let facing = Infinity;
      for (let other = 0; other < others.length; other++)
        facing = Math.min(facing, others[other]!.distanceSquared(x, y));
      // Where the polygon overlaps itself, an edge has fill on both sides and must not be worn into a crack.
      const side = 2 * +(edges[nearestEdges[at]!]!.across(x, y) > 0) - 1;
      const isBuried = +(windings[at] !== 0) & +(windings[at] !== side);
      girths[at] = isBuried ? 0 : (Math.sqrt(facing) - distances[at]!) / 2;
    }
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
    this.wind(origin.at(x, y));
    const winding = origin.windings[0]!;
    return new PolygonField(segmentsNear(this.edges, x, y, reach), this.edges, this.girth, origin, winding);
  }

  private findFacingEdges(): Segment[][] {
    const near = segmentsNear(this.widerEdges, this.originX, this.originY, FARTHEST_FACING);
    return this.edges.map((edge) => near.filter((other) => faces(edge, other)));
  }

  /** The origin's winding number, and what each edge crossed on the way from there adds to it. */
  private wind({ xs, ys, windings, count }: Probe): void {
    const { originX, originY, originWinding } = this;
    for (let at = 0; at < count; at++) windings[at] = originWinding;
    for (const edge of this.edges) {
      const { directionX, directionY } = edge;
      const startX = edge.x - originX;
      const startY = edge.y - originY;
      const endX = edge.endX - originX;
      const endY = edge.endY - originY;
      const offset = startY * directionX - startX * directionY;
      const originSide = +(offset < 0);
      for (let at = 0; at < count; at++) {
        const x = xs[at]! - originX;
        const y = ys[at]! - originY;
        // In arithmetic, as no branch here could be predicted.
        const sidesCrossed = +(y * directionX - x * directionY > offset) - originSide;
        windings[at]! += sidesCrossed & (0 - (+(startX * y > startY * x) ^ +(endX * y > endY * x)));
      }
    }
  }
}

function faces(a: Segment, b: Segment): boolean {
  return a.directionX * b.directionX + a.directionY * b.directionY < FACING;
}
