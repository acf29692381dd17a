import { useEffect, useLayoutEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import type { Drawing } from '../../../core/generators/kit/drawing.ts';
import type { Recipe } from '../../../core/generators/kit/generator.ts';
import { paintDrawing, type Pixels } from '../../canvas/picture/paint-fills.ts';
import { useStudio } from '../../state/store.ts';
import { PictureQueue } from './picture-queue.ts';
import { useStableRecipe } from './stable-recipe.ts';

/** The device pixels that a canvas's styles give it. */
function useSpace(canvas: RefObject<HTMLCanvasElement | null>): Pixels | undefined {
  const [space, setSpace] = useState<Pixels>();
  useLayoutEffect(() => {
    const element = canvas.current!;
    const measure = (): void => {
      const [width, height] = [element.clientWidth * devicePixelRatio, element.clientHeight * devicePixelRatio];
      setSpace((last) => (last?.width === width && last.height === height ? last : { width, height }));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [canvas]);
  return space;
}

/** Painted before the browser shows the change that led to it. */
export function DrawnPicture({ drawing }: { drawing: Drawing }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const space = useSpace(canvas);
  useLayoutEffect(() => {
    if (space) paintDrawing(canvas.current!.getContext('2d')!, drawing, space);
  }, [drawing, space]);
  return <canvas ref={canvas} className="fitted-picture" aria-hidden />;
}

// Apart, so that thumbnails never hold up the preview.
const QUEUES = { preview: new PictureQueue(), thumbnail: new PictureQueue() };

interface QueuedPictureProps {
  queue: keyof typeof QUEUES;
  generatorId: string;
  recipe: Recipe;
}

/** Generated in a worker. The last picture stays until the next is ready. */
export function QueuedPicture({ queue, generatorId, recipe }: QueuedPictureProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const space = useSpace(canvas);
  const look = useStudio((state) => state.project.look);
  const wanted = useStableRecipe(recipe);
  const [shown, setShown] = useState<Recipe>();
  useEffect(() => {
    if (!space) return undefined;
    const element = canvas.current!;
    return QUEUES[queue].add({
      request: { generatorId, recipe: wanted, space, look },
      deliver(bitmap) {
        Object.assign(element, { width: bitmap.width, height: bitmap.height });
        element.getContext('bitmaprenderer')!.transferFromImageBitmap(bitmap);
        setShown(wanted);
      },
    });
  }, [queue, generatorId, wanted, space, look]);
  return <canvas ref={canvas} className="fitted-picture" aria-busy={shown !== wanted} aria-hidden />;
}
