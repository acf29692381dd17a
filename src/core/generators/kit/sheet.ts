import type { TileKind, TileSheet } from '../../base/tile-sheet.ts';
import { drawingToRaster, rectangle } from './drawing.ts';

export const TILE_SIZE = 16;

export interface DrawnTile {
  kind: number;
  /** Rectangles in the tile's pixels, from the bottom up. */
  patches: [color: string, x: number, y: number, width: number, height: number][];
}

/** The tiles in one row. */
export function drawSheet(id: string, name: string, kinds: TileKind[], tiles: DrawnTile[]): TileSheet {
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
