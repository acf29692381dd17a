import type { Bounds } from '../../base/bounds.ts';
import { reorientFace } from '../../generators/placing/poses.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { Sheet, TileAddress } from '../../project/schema/sheet.ts';
import type { HandTile } from '../../project/schema/tileset.ts';
import type { FlipWay } from '../objects/object-kind.ts';

/** What a hand tile shows. */
export type Face = Pick<HandTile, 'sheet' | 'tile' | 'flipX' | 'flipY' | 'flipDiagonal'>;

/** What the Tile tool paints with. */
export interface Stamp {
  /** The faces of each place, from the bottom up. A place with none leaves its cell alone. */
  rows: Face[][][];
  /** Cells from one place to the next, which is more than one for large tiles. */
  step: Point;
}

/** A flip, or a quarter turn. */
export type Reorientation = FlipWay | 'left' | 'right';

const UPRIGHT = { flipX: false, flipY: false, flipDiagonal: false };

/** A hand tile with this face keeps its cell empty. */
export const BARE: Face = UPRIGHT;

export function faceOf({ sheet, tile, flipX, flipY, flipDiagonal }: Face): Face {
  return { sheet, tile, flipX, flipY, flipDiagonal };
}

export function reorientStamp({ rows, step }: Stamp, way: Reorientation): Stamp {
  const isTurn = way === 'left' || way === 'right';
  const swapped = isTurn ? rows[0]!.map((_, column) => rows.map((row) => row[column]!)) : rows;
  const arranged =
    way === 'horizontally' || way === 'right' ? swapped.map((row) => row.toReversed()) : swapped.toReversed();
  return {
    rows: arranged.map((row) => row.map((faces) => faces.map((face) => reorientFace(face, way)))),
    step: isTurn ? [step[1], step[0]] : step,
  };
}

/** The tiles of a block of a sheet, row by row. Its bounds are in columns and rows. */
export function tilesOfBlock({ minX, minY, maxX, maxY }: Bounds): TileAddress[][] {
  return Array.from({ length: maxY - minY }, (_, row) =>
    Array.from({ length: maxX - minX }, (_, column): TileAddress => [minX + column, minY + row]),
  );
}

export function stampOfBlock(sheet: Pick<Sheet, 'id' | 'tileWidth' | 'tileHeight' | 'cellSize'>, block: Bounds): Stamp {
  const rows = tilesOfBlock(block).map((row) => row.map((tile) => [{ sheet: sheet.id, tile, ...UPRIGHT }]));
  const cells = (pixels: number): number => Math.max(1, Math.round(pixels / sheet.cellSize));
  return { rows, step: [cells(sheet.tileWidth), cells(sheet.tileHeight)] };
}

/** In cells. */
export function stampSize({ rows, step }: Stamp): Point {
  return [rows[0]!.length * step[0], rows.length * step[1]];
}

const NO_FACES: Face[] = [];

/** What a cell gets from a stamp that repeats without end from its top left. A large tile is in its bottom left cell. */
export function facesAt({ rows, step }: Stamp, right: number, down: number): Face[] {
  const [column, row] = [right / step[0], (down + 1) / step[1] - 1];
  if (!Number.isInteger(column) || !Number.isInteger(row)) return NO_FACES;
  return rows.at(row % rows.length)!.at(column % rows[0]!.length)!;
}
