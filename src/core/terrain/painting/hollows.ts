import { hash } from '../../base/hash.ts';
import { clamp } from '../../base/math.ts';

/**
 * A repeating pattern: the distance to the nearest of some scattered points. It gives round hollows that meet in ridges,
 * as water leaves them in limestone. Its slope is the same nearly everywhere, so it can be rough all over and still not
 * be steep enough to cut a piece loose. It is read for every sample of a rough edge, so it is all in whole numbers.
 */
const HOLLOWS_ACROSS = 16;
const TEXELS_A_HOLLOW = 8;
const SIDE = HOLLOWS_ACROSS * TEXELS_A_HOLLOW;
const SIDE_BITS = 31 - Math.clz32(SIDE);

/** A position is a whole number of steps, with the texel in its bits above the lowest 16. The pattern repeats after `PERIOD`. */
export const STEPS_A_HOLLOW = TEXELS_A_HOLLOW << 16;
export const PERIOD = HOLLOWS_ACROSS * STEPS_A_HOLLOW;
/** Values run from minus this to this, and change by `SLOPE` times it across a hollow. */
export const HEIGHT = 127 << 16;
export const SLOPE = 3;
/** Hollows from a point at which the value is 0, and texels from it at which the value stops rising. */
const MIDWAY = 0.42;
const RIM = (MIDWAY + 1 / SLOPE) * TEXELS_A_HOLLOW;

/**
 * A table that never changes once it is filled. Each texel holds the heights at its four corners, so that one read gives
 * all that is blended. From the highest byte: lower right, lower left, upper right, upper left.
 */
const texels = new Int32Array(SIDE * SIDE);
let isReady = false;

/** Fills the table, which a level with no roughness never needs. */
export function prepareHollows(): void {
  if (isReady) return;
  isReady = true;
  const least = new Float64Array(SIDE * SIDE).fill(Infinity);
  for (let hollow = 0; hollow < HOLLOWS_ACROSS ** 2; hollow++) {
    const x = ((hollow % HOLLOWS_ACROSS) + hash(2 * hollow, 0, 0)) * TEXELS_A_HOLLOW;
    const y = (Math.floor(hollow / HOLLOWS_ACROSS) + hash(2 * hollow + 1, 0, 0)) * TEXELS_A_HOLLOW;
    for (let row = Math.ceil(y - RIM); row < y + RIM; row++) {
      for (let column = Math.ceil(x - RIM); column < x + RIM; column++) {
        const at = texelAt(column, row);
        least[at] = Math.min(least[at]!, (column - x) * (column - x) + (row - y) * (row - y));
      }
    }
  }
  for (let at = 0; at < least.length; at++) {
    const height = Math.round(127 * (1 + clamp((Math.sqrt(least[at]!) / TEXELS_A_HOLLOW - MIDWAY) * SLOPE, -1, 1)));
    const column = at % SIDE;
    const row = (at - column) / SIDE;
    texels[at]! |= height;
    texels[texelAt(column - 1, row)]! |= height << 8;
    texels[texelAt(column, row - 1)]! |= height << 16;
    texels[texelAt(column - 1, row - 1)]! |= height << 24;
  }
}

function texelAt(column: number, row: number): number {
  return ((row & (SIDE - 1)) << SIDE_BITS) | (column & (SIDE - 1));
}

/** Blends the corners of a texel by weights out of 256, which scales their bytes up by 16 bits, to the range of `HEIGHT`. */
export function hollowAt(u: number, v: number): number {
  const corners = texels[texelAt(u >> 16, v >> 16)]!;
  const across = (u >> 8) & 255;
  const down = (v >> 8) & 255;
  // One sum blends both rows: the upper in its low 16 bits, and the lower in its high 16.
  const pairs = (Math.imul(corners & 0xff00ff, 256 - across) + Math.imul((corners >> 8) & 0xff00ff, across)) | 0;
  return (Math.imul(pairs & 0xffff, 256 - down) + Math.imul(pairs >>> 16, down) - HEIGHT) | 0;
}
