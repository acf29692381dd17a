import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { jobWorker, type JobWorker } from '../../../workers/job-worker.ts';
import type { TilesetJobs } from './tileset.worker.ts';

type Job<Result> = (jobs: Remote<TilesetJobs>) => Promise<Result>;

/** The worker keeps the sheets that it has decoded, for this long after its last job. */
const IDLE_MS = 20_000;

let worker: JobWorker<TilesetJobs> | undefined;
let running = 0;
let idling: ReturnType<typeof setTimeout> | undefined;

function stopWorker(): void {
  worker?.stop();
  worker = undefined;
}

export function runTilesetJob<Result>(job: Job<Result>): Promise<Result> {
  clearTimeout(idling);
  running++;
  worker ??= jobWorker(new Worker(new URL('./tileset.worker.ts', import.meta.url), { type: 'module' }));
  return worker.run(job).finally(() => {
    if (--running === 0) idling = setTimeout(stopWorker, IDLE_MS);
  });
}

interface Outcome<Result> {
  result?: Result;
  problem?: string;
  /** The outcome is still that of an earlier job. */
  isStale: boolean;
}

/** Runs `job` whenever it is another function, so give it one from `useCallback`. */
export function useTilesetJob<Result>(job: Job<Result>): Outcome<Result> {
  const [done, setDone] = useState<Omit<Outcome<Result>, 'isStale'> & { job?: Job<Result> }>({});
  useEffect(() => {
    let replaced = false;
    void runTilesetJob(job)
      .then(
        (result) => ({ result }),
        ({ message }: Error) => ({ problem: message }),
      )
      .then((outcome) => replaced || setDone({ ...outcome, job }));
    return () => void (replaced = true);
  }, [job]);
  return { ...done, isStale: done.job !== job };
}
