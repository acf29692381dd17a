import type { Bitmap } from '../../terrain/canvasser/source.ts';

/** Brightness from 0 to 255, row by row. */
export interface Greys {
  data: Uint8ClampedArray;
  width: number;
  height: number;
}

function greyAt(data: Bitmap['data'], at: number): number {
  return 0.299 * data[at]! + 0.587 * data[at + 1]! + 0.114 * data[at + 2]!;
}

/** The grey for a picture's clear parts: white behind a dark drawing and black behind a light one, so either stands out. */
export function backdropOf({ data }: Bitmap): number {
  let lightness = 0;
  for (let at = 0; at < data.length; at += 4) lightness += (greyAt(data, at) - 127.5) * data[at + 3]!;
  return lightness > 0 ? 0 : 255;
}

export function greysOf(bitmap: Bitmap): Greys {
  const { data, width, height } = bitmap;
  const greys = new Uint8ClampedArray(width * height);
  const backdrop = backdropOf(bitmap);
  for (let pixel = 0, at = 0; pixel < greys.length; pixel++, at += 4) {
    greys[pixel] = backdrop + ((greyAt(data, at) - backdrop) * data[at + 3]!) / 255;
  }
  return { data: greys, width, height };
}

/** How many pixels have each brightness. */
export function greyCounts({ data }: Pick<Greys, 'data'>): Float64Array {
  const counts = new Float64Array(256);
  for (let pixel = 0; pixel < data.length; pixel++) counts[data[pixel]!]!++;
  return counts;
}

/** From 0 to 1: midway between the mean of the dark pixels and the mean of the light ones (Ridler and Calvard). */
export function suggestedThreshold(greys: Greys): number {
  const counts = greyCounts(greys);
  const meanOf = (from: number, to: number): number => {
    const part = counts.subarray(from, to);
    return part.reduce((sum, count, index) => sum + count * (from + index), 0) / part.reduce((a, b) => a + b, 0);
  };
  let threshold = meanOf(0, 256);
  for (let round = 0; round < 32; round++) {
    const split = Math.ceil(threshold);
    threshold = (meanOf(0, split) + meanOf(split, 256)) / 2;
    if (Number.isNaN(threshold)) return 0.5;
  }
  return threshold / 255;
}

/** The indices of the pixels round a picture's edge. */
export function rimOf({ width, height }: Greys): number[] {
  const across = Array.from({ length: width }, (_, x) => [x, (height - 1) * width + x]);
  const down = Array.from({ length: height }, (_, y) => [y * width, (y + 1) * width - 1]);
  return [...across, ...down].flat();
}
