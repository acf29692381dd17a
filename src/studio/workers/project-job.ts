import type { Remote } from 'comlink';
import type { Project } from '../../core/project/schema/project.ts';
import { jobWorker, runOnce } from './job-worker.ts';
import { Sender, type Parcel } from './mirror.ts';

/** Sends a project to a fresh worker that keeps a `Mirror` of it, runs one job there, and ends the worker. */
export function runOnProject<Jobs extends { take(parcel: Parcel): void }, Result>(
  worker: Worker,
  project: Project,
  job: (jobs: Remote<Jobs>) => Promise<Result>,
): Promise<Result> {
  return runOnce(jobWorker<Jobs>(worker), async (jobs) => {
    for (const parcel of new Sender().parcelsTo(project))
      await (jobs as Remote<Pick<Jobs, 'take'>> & Jobs).take(parcel);
    return job(jobs);
  });
}
