import { wrap, type Remote } from 'comlink';
import type { Level } from '../../core/project/schema.ts';
import { LevelSender, type LevelUpdate } from './level-sync.ts';

/** Fresh workers that a call gets after the first has failed. */
const RETRIES = 2;

interface Running<Api> {
  worker: Worker;
  remote: Remote<Api>;
  sender: LevelSender;
  /** Rejects each call that is waiting for an answer. */
  waiting: Set<(error: Error) => void>;
}

/** A worker that holds a `LevelCopy`. It starts when first called, and again, with the whole level, after a crash. */
export class LevelWorker<Api> {
  private readonly create: () => Worker;
  private running: Running<Api> | undefined;

  constructor(create: () => Worker) {
    this.create = create;
  }

  /** `work` must hand the update to the worker's `LevelCopy`, before it awaits anything. */
  async call<Result>(
    level: Level,
    work: (remote: Remote<Api>, update: LevelUpdate) => Promise<Result>,
    retries = RETRIES,
  ): Promise<Result> {
    const running = (this.running ??= this.start());
    const answer = Promise.withResolvers<Result>();
    running.waiting.add(answer.reject);
    try {
      work(running.remote, running.sender.updateTo(level)).then(answer.resolve, answer.reject);
      return await answer.promise;
    } catch (error) {
      this.end(running, error as Error);
      if (retries === 0) throw error;
      return await this.call(level, work, retries - 1);
    } finally {
      running.waiting.delete(answer.reject);
    }
  }

  /** Frees the worker. Calls that are under way never settle. */
  stop(): void {
    this.running?.worker.terminate();
    this.running = undefined;
  }

  private start(): Running<Api> {
    const worker = this.create();
    const running: Running<Api> = { worker, remote: wrap<Api>(worker), sender: new LevelSender(), waiting: new Set() };
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.end(running, new Error(event.message || 'A background task could not start.'));
    });
    return running;
  }

  private end(running: Running<Api>, error: Error): void {
    if (this.running === running) this.stop();
    for (const reject of running.waiting) reject(error);
  }
}
