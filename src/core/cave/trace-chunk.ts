import type { Canvasser } from '../canvasser/canvasser.ts';
import { EDGED, FULL, HALF, INTRICATE, ROCKY, SURVEY_SIDE, type Survey } from '../canvasser/survey.ts';
import { CHUNK, SAMPLES_A_CELL } from '../painting/lattice.ts';
import type { Size } from './chunks.ts';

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
/** A chunk's samples and one more all round. */
const STRIDE = SIDE + 2;

/** Marks each crossing between a sample and the one to its right that has been traced. */
const crossed = new Uint8Array(STRIDE * STRIDE);
/** Each square holds at most two pieces, of two points. */
const points = new Int32Array(8 * STRIDE * STRIDE);

/**
 * Marching squares over one chunk at a time, by following each outline. A chunk owns the squares to the right of and
 * below its samples, and at the level's edge also those that reach into the rock outside. Where samples touch only at
 * a corner, the rock is joined.
 */
export class ChunkTracer {
  private readonly canvasser: Canvasser;
  private readonly size: Size;
  private survey!: Survey;
  /** Where each fragment ends in `points`. */
  private ends: number[] = [];
  /** The first and last samples in use, and how many are in the level, all counted from the chunk's first. */
  private left = 0;
  private top = 0;
  private right = 0;
  private bottom = 0;
  private columns = 0;
  private rows = 0;
  /** The position of that sample in units. */
  private originX = 0;
  private originY = 0;

  constructor(canvasser: Canvasser, size: Size) {
    this.canvasser = canvasser;
    this.size = size;
  }

  trace(chunkColumn: number, chunkRow: number): TracedChunk {
    const survey = (this.survey = this.canvasser.survey(chunkColumn, chunkRow));
    this.columns = this.size.width * SAMPLES_A_CELL - chunkColumn * SIDE;
    this.rows = this.size.height * SAMPLES_A_CELL - chunkRow * SIDE;
    const startsInRock = survey.levelAt(0, 0) >= HALF;
    const isInland = chunkColumn > 0 && chunkRow > 0 && this.columns > SIDE && this.rows > SIDE;
    if (survey.isPlain && (startsInRock || isInland)) return startsInRock ? PLAIN_ROCK : PLAIN_OPEN;

    const left = (this.left = chunkColumn === 0 ? -1 : 0);
    const top = (this.top = chunkRow === 0 ? -1 : 0);
    const right = (this.right = Math.min(this.columns, SIDE));
    const bottom = (this.bottom = Math.min(this.rows, SIDE));
    this.originX = chunkColumn * SIDE * UNITS_A_SAMPLE + UNITS_A_SAMPLE / 2;
    this.originY = chunkRow * SIDE * UNITS_A_SAMPLE + UNITS_A_SAMPLE / 2;
    const ends: number[] = (this.ends = []);
    crossed.fill(0);

    this.enterAlong(left, top, 1, 0, right - left);
    this.enterAlong(right, top, 0, 1, bottom - top);
    this.enterAlong(right, bottom, -1, 0, right - left);
    this.enterAlong(left, bottom, 0, -1, bottom - top);
    for (let row = 0; row < bottom / SAMPLES_A_CELL; row++) this.findRings(row);

    const kept = points.slice(0, ends.at(-1) ?? 0);
    return { fragments: ends.map((end, index) => ({ points: kept, start: ends[index - 1] ?? 0, end })), startsInRock };
  }

  private levelAt(x: number, y: number): number {
    return (x | y) >= 0 && x < this.columns && y < this.rows ? this.survey.levelAt(x, y) : this.levelOutside(x, y);
  }

  /** Outside the level is rock, just deep enough that outlines close on its edge, or where they would have anyway. */
  private levelOutside(x: number, y: number): number {
    const inwardX = x < 0 ? 1 : x >= this.columns ? -1 : 0;
    const inwardY = inwardX !== 0 ? 0 : y < 0 ? 1 : -1;
    const inner = this.levelAt(x + inwardX, y + inwardY);
    if (inner >= HALF) return FULL - 1;
    return Math.max(FULL - inner, 2 * inner - this.levelAt(x + 2 * inwardX, y + 2 * inwardY));
  }

