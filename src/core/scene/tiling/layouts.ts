import type { Terrain } from '../../project/schema/tileset.ts';

export const FLOOR = -1;
export const UNUSED = -2;

/** Where a tileset's picture keeps each tile. */
export interface TilesetLayout {
  id: string;
  name: string;
  columns: number;
  rows: number;
  /**
   * What a mask tells. `blob`: the neighbours that a rock tile joins. `sides`: the same, with no inner corners drawn.
   * `quarters`: as `blob`, and a tile that is missing is pieced together from quarters of others.
   * `corners`: which of the tile's own corners are rock, so that tiles sit half a cell off the grid.
   */
  joins: Terrain['mode'];
  /** Row by row: a mask (see `NEIGHBOURS`), FLOOR, or less for a cell that is not used. */
  cells: readonly number[];
}

export function layout(id: string, name: string, joins: TilesetLayout['joins'], rows: number[][]): TilesetLayout {
  return { id, name, joins, columns: rows[0]!.length, rows: rows.length, cells: rows.flat() };
}

/** The first is the layout of Karst's template. */
export const TILESET_LAYOUTS: readonly TilesetLayout[] = [
  layout('blob-12x4', '47 tiles, 12 by 4', 'blob', [
    [16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112],
    [17, 21, 85, 81, 29, 127, 253, 113, 31, 119, FLOOR, 245],
    [1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241],
    [0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193],
  ]),
  layout('blob-11x5', '47 tiles, 11 by 5', 'blob', [
    [28, 124, 112, 16, 20, 116, 92, 80, 84, 221, FLOOR],
    [31, 255, 241, 17, 23, 247, 223, 209, 215, 119, UNUSED],
    [7, 199, 193, 1, 29, 253, 127, 113, 125, 93, 117],
    [4, 68, 64, 0, 5, 197, 71, 65, 69, 87, 213],
    [UNUSED, UNUSED, UNUSED, UNUSED, 21, 245, 95, 81, 85, UNUSED, UNUSED],
  ]),
  layout('blob-8x6', '47 tiles, 8 by 6', 'blob', [
    [20, 68, 92, 112, 28, 124, 116, 80],
    [21, 84, 87, 221, 127, 255, 241, 17],
    [29, 117, 85, 95, 247, 215, 209, 1],
    [23, 213, 81, 31, 253, 125, 113, 16],
    [5, 69, 93, 119, 223, 255, 245, 65],
    [0, 4, 71, 193, 7, 199, 197, 64],
  ]),
  layout('blob-7x7', '47 tiles, 7 by 7', 'blob', [
    [0, 4, 92, 124, 116, 80, 0],
    [16, 20, 87, 223, 241, 21, 64],
    [29, 117, 85, 71, 221, 125, 112],
    [31, 253, 113, 28, 127, 247, 209],
    [23, 199, 213, 95, 255, 245, 81],
    [5, 84, 93, 119, 215, 193, 17],
    [0, 1, 7, 197, 69, 68, 65],
  ]),
  layout('sides-block', '16 tiles, block at the top left', 'sides', [
    [28, 124, 112, 16],
    [31, 255, 241, 17],
    [7, 199, 193, 1],
    [4, 68, 64, 0],
  ]),
  layout('sides-strip', '16 tiles, block at the top right', 'sides', [
    [16, 28, 124, 112],
    [17, 31, 255, 241],
    [1, 7, 199, 193],
    [0, 4, 68, 64],
  ]),
  layout('corners', '16 tiles, by corners', 'corners', [
    [32, 10, 168, 40],
    [136, 42, 170, 162],
    [2, 130, 138, 160],
    [0, 8, 34, 128],
  ]),
];
