import type { Remote } from 'comlink';
import type { Project } from '../../../core/project/schema/project.ts';
import { jobWorker, type JobWorker } from '../../workers/job-worker.ts';
import { Sender } from '../../workers/mirror.ts';
import type { CheckWorker } from './check.worker.ts';

/** Fresh workers that a call gets after the first has failed. */
const RETRIES = 2;

let running: { worker: JobWorker<CheckWorker>; sender: Sender<Project> } | undefined;

/** Brings the worker's copy of the project up to date, and gives it some work. Calls must not overlap. */
export async function askChecker<Result>(
  project: Project,
  work: (remote: Remote<CheckWorker>) => Promise<Result>,
  retries = RETRIES,
): Promise<Result> {
  const { worker, sender } = (running ??= {
    worker: jobWorker<CheckWorker>(new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' })),
    sender: new Sender(),
  });
  try {
    return await worker.run(async (remote) => {
      for (const parcel of sender.parcelsTo(project)) await remote.take(parcel);
      return work(remote);
    });
  } catch (error) {
    worker.stop(error as Error);
    running = undefined;
    if (retries === 0) throw error;
    return askChecker(project, work, retries - 1);
  }
}
