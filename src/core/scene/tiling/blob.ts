import type { TileGrid } from '../../terrain/grid/cave-map.ts';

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

/** A corner counts only when both sides next to it do. */
export function blobMask(neighbours: number): number {
  const sides = neighbours & 0b01010101;
  return sides | (neighbours & (sides << 1) & ((sides >> 1) | (sides << 7)));
}

/** The 47 masks that differ, in rising order. */
export const BLOB_MASKS: readonly number[] = Array.from({ length: 256 }, (_, mask) => mask).filter(
  (mask) => blobMask(mask) === mask,
);

/** Which neighbours are rock. So is everything outside the level. */
export function rockAround({ width, height, tiles }: TileGrid, column: number, row: number): number {
  if (column > 0 && row > 0 && column < width - 1 && row < height - 1) {
    const at = row * width + column;
    const above = at - width;
    const below = at + width;
    const east = tiles[above]! | (tiles[above + 1]! << 1) | (tiles[at + 1]! << 2) | (tiles[below + 1]! << 3);
    const west = tiles[below]! | (tiles[below - 1]! << 1) | (tiles[at - 1]! << 2) | (tiles[above - 1]! << 3);
    return east | (west << 4);
  }
  return NEIGHBOURS.reduce((mask, [dx, dy], bit) => {
    const x = column + dx;
    const y = row + dy;
    return mask | ((x < 0 || y < 0 || x >= width || y >= height ? 1 : tiles[y * width + x]!) << bit);
  }, 0);
}
