import { grown } from '../../base/bytes.ts';
import type { Canvasser } from '../canvasser/canvasser.ts';
import { FULL, HALF, ROCKY, sampleIndex, STRIDE, SURVEY_SAMPLES, SURVEY_SIDE, VARIED } from '../canvasser/survey.ts';
import type { Size } from '../grid/chunks.ts';
import { CHUNK_SAMPLES, SAMPLES_A_CELL, UNITS_A_SAMPLE } from '../grid/lattice.ts';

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

/**
 * Marching squares, a chunk at a time. It follows each outline instead of visiting each square, so cost goes with the
 * length of the outlines, and they come out in order.
 *
 * A chunk owns the squares to the right of and below its samples, and at the level's edge also those that reach into
 * the rock outside. Neighbouring chunks read the same samples along their border, so their fragments end on the same
 * points. Where samples touch only at a corner, the rock is joined.
 */
export class Tracer {
  /** The survey's samples. At the level's edge they are a copy, with rock written in outside the level. */
  private samples: Uint16Array = new Uint16Array();
  private readonly copy = new Uint16Array(SURVEY_SAMPLES);
  /** `FULL` for each rock sample whose shore with the open one on its right has been followed. */
  private readonly followed = new Uint16Array(SURVEY_SAMPLES);
  private points = new Int32Array(4096);
  /** Where each fragment ends in `points`. */
  private ends: number[] = [];
  /** The first and last samples in use, counted from the chunk's first. */
  private left = 0;
  private top = 0;
  private right = 0;
  private bottom = 0;
  /** The position of the chunk's first sample, in units. */
  private originX = 0;
  private originY = 0;

  trace(canvasser: Canvasser, size: Size, chunkColumn: number, chunkRow: number): TracedChunk {
    const survey = canvasser.survey(chunkColumn, chunkRow);
    // The samples from the chunk's first to the level's edge.
    const columns = size.width * SAMPLES_A_CELL - chunkColumn * CHUNK_SAMPLES;
    const rows = size.height * SAMPLES_A_CELL - chunkRow * CHUNK_SAMPLES;
    const isInland = chunkColumn > 0 && chunkRow > 0 && columns > CHUNK_SAMPLES && rows > CHUNK_SAMPLES;
    if (survey.isPlain && survey.hints[0]! & ROCKY) return PLAIN_ROCK;
    if (survey.isPlain && isInland) return PLAIN_OPEN;

    const left = (this.left = chunkColumn === 0 ? -1 : 0);
    const top = (this.top = chunkRow === 0 ? -1 : 0);
    const right = (this.right = Math.min(columns, CHUNK_SAMPLES));
    const bottom = (this.bottom = Math.min(rows, CHUNK_SAMPLES));
    this.originX = chunkColumn * CHUNK_SAMPLES * UNITS_A_SAMPLE + UNITS_A_SAMPLE / 2;
    this.originY = chunkRow * CHUNK_SAMPLES * UNITS_A_SAMPLE + UNITS_A_SAMPLE / 2;
    this.ends = [];
    if (!isInland) this.copy.set(survey.samples());
    this.samples = isInland ? survey.samples() : this.copy;
    this.followed.fill(0);
    if (top < 0) this.closeEdge(sampleIndex(0, top), 1, right + 1, STRIDE);
    if (bottom === rows) this.closeEdge(sampleIndex(0, bottom), 1, right + 1, -STRIDE);
    if (left < 0) this.closeEdge(sampleIndex(left, top), STRIDE, bottom - top + 1, 1);
    if (right === columns) this.closeEdge(sampleIndex(right, top), STRIDE, bottom - top + 1, -1);

    this.enterAlong(left, top, 1, 0, right - left);
    this.enterAlong(right, top, 0, 1, bottom - top);
    this.enterAlong(right, bottom, -1, 0, right - left);
    this.enterAlong(left, bottom, 0, -1, bottom - top);
    this.findRings(survey.hints);

    const { ends } = this;
    const points = this.points.slice(0, ends.at(-1) ?? 0);
    const fragments = ends.map((end, index) => ({ points, start: index > 0 ? ends[index - 1]! : 0, end }));
    return { fragments, startsInRock: this.samples[sampleIndex(0, 0)]! >= HALF };
  }

  /** Outside the level is rock, just deep enough that outlines close on its edge, or where they would have anyway. */
  private closeEdge(at: number, step: number, count: number, inward: number): void {
    const { samples } = this;
    for (; count > 0; count--, at += step) {
      const inner = samples[at + inward]!;
      samples[at] = inner >= HALF ? FULL : Math.max(FULL - inner, 2 * inner - samples[at + 2 * inward]!);
    }
  }

