import { boundsOfPoints, boundsOverlap, growBounds, type Bounds } from '../../base/bounds.ts';
import { clamp, hypot } from '../../base/math.ts';
import type { Mask } from '../../terrain/masks/mask.ts';
import { between, type Corner, type Facet } from './facets.ts';
import { Seams } from './seams.ts';
import { chunkBox, tracedChunk, wallsOf, type Wall } from './wall-lines.ts';

/** Cells within which a corner is on a line. A mesh's 32-bit floats are no finer at the far end of a level. */
const TOUCHING = 5e-4;

export type Edge = [from: Corner, to: Corner];

/** How far each corner lies to the right of an outline's line, which is the inner side. */
function offsetsFrom({ x, y, endX, endY }: Wall, facet: Facet): number[] {
  const length = hypot(endX - x, endY - y);
  return facet.map(({ u, v }) => {
    const offset = ((v - y) * (endX - x) - (u - x) * (endY - y)) / length;
    return Math.abs(offset) < TOUCHING ? 0 : offset;
  });
}

/** A facet cut by a line: what is left of it, on it, and right of it. */
function halve(facet: Facet, offsets: number[], cutAt = between): [left: Facet, on: Corner[], right: Facet] {
  const [left, on, right]: [Facet, Corner[], Facet] = [[], [], []];
  facet.forEach((corner, at) => {
    const next = (at + 1) % facet.length;
    const [here, there] = [offsets[at]!, offsets[next]!];
    if (here <= 0) left.push(corner);
    if (here === 0) on.push(corner);
    if (here >= 0) right.push(corner);
    // An edge has no way back to its start.
    if (here * there >= 0 || (facet.length === 2 && next === 0)) return;
    const cut = cutAt(corner, facet[next]!, here / (here - there));
    for (const part of [left, on, right]) part.push(cut);
  });
  return [left, on, right];
}

/** The stretch between some corners on a piece of outline's line that the piece itself covers, running its way. */
function stretchOf({ x, y, endX, endY }: Wall, corners: Corner[]): Edge | undefined {
  const [dx, dy] = [endX - x, endY - y];
  const shareOf = ({ u, v }: Corner): number => ((u - x) * dx + (v - y) * dy) / (dx * dx + dy * dy);
  const sorted = corners.toSorted((a, b) => shareOf(a) - shareOf(b));
  const [from, to] = [sorted[0], sorted.at(-1)];
  if (!from || !to) return undefined;
  const [first, last] = [shareOf(from), shareOf(to)];
  if (first > 1 || last < 0) return undefined;
  const at = (share: number): Corner => between(from, to, (share - first) / (last - first));
  return [first < 0 ? at(0) : from, last > 1 ? at(1) : to];
}

function near(outline: readonly Wall[], facet: Facet): Wall[] {
  const bounds = growBounds(boundsOfPoints(facet.map(({ u, v }) => [u, v])), TOUCHING);
  return outline.filter((piece) => boundsOverlap(piece, bounds));
}

/** Parts of a facet that no piece of outline crosses. */
function cutUp(facet: Facet, outline: readonly Wall[], seams: Seams): Facet[] {
  const pieces = near(outline, facet);
  for (const [at, piece] of pieces.entries()) {
    const offsets = offsetsFrom(piece, facet);
    if (Math.min(...offsets) >= 0 || Math.max(...offsets) <= 0) continue;
    if (!stretchOf(piece, halve(facet, offsets)[1])) continue;
    const [left, , right] = halve(facet, offsets, (from, to, share) => seams.cut(from, to, share));
    return [left, right].flatMap((half) => cutUp(half, pieces.slice(at + 1), seams));
  }
  return [facet];
}

/** Cuts the facets of a chunk along the outline of one material. */
export class Stencil {
  private readonly box: Bounds;
  private readonly outline: readonly Wall[];
  private readonly startsInside: boolean;

  constructor(mask: Mask, column: number, row: number) {
    const traced = tracedChunk(mask, column, row);
    this.box = chunkBox(mask, column, row);
    this.outline = wallsOf(traced);
    // The boxes of the first row and column start outside the level.
    this.startsInside = column > 0 && row > 0 && !traced.startsInRock;
  }

  split(facets: readonly Facet[]): { inside: Facet[]; outside: Facet[] } {
    const seams = new Seams();
    const parts = facets.flatMap((facet) => cutUp(facet, this.outline, seams)).map((part) => seams.mend(part));
    return { inside: [], outside: [], ...Object.groupBy(parts, (part) => (this.covers(part) ? 'inside' : 'outside')) };
  }

  /** The outline as it lies on some facets, with the material on its right. */
  edgesOn(facets: readonly Facet[]): Edge[] {
    return facets.flatMap((facet) =>
      near(this.outline, facet).flatMap((piece) => {
        const offsets = offsetsFrom(piece, facet);
        const edge = Math.max(...offsets) > 0 && stretchOf(piece, halve(facet, offsets)[1]);
        return edge && hypot(edge[1].u - edge[0].u, edge[1].v - edge[0].v) > TOUCHING ? [edge] : [];
      }),
    );
  }

  /** Counts the crossings on the way from the box's corner to the facet's middle. */
  private covers(facet: Facet): boolean {
    const { minX, minY, maxX, maxY } = this.box;
    const middle = (axis: 'u' | 'v'): number => facet.reduce((sum, corner) => sum + corner[axis], 0) / facet.length;
    const u = clamp(middle('u'), minX + TOUCHING, maxX - TOUCHING);
    const v = clamp(middle('v'), minY + TOUCHING, maxY - TOUCHING);
    const isLeftOfWay = (x: number, y: number): boolean => (x - minX) * (v - minY) > (y - minY) * (u - minX);
    let isInside = this.startsInside;
    for (const { x, y, endX, endY } of this.outline) {
      if (isLeftOfWay(x, y) === isLeftOfWay(endX, endY)) continue;
      const [dx, dy] = [endX - x, endY - y];
      if ((minY - y) * dx > (minX - x) * dy !== (v - y) * dx > (u - x) * dy) isInside = !isInside;
    }
    return isInside;
  }
}
