import type { Bounds } from '../../base/bounds.ts';

// A cell of a tile layer is 32 bits, and 0 when it has no tile:
//
//   31  30  29  28  27 ...... 20  19 ............ 0
//   X   Y   D   B   sheet         1 + tile
//
// The sheet is an index into the layer's own sheets. The flips are Tiled's: the diagonal one swaps x and y, and comes
// first, so a quarter turn clockwise is FLIP_DIAGONAL | FLIP_X.

export const FLIP_X = 1 << 31;
export const FLIP_Y = 1 << 30;
export const FLIP_DIAGONAL = 1 << 29;
export const FLIPS = FLIP_X | FLIP_Y | FLIP_DIAGONAL;
/** B: a solid cell whose collision is also a gate of the scene's. A format that has bodies leaves it to that one. */
export const OWN_BODY = 1 << 28;

const TILE_BITS = 20;
export const MOST_SHEETS = 256;

export function tileCell(tile: number, sheet = 0, flips = 0): number {
  return (flips | (sheet << TILE_BITS) | (tile + 1)) >>> 0;
}

export function tileOf(cell: number): number {
  return (cell & ((1 << TILE_BITS) - 1)) - 1;
}

export function sheetOf(cell: number): number {
  return (cell >> TILE_BITS) & 0xff;
}

/** An area's cells, row by row. */
export function cellsFrom(
  { minX, minY, maxX, maxY }: Bounds,
  cellAt: (column: number, row: number) => number,
): Uint32Array {
  const cells = new Uint32Array((maxX - minX) * (maxY - minY));
  for (let row = minY, at = 0; row < maxY; row++) {
    for (let column = minX; column < maxX; column++) cells[at++] = cellAt(column, row);
  }
  return cells;
}
