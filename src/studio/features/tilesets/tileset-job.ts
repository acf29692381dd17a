import type { Remote } from 'comlink';
import { jobWorker, runOnce } from '../../workers/job-worker.ts';
import type { TilesetJobs } from './tileset.worker.ts';

export function runTilesetJob<Result>(job: (jobs: Remote<TilesetJobs>) => Promise<Result>): Promise<Result> {
  const worker = new Worker(new URL('./tileset.worker.ts', import.meta.url), { type: 'module' });
  return runOnce(jobWorker<TilesetJobs>(worker), job);
}
