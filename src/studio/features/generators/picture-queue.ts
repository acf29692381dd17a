import { notifyError } from '../../state/notify.ts';
import { jobWorker, type JobWorker } from '../../workers/job-worker.ts';
import type { PictureRequest, PreviewJobs } from './preview.worker.ts';

export function startPreviewWorker(): JobWorker<PreviewJobs> {
  return jobWorker(new Worker(new URL('./preview.worker.ts', import.meta.url), { type: 'module' }));
}

interface Order {
  request: PictureRequest;
  deliver(bitmap: ImageBitmap): void;
}

/** Draws one picture at a time, so that those no longer wanted are never started. */
export class PictureQueue {
  readonly #waiting = new Set<Order>();
  #worker: JobWorker<PreviewJobs> | undefined;
  #busy = false;

  /** Gives the function that withdraws the order. One already started is still delivered. */
  add(order: Order): () => void {
    this.#waiting.add(order);
    if (!this.#busy) void this.#work();
    return () => this.#waiting.delete(order);
  }

  async #work(): Promise<void> {
    this.#busy = true;
    for (const order of this.#waiting) {
      this.#waiting.delete(order);
      try {
        order.deliver(await (this.#worker ??= startPreviewWorker()).run((jobs) => jobs.picture(order.request)));
      } catch (error) {
        this.#worker?.stop();
        this.#worker = undefined;
        notifyError(error);
      }
    }
    this.#busy = false;
  }
}
