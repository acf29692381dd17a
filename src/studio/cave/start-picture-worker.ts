import { LevelWorker } from './level-worker.ts';
import type { PictureWorker } from './picture-worker.ts';

export function createPictureWorker(): LevelWorker<PictureWorker> {
  return new LevelWorker(() => new Worker(new URL('./picture-worker.ts', import.meta.url), { type: 'module' }));
}
