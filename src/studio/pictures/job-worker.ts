import { wrap, type Remote } from 'comlink';
import { InputError } from '../../core/errors.ts';

export interface JobWorker<Jobs> {
  run<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result>;
  /** Ends any job at once, and frees its memory. The job's promise is left pending. */
  stop(): void;
}

export function jobWorker<Jobs>(worker: Worker): JobWorker<Jobs> {
  const jobs = wrap<Jobs>(worker);
  const { promise: crash, reject } = Promise.withResolvers<never>();
  worker.onerror = ({ message }) => reject(new Error(`The file could not be processed: ${message}`));
  return {
    run: (job) =>
      Promise.race([job(jobs), crash]).catch((error: Error) => {
        // An error loses its class on the way from a worker.
        throw error.name === 'InputError' ? new InputError(error.message) : error;
      }),
    stop: () => worker.terminate(),
  };
}

/** Runs one job, then ends the worker. */
export function runOnce<Jobs, Result>(
  worker: JobWorker<Jobs>,
  job: (jobs: Remote<Jobs>) => Promise<Result>,
): Promise<Result> {
  return worker.run(job).finally(() => worker.stop());
}
