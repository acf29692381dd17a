import { clamp } from '../math.ts';
import { CHUNK, SAMPLES_A_CELL } from '../painting/lattice.ts';

/** A survey covers a chunk and one more cell to its right and below, where its outlines meet the next chunk's. */
export const SURVEY_SIDE = CHUNK + 1;

/** A level is a channel's value as a whole number, from 0 to this. Half of it or more is rock. */
export const FULL = 0x10000;
export const HALF = FULL / 2;

/** Hints: the cell is rock at its centre; an edge may pass through it; it may hold a whole ring, too small to touch a centre. */
export const ROCKY = 1;
export const EDGED = 2;
export const INTRICATE = 4;

/** Tells a tracer where to look, so that it reads little more than the samples along the outlines. */
export interface Survey {
  /** All rock or all open. */
  readonly isPlain: boolean;
  /** For each cell, row by row. */
  readonly hints: Uint8Array;
  /** At a sample, counted from the chunk's first. 0 and FULL promise that no edge is nearer than the next sample. */
  levelAt(column: number, row: number): number;
}

const ANYWHERE = new Uint8Array(SURVEY_SIDE * SURVEY_SIDE).fill(EDGED | INTRICATE);

/** For a function of cells that could have an edge anywhere. */
export function blindSurvey(chunkColumn: number, chunkRow: number, valueAt: (x: number, y: number) => number): Survey {
  const cellAt = (chunk: number, sample: number): number => chunk * CHUNK + (sample + 0.5) / SAMPLES_A_CELL;
  return {
    isPlain: false,
    hints: ANYWHERE,
    levelAt: (column, row) =>
      clamp(Math.floor(valueAt(cellAt(chunkColumn, column), cellAt(chunkRow, row)) * FULL), 1, FULL - 1),
  };
}
