import { useEffect, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { createRaster } from '../../../core/base/raster.ts';
import type { PictureLook, Level } from '../../../core/project/schema/project.ts';
import { loadSpriteArt } from '../../../core/scene/dressing/load-art.ts';
import type { ArtOf } from '../../../core/scene/dressing/sprite-art.ts';
import { drawSprite, type PlacedSprite, type SpriteArt } from '../../../core/scene/layers/sprites.ts';
import { notifyError } from '../../state/notify.ts';
import { useStudio } from '../../state/store.ts';

export type MarkerArt = (sprite: string) => SpriteArt;

/** Pixels along the longer side of a picture, as it is kept for the canvas. */
const SIDE = 192;

/** Undefined until the art has loaded. None is loaded unless it is wanted. */
export function useMarkerArt(isWanted: boolean, look: PictureLook, level: Level): MarkerArt | undefined {
  const owner = useStudio(
    useShallow(({ project: { sprites, sheets, pictures, tilesets } }) => ({ sprites, sheets, pictures, tilesets })),
  );
  const [artOf, setArtOf] = useState<ArtOf>();
  useEffect(() => {
    if (isWanted) loadSpriteArt(owner).then((loaded) => setArtOf(() => loaded), notifyError);
  }, [isWanted, owner]);
  return artOf && ((sprite) => artOf(sprite, look, level));
}

const painted = new WeakMap<SpriteArt, Map<string | undefined, OffscreenCanvas>>();

function paint(sprite: PlacedSprite): OffscreenCanvas {
  const { width, height } = sprite.art;
  const scale = SIDE / Math.max(width, height);
  const raster = createRaster(Math.ceil(width * scale), Math.ceil(height * scale));
  const upright = { ...sprite, x: width / 2, y: height / 2, width, height, rotation: 0 };
  drawSprite(raster, { scale, left: 0, top: 0, width: raster.width, height: raster.height }, upright);
  const canvas = new OffscreenCanvas(raster.width, raster.height);
  canvas.getContext('2d')!.putImageData(new ImageData(raster.data, raster.width), 0, 0);
  return canvas;
}

/** The context is in cells. */
export function drawPicture(context: CanvasRenderingContext2D, sprite: PlacedSprite): void {
  const { art, tint, x, y, width, height, rotation } = sprite;
  const canvas = painted.getOrInsertComputed(art, () => new Map()).getOrInsertComputed(tint, () => paint(sprite));
  context.save();
  context.translate(x, y);
  context.rotate((rotation * Math.PI) / 180);
  context.imageSmoothingQuality = 'high';
  context.drawImage(canvas, -width / 2, -height / 2, width, height);
  context.restore();
}
