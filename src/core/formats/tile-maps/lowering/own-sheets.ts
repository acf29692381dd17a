import { createRaster, type Raster } from '../../../base/raster.ts';
import type { Point } from '../../../project/schema/shape.ts';
import type { TileAddress } from '../../../project/schema/sheet.ts';
import { gridSize, hasTile, tilePicture, type ArtSheet } from '../../../scene/layers/art-sheet.ts';
import { framesOf } from '../../../scene/layers/frames.ts';
import { NO_KIND, packTiles, type SheetTile, type TileSheet } from '../../../scene/layers/tile-sheet.ts';
import { uuid } from '../../exporter/identity.ts';

/** It names the sheet's file: readable, and unlike any other whatever the user has called things. */
export function sheetId(name: string, ...identity: string[]): string {
  return `${name.slice(0, 36)}-${uuid(...identity).slice(0, 6)}`;
}

export function tileNumber(sheet: ArtSheet, [column, row]: TileAddress): number {
  return row * gridSize(sheet, sheet.image).columns + column;
}

function withSize(image: Raster, width: number, height: number): Raster {
  if (width === image.width && height === image.height) return image;
  const result = createRaster(width, height);
  for (let y = 0; y < Math.min(height, image.height); y++) {
    const start = y * image.width * 4;
    result.data.set(image.data.subarray(start, start + Math.min(width, image.width) * 4), y * width * 4);
  }
  return result;
}

function pictureOf(sheet: ArtSheet, size: number): Pick<TileSheet, 'image' | 'margin' | 'spacing'> {
  const { margin, spacing, cellSize, image } = sheet;
  const { columns, rows } = gridSize(sheet, image);
  if (cellSize === size && margin < size) {
    // Engines count columns differently, and agree only if the margin is the same on both sides.
    const length = (count: number): number => 2 * margin + count * (size + spacing) - spacing;
    return { image: withSize(image, length(columns), length(rows)), margin, spacing };
  }
  const pictures = Array.from({ length: columns * rows }, (_, at) =>
    tilePicture({ sheet, tile: [at % columns, Math.floor(at / columns)], flips: 0 }, size),
  );
  return { image: packTiles(pictures, columns) };
}

const pictures = new WeakMap<ArtSheet, Map<number, ReturnType<typeof pictureOf>>>();

/** A designer's sheet whose tiles are one cell each, at `size` pixels a cell. Every tile keeps its column and row. */
export function ownSheet(sheet: ArtSheet, size: number, keepsFrames: (tile: TileAddress) => boolean): TileSheet {
  const { columns, rows } = gridSize(sheet, sheet.image);
  const tiles = Array.from({ length: columns * rows }, (): SheetTile => ({ kind: NO_KIND }));
  const scaled = (point: Point): Point => point.map((pixels) => (pixels * size) / sheet.cellSize) as Point;
  // Backwards, since the first entry for a tile is the one that counts.
  for (const { tile, collision, type, fields: properties } of sheet.tiles.toReversed()) {
    if (!hasTile(sheet, tile)) continue;
    const frames = keepsFrames(tile) ? framesOf({ sheet, tile }) : undefined;
    tiles[tileNumber(sheet, tile)] = {
      kind: NO_KIND,
      type,
      properties,
      shape: collision?.map((polygon) => polygon.map(scaled)),
      frames: frames?.map((frame) => ({ tile: tileNumber(sheet, frame.tile), duration: frame.duration })),
    };
  }
  const picture = pictures
    .getOrInsertComputed(sheet, () => new Map())
    .getOrInsertComputed(size, () => pictureOf(sheet, size));
  return { id: sheetId(sheet.name, sheet.id), name: sheet.name, tileSize: size, columns, kinds: [], tiles, ...picture };
}