  /** Goes clockwise along one of the chunk's borders, and follows each outline that comes in. */
  private enterAlong(x: number, y: number, dx: number, dy: number, steps: number): void {
    const { samples } = this;
    for (let wasRock = samples[sampleIndex(x, y)]! >= HALF; steps > 0; steps--) {
      const isRock = samples[sampleIndex((x += dx), (y += dy))]! >= HALF;
      if (isRock && !wasRock) this.follow(x, y, 0 - dy, dx);
      wasRock = isRock;
    }
  }

  /**
   * What is left are whole rings. Each has a shore, which is rock with open ground on its right, in a varied cell or at
   * the level's edge. Every other row is enough for a ring that is half a cell tall.
   */
  private findRings(hints: Uint8Array): void {
    const { left, right, bottom, samples, followed } = this;
    if (left < 0) for (let y = 1; y < bottom; y += 2) this.followShores(left, 0, y);
    for (let y = 0; y < bottom; y += SAMPLES_A_CELL) {
      for (let x = 0, cell = (y / SAMPLES_A_CELL) * SURVEY_SIDE; x < right; x += SAMPLES_A_CELL, cell++) {
        if (!(hints[cell]! & VARIED)) continue;
        for (let row = y + 1; row < y + SAMPLES_A_CELL; row += 2) {
          if (!hasNewShore(samples, followed, sampleIndex(x, row))) continue;
          this.followShores(Math.max(0, x - 1), x + SAMPLES_A_CELL, row);
        }
      }
    }
  }

  private followShores(x: number, endX: number, y: number): void {
    const { samples, followed } = this;
    for (let at = sampleIndex(x, y); x < endX; x++, at++) {
      if (newShore(samples[at]!, samples[at + 1]!, followed[at]!)) this.follow(x, y, 0, -1);
    }
  }

  /**
   * Walks in the direction (dx, dy) with the rock sample (x, y) on the left, until the outline leaves the chunk or
   * closes. Each step looks at the two samples in front:
   *
   *     ahead   diagonal      diagonal is rock: turn right
   *           ↑               both are open: turn left
   *     rock    open          otherwise: straight on
   *
   * `0 - dy` is written for `-dy`, which could be -0, and would then not be held as a whole number.
   */
  private follow(x: number, y: number, dx: number, dy: number): void {
    const { left, top, right, bottom, originX, originY, ends, samples, followed } = this;
    let { points } = this;
    let end = ends.at(-1) ?? 0;
    let rock = samples[sampleIndex(x, y)]!;
    let open = samples[sampleIndex(x - dy, y + dx)]!;
    for (;;) {
      if (end === points.length) points = this.points = grown(points, 2 * end);
      // Keeping off the samples themselves is what stops outlines from touching.
      const share = ((rock - HALF + 0.5) * UNITS_A_SAMPLE) / (rock - open);
      const reach = Math.min(Math.max(share + 0.5, 1), UNITS_A_SAMPLE - 1) | 0;
      points[end++] = (originX + Math.imul(x, UNITS_A_SAMPLE) - Math.imul(dy, reach)) | 0;
      points[end++] = (originY + Math.imul(y, UNITS_A_SAMPLE) + Math.imul(dx, reach)) | 0;
      if (dy < 0) {
        if (followed[sampleIndex(x, y)]) break;
        followed[sampleIndex(x, y)] = FULL;
      }
      const aheadX = x + dx;
      const aheadY = y + dy;
      if (aheadX < left || aheadX > right || aheadY < top || aheadY > bottom) break;

      const wasDx = dx;
      const diagonal = samples[sampleIndex(aheadX - dy, aheadY + dx)]!;
      const ahead = samples[sampleIndex(aheadX, aheadY)]!;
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
}

/**
 * Not 0 if a sample is rock, the next is open, and that shore has not been followed. `HALF` is a sample's top bit, so
 * all three are tested without a branch.
 */
function newShore(sample: number, next: number, followed: number): number {
  return sample & ~next & ~followed & HALF;
}

/** Looks along one row of a cell's samples, and at the gaps on either side of it. */
function hasNewShore(samples: Uint16Array, followed: Uint16Array, at: number): boolean {
  const first = samples[at]!;
  const second = samples[at + 1]!;
  const third = samples[at + 2]!;
  const fourth = samples[at + 3]!;
  const shores =
    newShore(samples[at - 1]!, first, followed[at - 1]!) |
    newShore(first, second, followed[at]!) |
    newShore(second, third, followed[at + 1]!) |
    newShore(third, fourth, followed[at + 2]!) |
    newShore(fourth, samples[at + 4]!, followed[at + 3]!);
  return shores !== 0;
}
