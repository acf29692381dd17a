import { useEffect, useEffectEvent, useState } from 'react';
import type { Fill } from '../../../core/generators/kit/drawing.ts';
import { builtLevel } from '../../../core/generators/placing/built-level.ts';
import { placedFills } from '../../../core/generators/placing/placed.ts';
import type { Level, Project } from '../../../core/project/schema/project.ts';
import { paintFills } from './paint-fills.ts';
import { pictureStyle, styleUpdate } from './picture-style.ts';
import { createPictureWorker } from './start-picture-worker.ts';

/** Edits come in runs, and the canvas goes first. */
const REST_MS = 200;

/** Apart from the canvas's worker, so that baking another level never holds up drawing. */
const worker = createPictureWorker();

function paintedOver(picture: ImageBitmap, fills: Fill[], scale: number): ImageBitmap {
  if (fills.length === 0) return picture;
  const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d')!;
  context.drawImage(picture, 0, 0);
  picture.close();
  context.scale(scale, scale);
  paintFills(context, fills);
  return context.canvas.transferToImageBitmap();
}

/** The whole level, at most `maxSide` pixels a side. The last picture stays until the next is ready. */
export function useLevelThumbnail(project: Project, level: Level, maxSide: number): ImageBitmap | undefined {
  const [bitmap, setBitmap] = useState<ImageBitmap>();
  const built = builtLevel(project, level);
  const { look, materials, sprites, scatters, tilesets, sheets, pictures } = project;
  // Only the tiles show a designer's own tileset.
  const view = tilesets.some(({ id }) => id === level.tileset) ? 'tiles' : 'cave';
  // `built` changes with whatever is placed in the level.
  const show = useEffectEvent((drawn: ImageBitmap, scale: number) =>
    setBitmap(paintedOver(drawn, placedFills(project, level), scale)),
  );

  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => {
      const scale = maxSide / Math.max(built.width, built.height);
      const pixels = (cells: number): number => Math.max(1, Math.round(cells * scale));
      const area = { scale, left: 0, top: 0, width: pixels(built.width), height: pixels(built.height) };
      const style = pictureStyle(
        { look, materials, sprites, scatters, tilesets, sheets, pictures },
        built,
        view,
        false,
      );
      worker
        .call(built, (remote, update) => remote.draw(update, styleUpdate(remote, style), [area]))
        .then(([drawn]) => (wanted ? show(drawn!, scale) : drawn!.close()), console.error);
    }, REST_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [built, look, materials, sprites, scatters, tilesets, sheets, pictures, view, maxSide]);

  return bitmap;
}
