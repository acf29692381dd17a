import type { Greys } from './greys.ts';

/** Visits every pixel joined to `starts` that `enter` accepts. It must accept a pixel only once. */
export function flood({ width, data }: Greys, starts: number[], enter: (pixel: number) => boolean): void {
  const waiting = starts.filter(enter);
  const reach = (pixel: number): unknown => enter(pixel) && waiting.push(pixel);
  for (let pixel = waiting.pop(); pixel !== undefined; pixel = waiting.pop()) {
    if (pixel >= width) reach(pixel - width);
    if (pixel + width < data.length) reach(pixel + width);
    if (pixel % width > 0) reach(pixel - 1);
    if ((pixel + 1) % width > 0) reach(pixel + 1);
  }
}

/** 1 for each pixel that is in it, and 0 for the others. */
export type Mask = Uint8Array;

export function sizeOf(mask: Mask): number {
  return mask.reduce((sum, pixel) => sum + pixel, 0);
}

/** The pixels of each part of a mask that is joined to no other. */
export function* piecesOf(greys: Greys, mask: Mask): Generator<number[]> {
  const rest = mask.slice();
  for (let first = rest.indexOf(1); first >= 0; first = rest.indexOf(1, first)) {
    const piece: number[] = [];
    flood(greys, [first], (pixel) => {
      if (!rest[pixel]) return false;
      rest[pixel] = 0;
      piece.push(pixel);
      return true;
    });
    yield piece;
  }
}
