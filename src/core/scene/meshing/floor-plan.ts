import Constrainautor from '@kninnug/constrainautor';
import Delaunator from 'delaunator';
import { hypot, lerp } from '../../base/math.ts';
import type { ChunkGround } from './chunk-ground.ts';
import { COVE_WIDTH } from './profile.ts';
import { layOut, type Layout } from './spots.ts';
import type { Spot, WallFinder } from './wall-finder.ts';

const OPEN = 1;
const ROCK = 2;
/** Cells from a wall within which the floor is clearly raised. */
const IN_COVE = 0.6 * COVE_WIDTH;

/** A chunk from above, as triangles that never cross a wall. They run anticlockwise on screen. */
export interface FloorPlan extends Layout {
  open: number[];
  rock: number[];
}

function nextEdge(edge: number): number {
  return edge % 3 === 2 ? edge - 2 : edge + 1;
}

/** Where to cut an edge, given its ends with the one nearer to a wall first. */
type Cutter = (finder: WallFinder, near: Spot, far: Spot) => Spot | undefined;

/** An edge from one wall to another would carry their curve right across the floor. */
const cutSpans: Cutter = (finder, near, far) => {
  if (far.depth > IN_COVE || hypot(far.x - near.x, far.y - near.y) < COVE_WIDTH) return undefined;
  const [x, y] = [(near.x + far.x) / 2, (near.y + far.y) / 2];
  const depth = finder.depthAt(x, y);
  return depth > far.depth + 0.1 ? finder.spotAt(x, y, depth) : undefined;
};

/** An edge from the cove far out on the floor would tilt it all that way. */
const cutAtCove: Cutter = (finder, near, far) => {
  if (near.depth > IN_COVE || far.depth < COVE_WIDTH + 0.1) return undefined;
  const share = (COVE_WIDTH - near.depth) / (far.depth - near.depth);
  return { ...finder.spotAt(lerp(near.x, far.x, share), lerp(near.y, far.y, share)), depth: COVE_WIDTH };
};

/** Adds to `spots`. The triangles on both sides of an edge cut it at the same spot, even in different chunks. */
function cutEdges({ finder }: ChunkGround, spots: Spot[], triangles: number[], cutter: Cutter): number[] {
  const cuts = new Map<number, number>();
  const count = spots.length;
  const cutBetween = (a: number, b: number): number | undefined => {
    const spot =
      spots[a]!.depth < spots[b]!.depth ? cutter(finder, spots[a]!, spots[b]!) : cutter(finder, spots[b]!, spots[a]!);
    return spot && cuts.getOrInsertComputed(Math.min(a, b) * count + Math.max(a, b), () => spots.push(spot) - 1);
  };
  const result: number[] = [];
  for (let first = 0; first < triangles.length; first += 3) {
    const corners: number[] = [];
    let hub = 0;
    for (let edge = first; edge < first + 3; edge++) {
      corners.push(triangles[edge]!);
      const cut = cutBetween(triangles[edge]!, triangles[nextEdge(edge)]!);
      if (cut !== undefined) hub = corners.push(cut) - 1;
    }
    const corner = (step: number): number => corners[(hub + step) % corners.length]!;
    for (let step = 2; step < corners.length; step++) result.push(corner(0), corner(step - 1), corner(step));
  }
  return result;
}

export function floorPlan(ground: ChunkGround): FloorPlan {
  const { spots, edges } = layOut(ground);
  const coordinates = new Float64Array(spots.length * 2);
  spots.forEach(({ x, y }, spot) => {
    coordinates[spot * 2] = x;
    coordinates[spot * 2 + 1] = y;
  });
  const delaunay = new Delaunator(coordinates);
  const constrained = new Constrainautor(delaunay, edges);
  const { triangles, halfedges } = delaunay;

  // Each wall has rock on its left, which is the side of the triangle that runs along it the same way.
  const kinds = new Uint8Array(triangles.length / 3);
  const waiting: number[] = [];
  const mark = (edge: number, kind: number): void => {
    const triangle = Math.floor(edge / 3);
    if (edge < 0 || kinds[triangle] !== 0) return;
    kinds[triangle] = kind;
    waiting.push(triangle);
  };
  if (edges.length === 0) mark(0, ground.startsInRock ? ROCK : OPEN);
  for (const [from, to] of edges) {
    const edge = constrained.findEdge(from, to);
    mark(edge, ROCK);
    mark(halfedges[edge]!, OPEN);
  }
  for (const triangle of waiting) {
    for (let edge = triangle * 3; edge < triangle * 3 + 3; edge++) mark(halfedges[edge]!, kinds[triangle]!);
  }

  const [open, rock]: [number[], number[]] = [[], []];
  triangles.forEach((spot, edge) => (kinds[Math.floor(edge / 3)] === OPEN ? open : rock).push(spot));
  return { spots, edges, open: cutEdges(ground, spots, cutEdges(ground, spots, open, cutSpans), cutAtCove), rock };
}
