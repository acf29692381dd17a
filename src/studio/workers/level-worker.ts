import type { Remote } from 'comlink';
import type { BuiltLevel, GroundLevel } from '../../core/project/schema/project.ts';
import { jobWorker, type JobWorker } from './job-worker.ts';
import type { LevelUpdate } from './level-sync.ts';
import { Sender } from './mirror.ts';

/** Fresh workers that a call gets after the first has failed. */
const RETRIES = 2;

/** A worker that holds a `LevelCopy`. It starts when first called, and again, with the whole level, after a crash. */
export class LevelWorker<Api, Sent extends BuiltLevel | GroundLevel = BuiltLevel> {
  private readonly create: () => Worker;
  private running: { worker: JobWorker<Api>; sender: Sender<Sent> } | undefined;

  constructor(create: () => Worker) {
    this.create = create;
  }

  /** `work` must hand the update to the worker's `LevelCopy`, before it awaits anything. */
  async call<Result>(
    level: Sent,
    work: (remote: Remote<Api>, update: LevelUpdate) => Promise<Result>,
    retries = RETRIES,
  ): Promise<Result> {
    const running = (this.running ??= { worker: jobWorker<Api>(this.create()), sender: new Sender() });
    try {
      return await running.worker.run((remote) => work(remote, [...running.sender.parcelsTo(level)]));
    } catch (error) {
      running.worker.stop(error as Error);
      if (this.running === running) this.running = undefined;
      if (retries === 0) throw error;
      return this.call(level, work, retries - 1);
    }
  }

  /** Frees the worker. Calls that are under way never settle. */
  stop(): void {
    this.running?.worker.stop();
    this.running = undefined;
  }
}
