import type { Bounds } from '../../../core/base/bounds.ts';
import { readPictureHeader } from '../../../core/editing/pictures/header.ts';
import { LIMITS } from '../../../core/project/schema/limits.ts';
import type { Picture } from '../../../core/project/schema/picture.ts';
import type { Level, Project } from '../../../core/project/schema/project.ts';
import { backdropBox, backgroundOf, isCrisp, sceneBackdrops } from '../../../core/scene/backdrops/backdrops.ts';
import type { SceneBackdrop } from '../../../core/scene/layers/scenery.ts';

const decodings = new WeakMap<Picture, Promise<ImageBitmap | undefined>>();
const bitmaps = new WeakMap<Picture, ImageBitmap | undefined>();

/** It takes only what exports do, and leaves the colours as they do. */
async function decode({ data }: Picture): Promise<ImageBitmap | undefined> {
  const bytes = Uint8Array.fromBase64(data);
  const { mediaType: type, width, height } = readPictureHeader('A backdrop', bytes);
  if (type !== 'image/png' || Math.max(width, height) > LIMITS.sheetSide) return undefined;
  return createImageBitmap(new Blob([bytes], { type }), { colorSpaceConversion: 'none' });
}

/** Gives undefined if it cannot be used. */
export function decodeBackdrop(picture: Picture): Promise<ImageBitmap | undefined> {
  return decodings.getOrInsertComputed(picture, async () => {
    bitmaps.set(picture, await decode(picture).catch(() => undefined));
    return bitmaps.get(picture);
  });
}

export interface BackdropSight {
  project: Pick<Project, 'pictures'>;
  level: Level;
  /** The cells in view, and device pixels a cell. */
  cells: Bounds;
  scale: number;
  /** Asks to be painted again, once a picture has been decoded. */
  onReady: () => void;
}

function paintBackdrop(context: CanvasRenderingContext2D, backdrop: SceneBackdrop, sight: BackdropSight): void {
  const { project, level, cells, scale } = sight;
  const picture = project.pictures.find(({ id }) => id === backdrop.pictureId);
  if (picture && !bitmaps.has(picture)) void decodeBackdrop(picture).then(sight.onReady);
  const bitmap = picture && bitmaps.get(picture);
  if (!bitmap) return;
  const { width, height, repeatX, repeatY } = backdrop;
  const away = [(cells.minX + cells.maxX - level.width) / 2, (cells.minY + cells.maxY - level.height) / 2] as const;
  const { minX, minY } = backdropBox(backdrop, away);
  const pattern = context.createPattern(
    bitmap,
    ['no-repeat', 'repeat-x', 'repeat-y', 'repeat'][+repeatX + 2 * +repeatY]!,
  )!;
  pattern.setTransform({
    a: (width * scale) / bitmap.width,
    d: (height * scale) / bitmap.height,
    e: minX * scale,
    f: minY * scale,
  });
  context.imageSmoothingEnabled = width * scale < bitmap.width || !isCrisp(backdrop, bitmap.width, level);
  Object.assign(context, { fillStyle: pattern, globalAlpha: backdrop.opacity }).fill();
}

/** Fills the context's path, whose origin is the level's top left: under what is there, or over it if `inFront`. */
export function paintBackdrops(context: CanvasRenderingContext2D, sight: BackdropSight, inFront: boolean): void {
  const { level } = sight;
  const backdrops = sceneBackdrops(level).filter((backdrop) => backdrop.inFront === inFront);
  context.save();
  if (!inFront) context.globalCompositeOperation = 'destination-over';
  for (const backdrop of inFront ? backdrops : backdrops.toReversed()) paintBackdrop(context, backdrop, sight);
  const color = backgroundOf(level);
  if (!inFront && color) Object.assign(context, { fillStyle: color, globalAlpha: 1 }).fill();
  context.restore();
}
