import { drawingToRaster, rectangle } from '../../generators/kit/drawing.ts';
import { cellsFrom, tileOf } from '../layers/cells.ts';
import type { Scene, SceneLayer } from '../layers/scene.ts';
import type { CellKind, TileSheet } from '../layers/tile-sheet.ts';

export const TILE_SIZE = 16;

export type ModelScene = Omit<Scene, 'id' | 'name'>;

export interface DrawnTile {
  kind: number;
  /** Rectangles in the tile's pixels, from the bottom up. */
  patches: [color: string, x: number, y: number, width: number, height: number][];
}

/** The tiles in one row. */
export function drawSheet(id: string, name: string, kinds: CellKind[], tiles: DrawnTile[]): TileSheet {
  const fills = tiles.flatMap(({ patches }, index) =>
    patches.map(([color, x, y, width, height]) => ({
      color,
      polygons: [rectangle(index * TILE_SIZE + x, y, width, height)],
    })),
  );
  const image = drawingToRaster({ width: tiles.length * TILE_SIZE, height: TILE_SIZE, pixelArt: true, fills });
  return {
    id,
    name,
    tileSize: TILE_SIZE,
    columns: tiles.length,
    image,
    kinds,
    tiles: tiles.map(({ kind }) => ({ kind })),
  };
}

/** Tiles of one sheet, and the grid of their kinds. `allCells` gives every cell of a scene `width` across. */
export function sheetLayers(
  shared: { name: string; hidden?: boolean },
  sheet: TileSheet,
  width: number,
  allCells: () => ArrayLike<number>,
): SceneLayer[] {
  const kindOf = (cell: number): number => sheet.tiles[tileOf(cell)]?.kind ?? 0;
  return [
    { ...shared, kind: 'grid', kinds: sheet.kinds, cells: () => Uint8Array.from(allCells(), kindOf) },
    {
      ...shared,
      kind: 'tiles',
      collides: true,
      sheets: () => [sheet],
      cellsIn(area) {
        const cells = allCells();
        return cellsFrom(area, (column, row) => cells[row * width + column]!);
      },
    },
  ];
}
