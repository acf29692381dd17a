import type { Canvasser } from '../canvasser/canvasser.ts';
import { FULL, HALF, LEVEL_COUNT, levelIndex, ROCKY, STRIDE, SURVEY_SIDE, VARIED } from '../canvasser/survey.ts';
import type { Size } from '../grid/chunks.ts';
import { CHUNK, SAMPLES_A_CELL } from '../grid/lattice.ts';

/** Outlines are traced in whole thousandths of a cell, so that their pieces join exactly. */
export const UNITS_A_CELL = 1000;
export const UNITS_A_SAMPLE = UNITS_A_CELL / SAMPLES_A_CELL;

/** The part of an outline that lies in one chunk, with open ground on its right. A closed one ends on its first point. */
export interface Fragment {
  /** x, y pairs in units, from `start` up to `end`. A chunk's fragments share the array. */
  points: Int32Array;
  start: number;
  end: number;
}

export interface TracedChunk {
  fragments: readonly Fragment[];
  /** Whether the chunk's first sample is rock. */
  startsInRock: boolean;
}

const PLAIN_ROCK: TracedChunk = { fragments: [], startsInRock: true };
const PLAIN_OPEN: TracedChunk = { fragments: [], startsInRock: false };

const SIDE = CHUNK * SAMPLES_A_CELL;

/** The survey's levels, with rock written in outside the level. */
const levels = new Uint16Array(LEVEL_COUNT);
/** Marks each rock sample whose crossing to the open one on its right has been traced. */
const crossed = new Uint16Array(LEVEL_COUNT);
/** Each square holds at most two pieces, of two points. */
const points = new Int32Array(8 * LEVEL_COUNT);

/** The chunk being traced. */
interface Tracing {
  /** The first and last samples in use, counted from the chunk's first. */
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** The position of that sample in units. */
  originX: number;
  originY: number;
  /** Where each fragment ends in `points`. */
  ends: number[];
}

/**
 * Marching squares over one chunk, by following each outline. A chunk owns the squares to the right of and below its
 * samples, and at the level's edge also those that reach into the rock outside. Where samples touch only at a corner,
 * the rock is joined.
 */
export function traceChunk(canvasser: Canvasser, size: Size, chunkColumn: number, chunkRow: number): TracedChunk {
  const survey = canvasser.survey(chunkColumn, chunkRow);
  const columns = size.width * SAMPLES_A_CELL - chunkColumn * SIDE;
  const rows = size.height * SAMPLES_A_CELL - chunkRow * SIDE;
  if (survey.isPlain && survey.hints[0]! & ROCKY) return PLAIN_ROCK;
  if (survey.isPlain && chunkColumn > 0 && chunkRow > 0 && columns > SIDE && rows > SIDE) return PLAIN_OPEN;

  const left = chunkColumn === 0 ? -1 : 0;
  const top = chunkRow === 0 ? -1 : 0;
  const right = Math.min(columns, SIDE);
  const bottom = Math.min(rows, SIDE);
  const originX = chunkColumn * SIDE * UNITS_A_SAMPLE + UNITS_A_SAMPLE / 2;
  const originY = chunkRow * SIDE * UNITS_A_SAMPLE + UNITS_A_SAMPLE / 2;
  const tracing: Tracing = { left, top, right, bottom, originX, originY, ends: [] };
  levels.set(survey.levels());
  crossed.fill(0);
  if (top < 0) closeEdge(levelIndex(0, top), 1, right + 1, STRIDE);
  if (bottom === rows) closeEdge(levelIndex(0, bottom), 1, right + 1, -STRIDE);
  if (left < 0) closeEdge(levelIndex(left, top), STRIDE, bottom - top + 1, 1);
  if (right === columns) closeEdge(levelIndex(right, top), STRIDE, bottom - top + 1, -1);

  enterAlong(tracing, left, top, 1, 0, right - left);
  enterAlong(tracing, right, top, 0, 1, bottom - top);
  enterAlong(tracing, right, bottom, -1, 0, right - left);
  enterAlong(tracing, left, bottom, 0, -1, bottom - top);
  findRings(tracing, survey.hints);

  const { ends } = tracing;
  const kept = points.slice(0, ends.at(-1) ?? 0);
  const fragments = ends.map((end, index) => ({ points: kept, start: index > 0 ? ends[index - 1]! : 0, end }));
  return { fragments, startsInRock: levels[levelIndex(0, 0)]! >= HALF };
}

