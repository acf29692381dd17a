import { boundsOverlap, growBounds, type Bounds } from '../../base/bounds.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { chunksAcross, type Size } from '../../terrain/grid/chunks.ts';
import { CHUNK, SAMPLES_A_CELL, UNITS_A_CELL } from '../../terrain/grid/lattice.ts';
import type { Mask } from '../../terrain/masks/mask.ts';
import { joinFragments } from '../../terrain/outlines/chains.ts';
import { simplifyRings } from '../../terrain/outlines/simplify.ts';
import type { TracedChunk } from '../../terrain/outlines/tracer.ts';

/** Cells that a wall may stray from the traced outline. */
const TOLERANCE = 0.05;
/** Cells from a wall beyond which it shapes nothing. */
export const WALL_REACH = 3;
/** Chunks are traced from sample to sample, so they meet this far past the round numbers. */
export const CHUNK_OFFSET = 0.5 / SAMPLES_A_CELL;

/** A straight piece of wall, with open ground on its right. */
export interface Wall extends Bounds {
  x: number;
  y: number;
  endX: number;
  endY: number;
}

/** The ground that a chunk meshes. At the level's edge it takes in some of the rock outside. */
export function chunkBox({ width, height }: Size, column: number, row: number): Bounds {
  const side = (index: number, cells: number): number =>
    index === 0 ? -WALL_REACH : index === chunksAcross(cells) ? cells + WALL_REACH : index * CHUNK + CHUNK_OFFSET;
  return {
    minX: side(column, width),
    minY: side(row, height),
    maxX: side(column + 1, width),
    maxY: side(row + 1, height),
  };
}

export function tracedChunk(mask: Mask, column: number, row: number): TracedChunk {
  const [minX, minY] = [column * CHUNK, row * CHUNK];
  return mask.chunksIn({ minX, minY, maxX: minX + 1, maxY: minY + 1 })[0]!;
}

function onChunkSide(x: number, y: number): boolean {
  return x % CHUNK === CHUNK_OFFSET || y % CHUNK === CHUNK_OFFSET;
}

function simplifiedWalls(chunk: TracedChunk): Wall[] {
  const chains = joinFragments([chunk]);
  const lines = chains.map(({ fragments: [fragment], area }) => {
    const { points, start, end } = fragment!;
    const line = new Float64Array(end - start - (area === 0 ? 0 : 2));
    for (let at = 0; at < line.length; at++) line[at] = points[start + at]! / UNITS_A_CELL;
    return line;
  });
  return simplifyRings(lines, TOLERANCE, onChunkSide).flatMap((line, index) =>
    Array.from({ length: line.length / 2 - (chains[index]!.area === 0 ? 1 : 0) }, (_, point): Wall => {
      const next = (point * 2 + 2) % line.length;
      const [x, y, endX, endY] = [line[point * 2]!, line[point * 2 + 1]!, line[next]!, line[next + 1]!];
      const [minX, minY, maxX, maxY] = [Math.min(x, endX), Math.min(y, endY), Math.max(x, endX), Math.max(y, endY)];
      return { x, y, endX, endY, minX, minY, maxX, maxY };
    }),
  );
}

const known = new WeakMap<TracedChunk, Wall[]>();

/** A chunk's own walls. They keep the points where they leave it, which is where its neighbours' begin. */
export function wallsOf(chunk: TracedChunk): Wall[] {
  return known.getOrInsertComputed(chunk, simplifiedWalls);
}

/** The walls within reach of a box, in an order that does not depend on the box. */
export function wallsNear(cave: Cave, box: Bounds): Wall[] {
  const reach = growBounds(box, WALL_REACH);
  return cave
    .chunksIn(growBounds(reach, CHUNK_OFFSET))
    .flatMap((chunk) => wallsOf(chunk).filter((wall) => boundsOverlap(wall, reach)));
}
