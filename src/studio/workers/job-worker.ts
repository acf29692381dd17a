import { wrap, type Remote } from 'comlink';
import { InputError } from '../../core/base/errors.ts';

type Job<Jobs, Result> = (jobs: Remote<Jobs>) => Promise<Result>;

/** The page's end of a worker that exposes `Jobs`. Every worker in the studio is reached through one. */
export interface JobWorker<Jobs> {
  /** Rejects if the job throws or the worker crashes. */
  run<Result>(job: Job<Jobs, Result>): Promise<Result>;
  /** Ends any job at once, and frees its memory. Jobs reject with `reason`, and without one they never settle. */
  stop(reason?: Error): void;
}

export function jobWorker<Jobs>(worker: Worker): JobWorker<Jobs> {
  const jobs = wrap<Jobs>(worker);
  const waiting = new Set<(reason: Error) => void>();
  let failure: Error | undefined;

  function stop(reason?: Error): void {
    worker.terminate();
    failure ??= reason;
    if (failure) for (const reject of waiting) reject(failure);
  }

  worker.addEventListener('error', (event) => {
    event.preventDefault();
    stop(new Error(event.message || 'A background task could not start.'));
  });

  return {
    stop,
    async run<Result>(job: Job<Jobs, Result>) {
      if (failure) throw failure;
      const { promise, resolve, reject } = Promise.withResolvers<Result>();
      waiting.add(reject);
      // An error loses its class on the way from a worker.
      job(jobs).then(resolve, (error: Error) =>
        reject(error.name === 'InputError' ? new InputError(error.message) : error),
      );
      return promise.finally(() => waiting.delete(reject));
    },
  };
}

/** Runs one job, then ends the worker. */
export function runOnce<Jobs, Result>(worker: JobWorker<Jobs>, job: Job<Jobs, Result>): Promise<Result> {
  return worker.run(job).finally(() => worker.stop());
}
