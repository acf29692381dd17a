import type { Canvasser } from '../canvasser/canvasser.ts';
import { RED } from '../canvasser/source.ts';
import { clamp } from '../math.ts';
import { CHUNK, ROCK_LEVEL, SAMPLES_A_CELL } from '../painting/lattice.ts';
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

/**
 * Marching squares over one chunk at a time. A chunk owns the squares to the right of and below its samples, and at
 * the level's edge also those that reach into the rock outside. Where samples touch only at a corner, the rock is joined.
 */
export class ChunkTracer {
  private readonly canvasser: Canvasser;
  private readonly size: Size;
  private readonly values = new Float32Array(STRIDE * STRIDE);
  private readonly ownValues = this.values.subarray(STRIDE + 1);
  /** Marks each crossing between a sample and the one to its right that has been traced. */
  private readonly crossed = new Uint8Array(STRIDE * STRIDE);
  /** Each square holds at most two pieces, of two points. */
  private readonly points = new Int32Array(8 * STRIDE * STRIDE);
  private pointsEnd = 0;
  /** The first and last samples in use, and the position in units of sample 0, 0. */
  private left = 0;
  private top = 0;
  private right = 0;
  private bottom = 0;
  private originX = 0;
  private originY = 0;

  constructor(canvasser: Canvasser, size: Size) {
    this.canvasser = canvasser;
    this.size = size;
  }

  trace(chunkColumn: number, chunkRow: number): TracedChunk {
    const plain = this.load(chunkColumn * SIDE, chunkRow * SIDE);
    if (plain) return plain;
    const { values, crossed, left, top, right, bottom } = this;
    const ends: number[] = [];
    crossed.fill(0);
    this.pointsEnd = 0;

    for (let x = left; x < right; x++) {
      if (this.isRock(x + 1, top) && !this.isRock(x, top)) ends.push(this.follow(x + 1, top, 0, 1));
      if (this.isRock(x, bottom) && !this.isRock(x + 1, bottom)) ends.push(this.follow(x, bottom, 0, -1));
    }
    for (let y = top; y < bottom; y++) {
      if (this.isRock(left, y) && !this.isRock(left, y + 1)) ends.push(this.follow(left, y, 1, 0));
      if (this.isRock(right, y + 1) && !this.isRock(right, y)) ends.push(this.follow(right, y + 1, -1, 0));
    }
    // What is left are whole rings, and each has a place where a row leaves the rock.
    for (let y = top + 1; y < bottom; y++) {
      for (let at = y * STRIDE + left, last = y * STRIDE + right; at < last; at++) {
        if (values[at]! < ROCK_LEVEL || values[at + 1]! >= ROCK_LEVEL || crossed[at]) continue;
        ends.push(this.follow(at - y * STRIDE, y, 0, -1));
      }
    }

    const points = this.points.slice(0, this.pointsEnd);
    return {
      fragments: ends.map((end, index) => ({ points, start: index === 0 ? 0 : ends[index - 1]!, end })),
      startsInRock: this.isRock(1, 1),
    };
  }

  /** Reads the chunk's samples, unless it turns out to have no edge. */
  private load(column: number, row: number): TracedChunk | undefined {
    const columns = Math.min(SIDE + 1, this.size.width * SAMPLES_A_CELL - column);
    const rows = Math.min(SIDE + 1, this.size.height * SAMPLES_A_CELL - row);
    const plain = this.canvasser.getGrid(RED, SAMPLES_A_CELL, { column, row, columns, rows }, this.ownValues, STRIDE);
    if (plain !== undefined) {
      if (plain >= ROCK_LEVEL) return PLAIN_ROCK;
      if (column > 0 && row > 0 && columns > SIDE && rows > SIDE) return PLAIN_OPEN;
      this.values.fill(plain);
    }
    this.left = column === 0 ? 0 : 1;
    this.top = row === 0 ? 0 : 1;
    this.right = Math.min(columns, SIDE) + 1;
    this.bottom = Math.min(rows, SIDE) + 1;
    this.originX = (column - 0.5) * UNITS_A_SAMPLE;
    this.originY = (row - 0.5) * UNITS_A_SAMPLE;
    if (column === 0) this.sealEdge(0, STRIDE, 1);
    if (columns <= SIDE) this.sealEdge(this.right, STRIDE, -1);
    if (row === 0) this.sealEdge(0, 1, STRIDE);
    if (rows <= SIDE) this.sealEdge(this.bottom * STRIDE, 1, -STRIDE);
    return undefined;
  }

  /** Makes a line of samples outside the level rock, so that outlines close on its edge, or where they would have anyway. */
  private sealEdge(first: number, along: number, inward: number): void {
    const { values } = this;
    for (let count = 0, at = first; count < STRIDE; count++, at += along) {
      const inner = values[at + inward]!;
      values[at] = inner >= ROCK_LEVEL ? 1 : Math.max(2 * ROCK_LEVEL - inner, 2 * inner - values[at + 2 * inward]!);
    }
  }

  private isRock(x: number, y: number): boolean {
    return this.values[y * STRIDE + x]! >= ROCK_LEVEL;
  }

  /** Walks in the direction (dx, dy) with the rock sample (x, y) on the left, until the outline leaves the chunk or closes. */
  private follow(x: number, y: number, dx: number, dy: number): number {
    const { values, crossed, points, left, top, right, bottom, originX, originY } = this;
    let end = this.pointsEnd;
    for (;;) {
      const rock = y * STRIDE + x;
      const open = rock + dx * STRIDE - dy;
      // Keeping off the samples themselves is what stops outlines from touching.
      const share = (values[rock]! - ROCK_LEVEL) / (values[rock]! - values[open]!);
      const reach = clamp((share * UNITS_A_SAMPLE + 0.5) | 0, 1, UNITS_A_SAMPLE - 1);
      points[end++] = originX + x * UNITS_A_SAMPLE - dy * reach;
      points[end++] = originY + y * UNITS_A_SAMPLE + dx * reach;
      if (dy !== 0) {
        const crossing = dy < 0 ? rock : open;
        if (crossed[crossing]) break;
        crossed[crossing] = 1;
      }
      if (x + dx < left || x + dx > right || y + dy < top || y + dy > bottom) break;

      const ahead = dy * STRIDE + dx;
      const wasDx = dx;
      if (values[open + ahead]! >= ROCK_LEVEL) {
        x += dx - dy;
        y += dy + dx;
        dx = 0 - dy;
        dy = wasDx;
      } else if (values[rock + ahead]! < ROCK_LEVEL) {
        dx = dy;
        dy = 0 - wasDx;
      } else {
        x += dx;
        y += dy;
      }
    }
    return (this.pointsEnd = end);
  }
}
