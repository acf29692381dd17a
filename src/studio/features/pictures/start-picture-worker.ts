import { jobWorker, type JobWorker } from '../../workers/job-worker.ts';
import type { PictureJobs } from './picture.worker.ts';

export function startPictureWorker(): JobWorker<PictureJobs> {
  return jobWorker(new Worker(new URL('./picture.worker.ts', import.meta.url), { type: 'module' }));
}
