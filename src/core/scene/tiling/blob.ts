/** The eight neighbours, clockwise from the top. Neighbour i is bit i of a mask, which is also Tiled's `wangid` order. */
export const NEIGHBOURS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

export const SURROUNDED = 255;
export const SIDES = 0b01010101;
export const CORNERS = 0b10101010;

/** A corner counts only when both sides next to it do. */
export function blobMask(neighbours: number): number {
  const sides = neighbours & SIDES;
  return sides | (neighbours & (sides << 1) & ((sides >> 1) | (sides << 7)));
}

/** The 47 masks that differ, in rising order. */
export const BLOB_MASKS: readonly number[] = Array.from({ length: 256 }, (_, mask) => mask).filter(
  (mask) => blobMask(mask) === mask,
);
