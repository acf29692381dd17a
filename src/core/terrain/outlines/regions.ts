import type { Canvasser } from '../canvasser/canvasser.ts';
import type { Region, Ring } from '../grid/cave-map.ts';
import { chunksAcross, forEachChunk, wholeLevel, type Size } from '../grid/chunks.ts';
import { CHUNK, UNITS_A_CELL, UNITS_A_SAMPLE } from '../grid/lattice.ts';
import { joinFragments, type Chain } from './chains.ts';
import { Tracer, type Fragment, type TracedChunk } from './tracer.ts';

const HALF_SAMPLE = UNITS_A_SAMPLE / 2;

/** The regions where a canvasser's red channel is under 0.5, from 0, 0 to a size in whole cells. */
export function traceRegions(canvasser: Canvasser, size: Size): Region[] {
  const tracer = new Tracer();
  const chunks: TracedChunk[] = [];
  forEachChunk(size, wholeLevel(size), (column, row) => chunks.push(tracer.trace(canvasser, size, column, row)));
  return linkRegions(chunks, size);
}

/** The regions of a level, from all of its chunks in row order. */
export function linkRegions(chunks: readonly TracedChunk[], size: Size): Region[] {
  const chains = joinFragments(chunks);
  const joined = new Int32Array(chains.reduce((most, chain) => Math.max(most, lengthOf(chain)), 0));
  const chainOf = new Map<Fragment, Chain>();
  const regionOf = new Map<Chain | undefined, Region>();
  const regions: Region[] = [];
  for (const chain of chains) {
    for (const fragment of chain.fragments) chainOf.set(fragment, chain);
    if (chain.area < 0) continue;
    const region = { outline: ringOf(chain, size, joined), holes: [] };
    regions.push(region);
    regionOf.set(chain, region);
  }

  // The first ring to the left of a hole borders the same open ground, and going from left to right it is already placed.
  const holes = chains.filter((chain) => chain.area < 0).map((chain) => ({ chain, ...leftmostPoint(chain) }));
  for (const { chain, x, y } of holes.sort((a, b) => a.x - b.x)) {
    const region = regionOf.get(firstChainToTheLeft(x, y, chunks, size, chainOf));
    if (!region) continue;
    region.holes.push(ringOf(chain, size, joined));
    regionOf.set(chain, region);
  }
  return regions;
}

/** The numbers in a chain's fragments. */
function lengthOf({ fragments }: Chain): number {
  return fragments.reduce((length, { start, end }) => length + end - start, 0);
}

function leftmostPoint({ fragments }: Chain): { x: number; y: number } {
  const leftmost = { x: Infinity, y: 0 };
  for (const { points, start, end } of fragments) {
    for (let at = start; at < end; at += 2) {
      if (points[at]! >= leftmost.x) continue;
      leftmost.x = points[at]!;
      leftmost.y = points[at + 1]!;
    }
  }
  return leftmost;
}

/** A ring's leftmost point lies on a row of samples, and every outline that crosses that row has a point on it. */
function firstChainToTheLeft(
  x: number,
  y: number,
  chunks: readonly TracedChunk[],
  size: Size,
  chainOf: Map<Fragment, Chain>,
): Chain | undefined {
  const chunkAt = (units: number): number => Math.floor((units - HALF_SAMPLE) / (CHUNK * UNITS_A_CELL));
  const rowStart = chunkAt(y) * chunksAcross(size.width);
  let nearest: Chain | undefined;
  let nearestX = -1;
  for (let column = chunkAt(x); !nearest && column >= 0; column--) {
    for (const fragment of chunks[rowStart + column]!.fragments) {
      const { points, start, end } = fragment;
      for (let at = start; at < end; at += 2) {
        if (points[at + 1] !== y || points[at]! >= x || points[at]! <= nearestX || !chainOf.has(fragment)) continue;
        nearest = chainOf.get(fragment);
        nearestX = points[at]!;
      }
    }
  }
  return nearest;
}

/** A closed chain in cells, without the points that lie on a straight line. `joined` is scratch of its `lengthOf`. */
function ringOf({ fragments }: Chain, size: Size, joined: Int32Array): Ring {
  const [width, height] = [size.width * UNITS_A_CELL, size.height * UNITS_A_CELL];
  let length = 0;
  for (const { points, start, end } of fragments) {
    for (let at = start + 2; at < end; at += 2) {
      const x = points[at]!;
      const y = points[at + 1]!;
      // Marching squares cut across each corner of the level. This moves the point after the cut into the corner.
      const lastX = points[at - 2]!;
      const lastY = points[at - 1]!;
      joined[length++] = (y === 0 || y === height) && (lastX === 0 || lastX === width) ? lastX : x;
      joined[length++] = (x === 0 || x === width) && (lastY === 0 || lastY === height) ? lastY : y;
    }
  }

  let lastX = joined[length - 2]!;
  let lastY = joined[length - 1]!;
  joined[length] = joined[0]!;
  joined[length + 1] = joined[1]!;
  let kept = 0;
  for (let at = 0; at < length; at += 2) {
    const x = joined[at]!;
    const y = joined[at + 1]!;
    // One side is a single step, so the products fit in 32 bits.
    if (Math.imul(x - lastX, joined[at + 3]! - y) === Math.imul(y - lastY, joined[at + 2]! - x)) continue;
    joined[kept++] = lastX = x;
    joined[kept++] = lastY = y;
  }
  const ring = new Float64Array(kept);
  for (let at = 0; at < kept; at++) ring[at] = joined[at]! / UNITS_A_CELL;
  return ring;
}
