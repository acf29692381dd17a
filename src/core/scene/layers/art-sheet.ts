import { createRaster, type Raster } from '../../base/raster.ts';
import type { Sheet, TileAddress, TileDetails } from '../../project/schema/sheet.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from './cells.ts';
import { resizePart } from './pixels.ts';

export type SheetGrid = Pick<Sheet, 'tileWidth' | 'tileHeight' | 'margin' | 'spacing'>;

/** A sheet as its artist drew it, with the clear colour cleared. Unlike a TileSheet, it has a scale of its own. */
export interface ArtSheet extends SheetGrid, Pick<Sheet, 'id' | 'name' | 'cellSize' | 'tiles'> {
  image: Raster;
}

/** What is drawn of a sheet. */
export interface TileArt {
  sheet: ArtSheet;
  tile: TileAddress;
  /** See cells.ts. */
  flips: number;
  /** Only this quarter is drawn, counted row by row before the flips. */
  quarter?: number;
}

/** A picture of tiles one cell large, with nothing between them. */
export function squareSheet(id: string, name: string, image: Raster, cellSize: number): ArtSheet {
  return { id, name, image, tileWidth: cellSize, tileHeight: cellSize, cellSize, margin: 0, spacing: 0, tiles: [] };
}

/** How many whole tiles fit in a picture. */
export function gridSize(
  { tileWidth, tileHeight, margin, spacing }: SheetGrid,
  { width, height }: Pick<Raster, 'width' | 'height'>,
): { columns: number; rows: number } {
  const fitting = (length: number, tile: number): number =>
    Math.max(0, Math.floor((length - margin + spacing) / (tile + spacing)));
  return { columns: fitting(width, tileWidth), rows: fitting(height, tileHeight) };
}

/** The pixel at a tile's top left. */
export function tileCorner(
  { tileWidth, tileHeight, margin, spacing }: SheetGrid,
  [column, row]: TileAddress,
): [number, number] {
  return [margin + column * (tileWidth + spacing), margin + row * (tileHeight + spacing)];
}

export function hasTile(sheet: ArtSheet, [column, row]: TileAddress): boolean {
  const { columns, rows } = gridSize(sheet, sheet.image);
  return column < columns && row < rows;
}

export function detailsOf({ tiles }: Pick<Sheet, 'tiles'>, [column, row]: TileAddress): TileDetails | undefined {
  return tiles.find(({ tile }) => tile[0] === column && tile[1] === row);
}

/** Its width and height in cells, once it is flipped. */
export function extentOf({ sheet, flips }: TileArt): [width: number, height: number] {
  const [width, height] = [sheet.tileWidth / sheet.cellSize, sheet.tileHeight / sheet.cellSize];
  return flips & FLIP_DIAGONAL ? [height, width] : [width, height];
}

/** Whether a tile hides all that lies under it in its cell. */
export function coversCell(sheet: ArtSheet, tile: TileAddress): boolean {
  const { image, tileWidth, tileHeight, cellSize } = sheet;
  if (Math.min(tileWidth, tileHeight) < cellSize || !hasTile(sheet, tile)) return false;
  const [left, top] = tileCorner(sheet, tile);
  for (let y = top; y < top + tileHeight; y++) {
    for (let x = left; x < left + tileWidth; x++) if (image.data[(y * image.width + x) * 4 + 3]! < 255) return false;
  }
  return true;
}

/** A tile as it is drawn at `size` pixels a cell. */
export function tilePicture({ sheet, tile, flips, quarter }: TileArt, size: number): Raster {
  const { tileWidth, tileHeight, cellSize } = sheet;
  const scaled = (length: number): number => Math.max(1, Math.round((length * size) / cellSize));
  const [width, height] = [scaled(tileWidth), scaled(tileHeight)];
  const picture = flips & FLIP_DIAGONAL ? createRaster(height, width) : createRaster(width, height);
  if (!hasTile(sheet, tile)) return picture;
  const upright = resizePart(sheet.image, [...tileCorner(sheet, tile), tileWidth, tileHeight], width, height);
  const [source, target] = [new Uint32Array(upright.data.buffer), new Uint32Array(picture.data.buffer)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (quarter !== undefined && quarter !== Number(x >= width >> 1) + 2 * Number(y >= height >> 1)) continue;
      let [across, down] = flips & FLIP_DIAGONAL ? [y, x] : [x, y];
      if (flips & FLIP_X) across = picture.width - 1 - across;
      if (flips & FLIP_Y) down = picture.height - 1 - down;
      target[down * picture.width + across] = source[y * width + x]!;
    }
  }
  return picture;
}
