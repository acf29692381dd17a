import { expose, transfer } from 'comlink';
import { rasterPicture } from '../../../../core/base/png.ts';
import { createPicture, type PictureFile } from '../../../../core/editing/pictures/embed.ts';
import { embeddedPng } from '../../../../core/formats/exporter/file.ts';
import { tilesetTemplate } from '../../../../core/formats/tileset-template.ts';
import type { MaterialOwner } from '../../../../core/project/materials.ts';
import { checkFileSize } from '../../../../core/project/schema/limits.ts';
import type { Picture } from '../../../../core/project/schema/picture.ts';
import type { Level } from '../../../../core/project/schema/project.ts';
import type { Sheet } from '../../../../core/project/schema/sheet.ts';
import { isAseprite } from '../../../../core/scene/tiling/aseprite.ts';
import { findTemplates, guessSheet, type SheetGuess } from '../../../../core/scene/tiling/detect-layout.ts';
import { expandTileset } from '../../../../core/scene/tiling/expand.ts';
import { drawSample } from '../../../../core/scene/tiling/sample.ts';
import { decodeSheetFile } from '../../../../core/scene/tiling/sheet-file.ts';
import { loadTiling, OWN_ART } from '../../../../core/scene/tiling/tileset-for.ts';
import type { TilingOwner } from '../../../../core/scene/tiling/tiling.ts';

export interface ReadSheet {
  /** Always a PNG. */
  picture: Picture;
  guess: SheetGuess;
}

const jobs = {
  async read({ name, bytes }: PictureFile): Promise<ReadSheet> {
    checkFileSize(name, bytes.length);
    const image = decodeSheetFile(name, bytes);
    const chunks = isAseprite(bytes)
      ? await Array.fromAsync(embeddedPng(name, rasterPicture(image)).chunks())
      : [bytes];
    const png = await new Blob(chunks as BlobPart[]).bytes();
    return { picture: createPicture({ name, bytes: png }), guess: guessSheet(image) };
  },

  findTemplates: (sheet: Sheet, picture: Picture) =>
    findTemplates(OWN_ART.sheet({ tilesets: [], pictures: [picture] }, sheet).image, sheet),

  async sample(
    project: TilingOwner & MaterialOwner,
    rows: string[][],
    choice: Pick<Level, 'tileset' | 'tileSize' | 'view'>,
  ): Promise<ImageBitmap> {
    const { data, width, height } = drawSample(project, loadTiling(project, choice), rows, choice);
    const sample = await createImageBitmap(new ImageData(data, width, height));
    return transfer(sample, [sample]);
  },

  expand: expandTileset,
  template: tilesetTemplate,
};

export type TilesetJobs = typeof jobs;

expose(jobs);
