import { LevelWorker } from '../../workers/level-worker.ts';
import type { PictureWorker } from './cave-picture.worker.ts';

export function createPictureWorker(): LevelWorker<PictureWorker> {
  return new LevelWorker(() => new Worker(new URL('./cave-picture.worker.ts', import.meta.url), { type: 'module' }));
}
