import { useEffect, useEffectEvent, useState } from 'react';
import type { Fill } from '../../../core/generators/kit/drawing.ts';
import { builtLevel } from '../../../core/generators/placing/built-level.ts';
import { placedFills } from '../../../core/generators/placing/placed.ts';
import type { Level, Project } from '../../../core/project/schema/project.ts';
import { paintFills } from './paint-fills.ts';
import { pictureStyle, styleUpdate, type PictureStyle } from './picture-style.ts';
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

/** Only the tiles show a designer's own tileset. */
function fittingView({ tilesets }: Project, level: Level): PictureStyle['view'] {
  return tilesets.some(({ id }) => id === level.tileset) ? 'tiles' : 'cave';
}

/** The whole level, at most `maxSide` pixels a side. */
export async function drawThumbnail(
  project: Project,
  level: Level,
  maxSide: number,
  view = fittingView(project, level),
): Promise<ImageBitmap> {
  const built = builtLevel(project, level);
  const scale = maxSide / Math.max(built.width, built.height);
  const pixels = (cells: number): number => Math.max(1, Math.round(cells * scale));
  const area = { scale, left: 0, top: 0, width: pixels(built.width), height: pixels(built.height) };
  const style = pictureStyle(project, built, view, false);
  const [drawn] = await worker.call(built, (remote, update) => remote.draw(update, styleUpdate(remote, style), [area]));
  return paintedOver(drawn!, placedFills(project, level), scale);
}

/** The last picture stays until the next is ready. */
export function useLevelThumbnail(project: Project, level: Level, maxSide: number): ImageBitmap | undefined {
  const [bitmap, setBitmap] = useState<ImageBitmap>();
  // It changes with whatever is placed in the level.
  const built = builtLevel(project, level);
  const { look, materials, sprites, scatters, tilesets, sheets, pictures } = project;
  const draw = useEffectEvent(() => drawThumbnail(project, level, maxSide));

  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(
      () => draw().then((drawn) => (wanted ? setBitmap(drawn) : drawn.close()), console.error),
      REST_MS,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [built, look, materials, sprites, scatters, tilesets, sheets, pictures, maxSide]);

  return bitmap;
}
