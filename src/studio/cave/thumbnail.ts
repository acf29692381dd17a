import { useEffect, useState } from 'react';
import { builtLevel } from '../../core/placing/built-level.ts';
import type { Level, Project } from '../../core/project/schema.ts';
import { pictureStyle } from './picture-style.ts';
import { createPictureWorker } from './start-picture-worker.ts';

/** Edits come in runs, and the canvas goes first. */
const REST_MS = 200;

/** Apart from the canvas's worker, so that baking another level never holds up drawing. */
const worker = createPictureWorker();

/** The whole level, at most `maxSide` pixels a side. The last picture stays until the next is ready. */
export function useLevelThumbnail(project: Project, level: Level, maxSide: number): ImageBitmap | undefined {
  const [bitmap, setBitmap] = useState<ImageBitmap>();
  const built = builtLevel(project, level);
  const { look } = project;

  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => {
      const scale = maxSide / Math.max(built.width, built.height);
      const pixels = (cells: number): number => Math.max(1, Math.round(cells * scale));
      const area = { scale, left: 0, top: 0, width: pixels(built.width), height: pixels(built.height) };
      const style = pictureStyle({ look, tilesets: [], pictures: [] }, built, 'cave', false);
      worker
        .call(built, (remote, update) => remote.draw(update, style, [area]))
        .then(([drawn]) => (wanted ? setBitmap(drawn) : drawn!.close()), console.error);
    }, REST_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [built, look, maxSide]);

  return bitmap;
}