/** Outside the level is rock, just deep enough that outlines close on its edge, or where they would have anyway. */
function closeEdge(at: number, step: number, count: number, inward: number): void {
  for (; count > 0; count--, at += step) {
    const inner = levels[at + inward]!;
    levels[at] = inner >= HALF ? FULL : Math.max(FULL - inner, 2 * inner - levels[at + 2 * inward]!);
  }
}

/** Goes clockwise along one of the chunk's borders, and follows each outline that comes in. */
function enterAlong(tracing: Tracing, x: number, y: number, dx: number, dy: number, steps: number): void {
  for (let wasRock = levels[levelIndex(x, y)]! >= HALF; steps > 0; steps--) {
    const isRock = levels[levelIndex((x += dx), (y += dy))]! >= HALF;
    if (isRock && !wasRock) follow(tracing, x, y, 0 - dy, dx);
    wasRock = isRock;
  }
}

/**
 * What is left are whole rings. Each has rock to the left of open ground somewhere, in a varied cell or at the level's
 * edge. Every other row is enough for a ring that is half a cell tall.
 */
function findRings(tracing: Tracing, hints: Uint8Array): void {
  const { left, right, bottom } = tracing;
  if (left < 0) for (let y = 1; y < bottom; y += 2) followEachFrom(tracing, left, 0, y);
  for (let y = 0; y < bottom; y += SAMPLES_A_CELL) {
    for (let x = 0, cell = (y >> 2) * SURVEY_SIDE; x < right; x += SAMPLES_A_CELL, cell++) {
      if (!(hints[cell]! & VARIED)) continue;
      for (let row = y + 1; row < y + SAMPLES_A_CELL; row += 2) {
        if (hasNewShore(levelIndex(x, row))) followEachFrom(tracing, Math.max(0, x - 1), x + SAMPLES_A_CELL, row);
      }
    }
  }
}

/** Whether a cell's row of samples, or a gap beside it, has a crossing to follow. It has no branch, as none could be predicted. */
function hasNewShore(at: number): boolean {
  return (newShore(at - 1) | newShore(at) | newShore(at + 1) | newShore(at + 2) | newShore(at + 3)) !== 0;
}

/** A level's top bit says rock. */
function newShore(at: number): number {
  return levels[at]! & ~levels[at + 1]! & ~crossed[at]! & HALF;
}

function followEachFrom(tracing: Tracing, x: number, endX: number, y: number): void {
  for (let at = levelIndex(x, y); x < endX; x++, at++) {
    if (newShore(at)) follow(tracing, x, y, 0, -1);
  }
}

/** Walks in the direction (dx, dy) with the rock sample (x, y) on the left, until the outline leaves the chunk or closes. */
function follow(tracing: Tracing, x: number, y: number, dx: number, dy: number): void {
  const { left, top, right, bottom, originX, originY, ends } = tracing;
  let end = ends.at(-1) ?? 0;
  let rock = levels[levelIndex(x, y)]!;
  let open = levels[levelIndex(x - dy, y + dx)]!;
  for (;;) {
    // Keeping off the samples themselves is what stops outlines from touching.
    const share = ((rock - HALF + 0.5) * UNITS_A_SAMPLE) / (rock - open);
    const reach = Math.min(Math.max(share + 0.5, 1), UNITS_A_SAMPLE - 1) | 0;
    points[end++] = (originX + Math.imul(x, UNITS_A_SAMPLE) - Math.imul(dy, reach)) | 0;
    points[end++] = (originY + Math.imul(y, UNITS_A_SAMPLE) + Math.imul(dx, reach)) | 0;
    if (dy < 0) {
      if (crossed[levelIndex(x, y)]) break;
      crossed[levelIndex(x, y)] = FULL;
    }
    const aheadX = x + dx;
    const aheadY = y + dy;
    if (aheadX < left || aheadX > right || aheadY < top || aheadY > bottom) break;

    const wasDx = dx;
    const diagonal = levels[levelIndex(aheadX - dy, aheadY + dx)]!;
    const ahead = levels[levelIndex(aheadX, aheadY)]!;
    if (diagonal >= HALF) {
      rock = diagonal;
      x = aheadX - dy;
      y = aheadY + dx;
      dx = 0 - dy;
      dy = wasDx;
    } else if (ahead < HALF) {
      open = ahead;
      dx = dy;
      dy = 0 - wasDx;
    } else {
      rock = ahead;
      open = diagonal;
      x = aheadX;
      y = aheadY;
    }
  }
  ends.push(end);
}
