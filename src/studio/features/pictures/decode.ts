import { InputError } from '../../../core/base/errors.ts';
import type { PictureFile } from '../../../core/editing/pictures/embed.ts';
import { readPictureHeader } from '../../../core/editing/pictures/header.ts';
import type { Size } from '../../../core/editing/pictures/reference.ts';
import type { Picture } from '../../../core/project/schema/picture.ts';

/** The picture upright, in 8-bit colour. One that is over the limit is refused before it is unpacked. */
export async function decodePicture({ name, bytes }: PictureFile): Promise<ImageBitmap> {
  const type = readPictureHeader(name, bytes).mediaType;
  try {
    return await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>], { type }));
  } catch {
    throw new InputError(`${name}: It is damaged, and cannot be read as a picture.`);
  }
}

export function embeddedFile(name: string, picture: Picture | undefined): PictureFile {
  if (!picture) throw new InputError(`${name}: It is missing from the project’s file.`);
  try {
    return { name, bytes: Uint8Array.fromBase64(picture.data) };
  } catch {
    throw new InputError(`${name}: Its data in the project’s file is damaged.`);
  }
}

/** A copy that is at most `side` pixels either way. */
export function shrunk(bitmap: ImageBitmap, side: number): OffscreenCanvasRenderingContext2D {
  const { width, height } = Math.max(bitmap.width, bitmap.height) > side ? withLongerSide(bitmap, side) : bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  return context;
}

/** The size of these proportions whose longer side is `side`. */
export function withLongerSide({ width, height }: Size, side: number): Size {
  const scale = side / Math.max(width, height);
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}