  /** Goes clockwise along one of the chunk's borders, and follows each outline that comes in. */
  private enterAlong(x: number, y: number, dx: number, dy: number, steps: number): void {
    for (let wasRock = this.levelAt(x, y) >= HALF; steps > 0; steps--) {
      const isRock = this.levelAt((x += dx), (y += dy)) >= HALF;
      if (isRock && !wasRock) this.follow(x, y, 0 - dy, dx);
      wasRock = isRock;
    }
  }

  /** What is left are whole rings. Each parts two tiles of some row, or lies where the survey says that one might. */
  private findRings(row: number): void {
    const { hints } = this.survey;
    const y = row * SAMPLES_A_CELL + 1;
    const cells = this.right / SAMPLES_A_CELL;
    const first = row * SURVEY_SIDE;
    // The level's edge can cut a sliver off any shape.
    const isOuterRow = (row === 0 && this.top < 0) || y + 3 === this.rows;
    let before = ROCKY;
    for (let cell = 0, scannedTo = this.left; cell <= cells; cell++) {
      const hint = hints[first + cell]!;
      if (hint === before && hint <= ROCKY) continue;
      const x = cell * SAMPLES_A_CELL;
      const isOuter = isOuterRow || x + this.left < 0 || x + SAMPLES_A_CELL === this.columns;
      if (hint & (isOuter ? EDGED : INTRICATE) && cell < cells) {
        const from = Math.max(scannedTo, x - 1);
        scannedTo = x + SAMPLES_A_CELL;
        this.scan(y, from, scannedTo);
        this.scan(y + 2, from, scannedTo);
      }
      if (before & ~hint & ROCKY) {
        const from = Math.max(this.left, x - SAMPLES_A_CELL);
        const to = Math.min(this.right, x + SAMPLES_A_CELL - 1);
        if (!this.isCrossed(y, from, to)) this.scan(y, from, to);
      }
      before = hint;
    }
  }

  private isCrossed(y: number, from: number, to: number): boolean {
    for (let x = from; x < to; x++) if (crossed[(y + 1) * STRIDE + x + 1]) return true;
    return false;
  }

  /** Follows each outline that crosses a row between two samples and has not been traced. */
  private scan(y: number, from: number, to: number): void {
    for (let x = from, level = this.levelAt(x, y); x < to;) {
      const wasRock = level >= HALF;
      if ((level === 0 || level === FULL) && x >= 0 && x + 1 < to) x++;
      level = this.levelAt(++x, y);
      if (level >= HALF === wasRock || crossed[(y + 1) * STRIDE + x]) continue;
      if (this.levelAt(x - 1, y) >= HALF !== wasRock) {
        level = this.levelAt(--x, y);
        if (crossed[(y + 1) * STRIDE + x]) continue;
      }
      if (wasRock) this.follow(x - 1, y, 0, -1);
      else this.follow(x, y, 0, 1);
    }
  }

  /** Walks in the direction (dx, dy) with the rock sample (x, y) on the left, until the outline leaves the chunk or closes. */
  private follow(x: number, y: number, dx: number, dy: number): void {
    const { left, top, right, bottom, originX, originY } = this;
    let end = this.ends.at(-1) ?? 0;
    let rock = this.levelAt(x, y);
    let open = this.levelAt(x - dy, y + dx);
    for (;;) {
      // Keeping off the samples themselves is what stops outlines from touching.
      const share = ((rock - HALF + 0.5) * UNITS_A_SAMPLE) / (rock - open);
      const reach = Math.min(Math.max(share + 0.5, 1), UNITS_A_SAMPLE - 1) | 0;
      points[end++] = originX + x * UNITS_A_SAMPLE - Math.imul(dy, reach);
      points[end++] = originY + y * UNITS_A_SAMPLE + Math.imul(dx, reach);
      if (dy !== 0) {
        const crossing = (y + 1) * STRIDE + x + (dy < 0 ? 1 : 0);
        if (crossed[crossing]) break;
        crossed[crossing] = 1;
      }
      const aheadX = x + dx;
      const aheadY = y + dy;
      if (aheadX < left || aheadX > right || aheadY < top || aheadY > bottom) break;

      const wasDx = dx;
      const diagonal = this.levelAt(aheadX - dy, aheadY + dx);
      if (diagonal >= HALF) {
        rock = diagonal;
        x = aheadX - dy;
        y = aheadY + dx;
        dx = 0 - dy;
        dy = wasDx;
        continue;
      }
      const ahead = this.levelAt(aheadX, aheadY);
      if (ahead < HALF) {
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
    this.ends.push(end);
  }
}
