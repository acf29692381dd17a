import { hash } from '../hash.ts';
import { clamp } from '../math.ts';

/**
 * A repeating pattern: the distance to the nearest of some scattered points. It gives round hollows that meet in ridges,
 * as water leaves them in limestone. Its slope is the same nearly everywhere, so it can be rough all over and still not
 * be steep enough to cut a piece loose. It is read for every sample of a rough edge, so it is all in whole numbers.
 */
const HOLLOWS_ACROSS = 16;
const TEXELS_A_HOLLOW = 8;
const SIDE = HOLLOWS_ACROSS * TEXELS_A_HOLLOW;
/** The first row and column come again at the end, for blending. */
const STRIDE = SIDE + 1;

/** Positions are in these units, and the pattern repeats after `PERIOD` of them. */
export const UNITS_A_HOLLOW = TEXELS_A_HOLLOW << 16;
export const PERIOD = HOLLOWS_ACROSS * UNITS_A_HOLLOW;
/** Values run from minus this to this, and change by `SLOPE` times it across a hollow. */
export const HEIGHT = 1 << 14;
export const SLOPE = 3;

const texels = new Int16Array(STRIDE * STRIDE);
let isReady = false;

export function prepareHollows(): void {
  if (isReady) return;
  isReady = true;
  const scatter = Float64Array.from({ length: 2 * HOLLOWS_ACROSS ** 2 }, (_, index) => hash(index, 0, 0));
  for (let texel = 0; texel < texels.length; texel++) {
    const x = (texel % STRIDE) / TEXELS_A_HOLLOW;
    const y = Math.floor(texel / STRIDE) / TEXELS_A_HOLLOW;
    let least = Infinity;
    for (let row = (y | 0) - 1; row <= y + 1; row++) {
      for (let column = (x | 0) - 1; column <= x + 1; column++) {
        const at = 2 * ((row & (HOLLOWS_ACROSS - 1)) * HOLLOWS_ACROSS + (column & (HOLLOWS_ACROSS - 1)));
        const dx = column + scatter[at]! - x;
        const dy = row + scatter[at + 1]! - y;
        least = Math.min(least, dx * dx + dy * dy);
      }
    }
    texels[texel] = HEIGHT * clamp((Math.sqrt(least) - 0.42) * SLOPE, -1, 1);
  }
}

export function hollowAt(u: number, v: number): number {
  const at = ((v >> 16) & (SIDE - 1)) * STRIDE + ((u >> 16) & (SIDE - 1));
  const across = (u >> 8) & 255;
  const upper = texels[at]! + (((texels[at + 1]! - texels[at]!) * across) >> 8);
  const lower = texels[at + STRIDE]! + (((texels[at + STRIDE + 1]! - texels[at + STRIDE]!) * across) >> 8);
  return upper + (((lower - upper) * ((v >> 8) & 255)) >> 8);
}
