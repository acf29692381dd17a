import { piecesOf, sizeOf, type Mask } from './areas.ts';
import type { Greys } from './greys.ts';
import { inkOf, LINE_THRESHOLD } from './outlines.ts';

/** Hatching has at least this many gaps along the picture's longer side, were it hatched all over. */
const LEAST_GAPS = 40;
/** The gaps in hatching are at least this share of the picture, and so is the floor. */
const LEAST_SHARE = 0.03;
/** A blank with at least this share of its border on ink has a wall round it. */
const WALLED = 0.75;

/** The median length of the blank runs between two strokes, across and down. In a hatched picture, most are its gaps. */
function usualGap({ width, height }: Greys, ink: Mask): number {
  const gaps: number[] = [];
  const scan = (first: number, step: number, length: number): void => {
    for (let at = 0, stroke = -1; at < length; at++) {
      if (!ink[first + at * step]) continue;
      if (stroke >= 0 && at > stroke + 1) gaps.push(at - stroke - 1);
      stroke = at;
    }
  };
  for (let y = 0; y < height; y++) scan(y * width, 1, width);
  for (let x = 0; x < width; x++) scan(x, width, height);
  return Uint32Array.from(gaps).sort()[gaps.length >> 1] ?? Infinity;
}

/** The mask, and all that is within `radius` pixels of it each way. */
function grown({ width, height }: Greys, mask: Mask, radius: number): Mask {
  const result = new Uint8Array(mask.length);
  const spread = (from: Mask, first: number, step: number, length: number): void => {
    for (let at = 0, last = -Infinity; at < length + radius; at++) {
      if (at < length && from[first + at * step]) last = at;
      if (at >= radius) result[first + (at - radius) * step] = at - last <= 2 * radius ? 1 : 0;
    }
  };
  for (let y = 0; y < height; y++) spread(mask, y * width, 1, width);
  for (let x = 0; x < width; x++) spread(result, x, width, height);
  return result;
}

/** The blank parts that are clearly wider than the gaps between strokes. */
function wideBlanks(greys: Greys, ink: Mask, gap: number): Mask {
  const radius = Math.min(gap + 1, Math.max(greys.width, greys.height));
  const farFromInk = grown(greys, ink, radius).map((pixel) => 1 - pixel);
  return grown(greys, farFromInk, radius);
}

/** The share of a blank's border that is ink. It is high along a wall's line, and low along the ends of strokes. */
function walledShare({ width }: Greys, ink: Mask, blanks: Mask, piece: number[]): number {
  let [border, walled] = [0, 0];
  const steps = [-width, width, -1, 1];
  for (const pixel of piece) {
    for (const step of steps) {
      if (blanks[pixel + step] !== 0 || Math.abs(((pixel + step) % width) - (pixel % width)) > 1) continue;
      border++;
      walled += ink[pixel + step]!;
    }
  }
  return walled / Math.max(1, border);
}

/**
 * White on the floor of a map whose rock is hatched, and black elsewhere. Where walls are drawn as lines, a blank that
 * has none is rock that was left unhatched, such as the margin.
 */
export function fillHatching(greys: Greys, threshold: number): Greys {
  const ink = inkOf(greys, threshold);
  const blanks = wideBlanks(greys, ink, usualGap(greys, ink));
  const pieces = [...piecesOf(greys, blanks)];
  const walled = pieces.filter((piece) => walledShare(greys, ink, blanks, piece) >= WALLED);
  const hasWalls = walled.reduce((sum, { length }) => sum + length, 0) >= LEAST_SHARE * ink.length;
  const data = new Uint8ClampedArray(ink.length);
  for (const piece of hasWalls ? walled : pieces) for (const pixel of piece) data[pixel] = 255;
  return { ...greys, data };
}

/** Whether a good part of the picture is close strokes, with floor among them. */
export function isHatched(greys: Greys): boolean {
  const ink = inkOf(greys, LINE_THRESHOLD);
  const gap = usualGap(greys, ink);
  if ((gap + 1) * LEAST_GAPS > Math.max(greys.width, greys.height)) return false;
  const blanks = wideBlanks(greys, ink, gap);
  const between = ink.length - sizeOf(ink) - sizeOf(blanks);
  return Math.min(between, sizeOf(blanks)) >= LEAST_SHARE * ink.length;
}
