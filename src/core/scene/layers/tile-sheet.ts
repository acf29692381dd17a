import { createRaster, type Raster } from '../../base/raster.ts';
import type { Behaviour } from '../../project/schema/material.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { TileProperty } from '../../project/schema/sheet.ts';
import type { Frame } from './frames.ts';

/** What a cell or a tile is to a game. */
export interface CellKind {
  name: string;
  /** #rrggbb */
  color: string;
  solid: boolean;
  /** Only a material has these. */
  behaviour?: Behaviour;
  needs?: string;
}

/** The kind of a tile that says nothing of its cell. */
export const NO_KIND = -1;

export interface SheetTile {
  /** An index into the sheet's kinds, or NO_KIND. */
  kind: number;
  /** For auto-tiled terrain, the blob mask of the neighbours that the tile joins. */
  terrainMask?: number;
  /** Its own collision: polygons, in pixels from its top left. */
  shape?: Point[][];
  frames?: Frame<number>[];
  type?: string;
  properties?: TileProperty[];
}

/** Square tiles, numbered row by row, in one picture. */
export interface TileSheet {
  /** Sheets that differ in anything but tile size have different ids. */
  id: string;
  name: string;
  /** Its tiles were drawn for one scene, and change with it. */
  ofOneScene?: true;
  tileSize: number;
  /** As many as fit across the picture. */
  columns: number;
  /** Pixels before the first column and row. */
  margin?: number;
  /** Pixels between tiles. */
  spacing?: number;
  image: Raster;
  kinds: readonly CellKind[];
  tiles: readonly SheetTile[];
}

/** The pixel at the top left of a tile. */
export function tileOrigin(
  { columns, tileSize, margin = 0, spacing = 0 }: Pick<TileSheet, 'columns' | 'tileSize' | 'margin' | 'spacing'>,
  tile: number,
): [x: number, y: number] {
  const pitch = tileSize + spacing;
  return [margin + (tile % columns) * pitch, margin + Math.floor(tile / columns) * pitch];
}

/** Pictures of one size, row by row in one picture. */
export function packTiles(pictures: readonly Raster[], columns: number): Raster {
  const tileSize = pictures[0]!.width;
  const image = createRaster(columns * tileSize, Math.ceil(pictures.length / columns) * tileSize);
  pictures.forEach(({ data }, tile) => {
    const [left, top] = tileOrigin({ columns, tileSize }, tile);
    for (let y = 0; y < tileSize; y++) {
      image.data.set(data.subarray(y * tileSize * 4, (y + 1) * tileSize * 4), ((top + y) * image.width + left) * 4);
    }
  });
  return image;
}

/** The sheet with each tile flipped diagonally where it lies. */
export function turnedSheet(sheet: TileSheet): TileSheet {
  const { width, height, data } = sheet.image;
  const image = createRaster(width, height);
  sheet.tiles.forEach((_, tile) => {
    const [left, top] = tileOrigin(sheet, tile);
    for (let y = 0; y < sheet.tileSize; y++) {
      for (let x = 0; x < sheet.tileSize; x++) {
        const from = ((top + x) * width + left + y) * 4;
        image.data.set(data.subarray(from, from + 4), ((top + y) * width + left + x) * 4);
      }
    }
  });
  const tiles = sheet.tiles.map((tile) => ({
    ...tile,
    shape: tile.shape?.map((polygon) => polygon.map(([x, y]): Point => [y, x])),
  }));
  return { ...sheet, id: `${sheet.id}-turned`, name: `${sheet.name} turned`, image, tiles };
}
