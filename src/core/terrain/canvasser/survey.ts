import { clamp } from '../../base/math.ts';
import { CHUNK, SAMPLES_A_CELL } from '../grid/lattice.ts';

/** A survey covers a chunk and one more cell to its right and below, where its outlines meet the next chunk's. */
export const SURVEY_SIDE = CHUNK + 1;
export const SURVEY_CELLS = SURVEY_SIDE * SURVEY_SIDE;

/** A level is a channel's value as a whole number, from 0 to this. `HALF` or more is rock. */
export const FULL = 0xffff;
export const HALF = 0x8000;

/** Levels lie row by row, with a spare cell above and to the left. */
export const STRIDE = (SURVEY_SIDE + 1) * SAMPLES_A_CELL;
export const LEVEL_COUNT = STRIDE * STRIDE;

/** For a sample counted from the chunk's first. */
export function levelIndex(column: number, row: number): number {
  return (Math.imul(row + SAMPLES_A_CELL, STRIDE) + column + SAMPLES_A_CELL) | 0;
}

/** Hints: the cell's tile is rock; an edge may pass through it; its levels may differ, which is known once they are read. */
export const ROCKY = 1;
export const EDGED = 2;
export const VARIED = 4;

/** One chunk of the rock channel, with hints of where its edges are. */
export interface Survey {
  /** All rock or all open. */
  readonly isPlain: boolean;
  /** For each cell, row by row. */
  readonly hints: Uint8Array;
  /** Each sample is at its `levelIndex`. */
  levels(): Uint16Array;
}

const ANYWHERE = new Uint8Array(SURVEY_CELLS).fill(EDGED | VARIED);

/** For a function of cells that could have an edge anywhere. */
export function blindSurvey(chunkColumn: number, chunkRow: number, valueAt: (x: number, y: number) => number): Survey {
  const cellAt = (chunk: number, sample: number): number => chunk * CHUNK + (sample + 0.5) / SAMPLES_A_CELL;
  const levels = new Uint16Array(LEVEL_COUNT);
  for (let row = 0; row <= CHUNK * SAMPLES_A_CELL; row++) {
    for (let column = 0; column <= CHUNK * SAMPLES_A_CELL; column++) {
      const value = valueAt(cellAt(chunkColumn, column), cellAt(chunkRow, row));
      levels[levelIndex(column, row)] = clamp(value * 2 * HALF, 0, FULL);
    }
  }
  return { isPlain: false, hints: ANYWHERE, levels: () => levels };
}
