import { useEffect, useState } from 'react';
import type { Picture } from '../../../../core/project/schema/picture.ts';
import type { Sheet } from '../../../../core/project/schema/sheet.ts';
import { withoutColor } from '../../../../core/scene/layers/pixels.ts';
import { useStudio } from '../../../state/store.ts';

const decoded = new WeakMap<Picture, { clearColor?: string; bitmap: Promise<ImageBitmap> }>();

async function decode({ data }: Picture, clearColor?: string): Promise<ImageBitmap> {
  const bitmap = await createImageBitmap(new Blob([Uint8Array.fromBase64(data)]), { colorSpaceConversion: 'none' });
  if (!clearColor) return bitmap;
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  context.drawImage(bitmap, 0, 0);
  const cleared = withoutColor(context.getImageData(0, 0, width, height), clearColor);
  return createImageBitmap(new ImageData(cleared.data, width, height));
}

export function sheetBitmap(picture: Picture, clearColor?: string): Promise<ImageBitmap> {
  const known = decoded.get(picture);
  if (known && known.clearColor === clearColor) return known.bitmap;
  const bitmap = decode(picture, clearColor);
  decoded.set(picture, { clearColor, bitmap });
  return bitmap;
}

/** A picture with its clear colour cleared. It is null if it cannot be read, and the last stands until the next is ready. */
export function usePictureBitmap(picture: Picture | undefined, clearColor?: string): ImageBitmap | null | undefined {
  const [bitmap, setBitmap] = useState<ImageBitmap | null>();
  useEffect(() => {
    if (!picture) return;
    let replaced = false;
    void sheetBitmap(picture, clearColor)
      .catch(() => null)
      .then((ready) => replaced || setBitmap(ready));
    return () => void (replaced = true);
  }, [picture, clearColor]);
  return picture ? bitmap : null;
}

export function useSheetBitmap(sheet: Sheet | undefined): ImageBitmap | null | undefined {
  const picture = useStudio(({ project }) => project.pictures.find(({ id }) => id === sheet?.picture));
  return usePictureBitmap(picture, sheet?.clearColor);
}
