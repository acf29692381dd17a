import type { Point } from '../../project/schema/shape.ts';
import type { TileGrid } from '../../terrain/grid/cave-map.ts';

// A cell is its place among a grid's tiles. The rim is rock, so an open cell has neighbours all round.

export function cellAt({ width }: TileGrid, [x, y]: Point): number {
  return Math.floor(y) * width + Math.floor(x);
}

export function centreOf({ width }: TileGrid, cell: number): Point {
  return [(cell % width) + 0.5, Math.floor(cell / width) + 0.5];
}

/** The last open cell in a direction. */
export function endOfRun({ tiles }: TileGrid, cell: number, stride: number): number {
  while (tiles[cell + stride] === 0) cell += stride;
  return cell;
}

/** The upright box from a top left cell to a bottom right one. */
export function boxOver(grid: TileGrid, first: number, last: number): Record<'x' | 'y' | 'width' | 'height', number> {
  const [[left, top], [right, bottom]] = [centreOf(grid, first), centreOf(grid, last)];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left + 1, height: bottom - top + 1 };
}

/** A copy in which some more cells are rock. */
export function withShut(grid: TileGrid, cells: number[]): TileGrid {
  const tiles = grid.tiles.slice();
  for (const cell of cells) tiles[cell] = 1;
  return { ...grid, tiles };
}
