import { clamp } from '../../base/math.ts';
import { CHUNK, CHUNK_SAMPLES, SAMPLES_A_CELL } from '../grid/lattice.ts';

/** Cells along a survey's side: see the drawing in lattice.ts. */
export const SURVEY_SIDE = CHUNK + 1;
export const SURVEY_CELLS = SURVEY_SIDE * SURVEY_SIDE;

/** A sample is a signed distance in 16 bits: 0 at `BAND` into open ground, `HALF` on the edge, `FULL` at `BAND` into rock. */
export const FULL = 0xffff;
export const HALF = 0x8000;

/** Samples lie row by row, with a spare cell above and to the left, where tracing puts the rock outside the level. */
export const STRIDE = (SURVEY_SIDE + 1) * SAMPLES_A_CELL;
export const SURVEY_SAMPLES = STRIDE * STRIDE;

/** For a sample counted from the chunk's first. */
export function sampleIndex(column: number, row: number): number {
  return (Math.imul(row + SAMPLES_A_CELL, STRIDE) + column + SAMPLES_A_CELL) | 0;
}

/** A hint: the cell's tile is rock. */
export const ROCKY = 1;
/** A hint: an edge may pass through the cell. Without it, the cell's samples are all 0 or all `FULL`. */
export const EDGED = 2;
/** A hint that is set only once the samples have been read: the cell's may differ. */
export const VARIED = 4;

/** One chunk of a mask, with hints of where its edges are, so that the rest of it need not be looked at. */
export interface Survey {
  /** All rock or all open. */
  readonly isPlain: boolean;
  /** For each cell, row by row. */
  readonly hints: Uint8Array;
  /** Each is at its `sampleIndex`. They cost more than the hints, so they are worked out at the first call. */
  samples(): Uint16Array;
}

/** Surveys one chunk after another into the same buffers, so each answer is good until its next call. */
export type Surveyor = (chunkColumn: number, chunkRow: number) => Survey;

/** For a function of cells that could have an edge anywhere. */
export function blindSurvey(chunkColumn: number, chunkRow: number, valueAt: (x: number, y: number) => number): Survey {
  const cellAt = (chunk: number, sample: number): number => chunk * CHUNK + (sample + 0.5) / SAMPLES_A_CELL;
  const samples = new Uint16Array(SURVEY_SAMPLES);
  for (let row = 0; row <= CHUNK_SAMPLES; row++) {
    for (let column = 0; column <= CHUNK_SAMPLES; column++) {
      const value = valueAt(cellAt(chunkColumn, column), cellAt(chunkRow, row));
      samples[sampleIndex(column, row)] = clamp(value * 2 * HALF, 0, FULL);
    }
  }
  return { isPlain: false, hints: new Uint8Array(SURVEY_CELLS).fill(EDGED | VARIED), samples: () => samples };
}
