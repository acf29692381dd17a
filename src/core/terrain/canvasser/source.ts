import type { Survey } from './survey.ts';

export const RED = 0;
export const GREEN = 1;
export const BLUE = 2;
export type Channel = typeof RED | typeof GREEN | typeof BLUE;

/** A rectangle of whole samples. */
export interface SampleArea {
  column: number;
  row: number;
  columns: number;
  rows: number;
}

/** Pixels for a canvasser to read. */
export interface SampleSource {
  readonly width: number;
  readonly height: number;
  /** A pixel's value, from 0 to 1. */
  sample(channel: Channel, column: number, row: number): number;
  /**
   * For sources that are quicker in bulk: writes an area to `out`, with rows `stride` apart. Where the whole area has
   * one value, it may return that and write nothing.
   */
  read?(channel: Channel, area: SampleArea, out: Float32Array, stride: number): number | undefined;
  /** For a source with a sample at each of a cave's, that knows where its edges are. It is good until this source is next read. */
  survey?(chunkColumn: number, chunkRow: number): Survey;
}

/** RGBA bytes, row by row, as in a canvas's ImageData. */
export interface Bitmap {
  data: ArrayLike<number>;
  width: number;
  height: number;
}

export function bitmapSource({ data, width, height }: Bitmap): SampleSource {
  if (!(width >= 1 && height >= 1 && data.length === width * height * 4)) {
    throw new RangeError(`A ${width}x${height} RGBA bitmap cannot be made of ${data.length} bytes.`);
  }
  return { width, height, sample: (channel, column, row) => data[(row * width + column) * 4 + channel]! / 256 };
}
