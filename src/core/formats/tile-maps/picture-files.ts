import { rasterPicture } from '../../base/png.ts';
import { picturesOf, sheetsOf, type PlacedPicture } from '../../scene/layers/scene.ts';
import type { TileSheet } from '../../scene/layers/tile-sheet.ts';
import { distinctFiles } from '../exporter/dressing.ts';
import { type ExportFile, pngFile } from '../exporter/file.ts';
import type { ExportedScene } from '../exporter/format.ts';
import { fileStem } from '../exporter/names.ts';

export function sheetFileName(sheet: TileSheet): string {
  return `${fileStem(sheet.id)}-${sheet.tileSize}.tiles.png`;
}

export function sheetFile(sheet: TileSheet): ExportFile {
  return pngFile(sheetFileName(sheet), rasterPicture(sheet.image));
}

export function pictureFileNames(scene: ExportedScene): Map<PlacedPicture, string> {
  return new Map(
    picturesOf(scene).map((placed, index) => [
      placed,
      `${scene.stem}.picture${index === 0 ? '' : `-${index + 1}`}.png`,
    ]),
  );
}

/** The sheets and pictures that the scenes name, and `more` of each, once each. */
export function pictureFiles(
  scenes: readonly ExportedScene[],
  more: (scene: ExportedScene) => ExportFile[],
): ExportFile[] {
  const files = scenes.flatMap((scene) => [
    ...sheetsOf(scene).map(sheetFile),
    ...pictureFileNames(scene)
      .entries()
      .map(([{ picture }, name]) => pngFile(name, picture, scene.id)),
    ...more(scene),
  ]);
  return distinctFiles(files);
}
