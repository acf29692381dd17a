import type { Bounds } from '../../base/bounds.ts';
import { BLOCK_REACH, forEachBlock } from './blocks.ts';
import type { Field, Piece } from './field-types.ts';
import type { Probe } from './probe.ts';
import { Segment, segmentsNear } from './segment.ts';
import type { Vertex } from './smoothing.ts';

/** Two edges face each other when the cosine between their directions is below this, as it is at a right angle. */
const FACING = 0.2;
/** Cells from a piece's middle beyond which a facing edge leaves room for any roughness. */
const FARTHEST_FACING = 9;

/**
 * A polygon filled by the non-zero rule, so a lasso that loops over itself stays filled. It knows the winding number
 * at one origin and counts the edges crossed on the way from there, so a small area needs only the edges near it.
 */
export class PolygonField implements Field {
  readonly girth: number = NaN;
  private readonly edges: readonly Segment[];
  /** The edges of the field that this one was cut from, and those of them that are near enough to face its own. */
  private readonly widerEdges: readonly Segment[];
  private nearEdges: Segment[] | undefined;
  /** By the index of an edge, once it has been asked about. */
  private facingEdges: (Segment[] | undefined)[] | undefined;
  private readonly originX: number = NaN;
  private readonly originY: number = NaN;
  private readonly originWinding: number;

  private constructor(
    edges: Segment[],
    widerEdges: readonly Segment[],
    girth: number,
    x: number,
    y: number,
    winding: number,
  ) {
    this.edges = edges;
    this.widerEdges = widerEdges;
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
    // The first origin is outside the polygon, and in line with no edge that is drawn on the grid.
    return new PolygonField(edges, edges, doubleArea / perimeter || 0, leftmost - Math.SQRT2, firstY - Math.PI, 0);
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

  /** The thickness at a point is the way to its nearest edge, and to the nearest that faces that one. */
  measureGirth({ xs, ys, distances, girths, windings, nearestEdges, count }: Probe): void {
    const facingEdges = (this.facingEdges ??= []);
    for (let at = 0; at < count; at++) {
      const x = xs[at]!;
      const y = ys[at]!;
      // Where the polygon overlaps itself, an edge has fill on both sides and must not be worn into a crack.
      const side = 2 * +(this.edges[nearestEdges[at]!]!.across(x, y) > 0) - 1;
      const isBuried = +(windings[at] !== 0) & +(windings[at] !== side);
      const nearest = nearestEdges[at]!;
      girths[at] = isBuried
        ? 0
        : (distanceToAny(facingEdges[nearest] ?? this.findFacing(nearest), x, y) - distances[at]!) / 2;
    }
  }

  near(x: number, y: number, reach: number): PolygonField {
    return this.cut(x, y, reach + FARTHEST_FACING);
  }

  forEachPiece(area: Bounds, reach: number, visit: (piece: Piece, area: Bounds) => void): void {
    forEachBlock(area, (x, y, block) => {
      const piece = this.cut(x, y, BLOCK_REACH + reach);
      if (piece.edges.length > 0 || piece.originWinding !== 0) visit(piece, block);
    });
  }

  private cut(x: number, y: number, reach: number): PolygonField {
    const { edges, originX, originY } = this;
    let winding = this.originWinding;
    for (const edge of edges) winding += edge.windingBetween(originX, originY, x, y);
    return new PolygonField(segmentsNear(edges, x, y, reach), edges, this.girth, x, y, winding);
  }

  /**
   * A piece has a bounded number of points to measure, so it asks about a bounded number of edges. Listing them for every
   * edge would cost the square of their number, where a scribble crosses itself thousands of times.
   */
  private findFacing(index: number): Segment[] {
    const near = (this.nearEdges ??= segmentsNear(this.widerEdges, this.originX, this.originY, FARTHEST_FACING));
    return (this.facingEdges![index] = facing(this.edges[index]!, near));
  }

  private wind({ xs, ys, windings, count }: Probe): void {
    const { originX, originY, originWinding } = this;
    for (let at = 0; at < count; at++) windings[at] = originWinding;
    for (const edge of this.edges) {
      for (let at = 0; at < count; at++) windings[at]! += edge.windingBetween(originX, originY, xs[at]!, ys[at]!);
    }
  }
}

function distanceToAny(edges: readonly Segment[], x: number, y: number): number {
  let least = Infinity;
  for (let at = 0; at < edges.length; at++) least = Math.min(least, edges[at]!.distanceSquared(x, y));
  return Math.sqrt(least);
}

function facing({ directionX, directionY }: Segment, others: readonly Segment[]): Segment[] {
  return others.filter((other) => directionX * other.directionX + directionY * other.directionY < FACING);
}
