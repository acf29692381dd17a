import { decodePng, pngSize } from '../../base/decode-png.ts';
import type { Raster } from '../../base/raster.ts';
import type { Picture } from '../../project/schema/picture.ts';
import type { Project } from '../../project/schema/project.ts';
import { checkSheetSize } from '../tiling/tileset-for.ts';
import type { PictureOf } from './materials/scheme.ts';

const decoded = new WeakMap<Picture, Raster | undefined>();

function decode({ data }: Picture): Raster | undefined {
  try {
    const bytes = Uint8Array.fromBase64(data);
    checkSheetSize(pngSize(bytes));
    return decodePng(bytes);
  } catch {
    // The material is then drawn as missing, which tells the user.
    return undefined;
  }
}

/** Reads the pictures that a project's materials name. It is apart from the looks, as the PNG decoder is slow to load. */
export function materialPictures({ pictures }: Pick<Project, 'pictures'>): PictureOf {
  return (id) => {
    const picture = pictures.find((candidate) => candidate.id === id);
    return picture && decoded.getOrInsertComputed(picture, decode);
  };
}
