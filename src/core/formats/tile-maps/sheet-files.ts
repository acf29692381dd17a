import { rasterPicture } from '../../base/png.ts';
import type { TileSheet } from '../../base/tile-sheet.ts';
import type { TileMap } from '../../generators/kit/tile-map.ts';
import { type ExportFile, pngFile } from '../exporter/file.ts';
import { fileStem } from '../exporter/names.ts';

export function sheetFileName(sheet: TileSheet): string {
  return `${fileStem(sheet.id)}-${sheet.tileSize}.tiles.png`;
}

/** The pictures that the maps name, once each. */
export function pictureFiles(maps: readonly TileMap[]): ExportFile[] {
  const files = maps.flatMap(({ id, sheet, scenery }) =>
    scenery
      ? scenery.map(({ fileName, picture }) => pngFile(fileName, picture, id))
      : pngFile(sheetFileName(sheet), rasterPicture(sheet.image)),
  );
  return [...new Map(files.map((file) => [file.name, file])).values()];
}

/** For each value that a layer's cell can hold, the index of its kind. */
export function kindsByCell(sheet: TileSheet): number[] {
  return [0, ...sheet.tiles.map(({ kind }) => kind)];
}
