import { wrap, type Remote } from 'comlink';
import { InputError } from '../../core/errors.ts';
import type { Progress } from '../../core/export/file.ts';
import type { ExportOptions } from '../../core/export/plan.ts';
import type { Delivery } from '../../core/export/write-export.ts';
import type { Project } from '../../core/project/schema.ts';
import type { ExportService, Listing } from './worker.ts';

/** Copying this many shapes to the worker takes a few milliseconds. */
const SHAPES_A_MESSAGE = 1000;

export type Plan = Delivery & { notes: readonly string[] };

/** Makes an export's bytes off the main thread. The signal ends it at once, even in the middle of a bake. */
export class ExportWorker {
  readonly #service: Remote<ExportService>;
  readonly #ended: AbortSignal;

  constructor(signal: AbortSignal) {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const crash = new AbortController();
    worker.addEventListener('error', () => crash.abort(new Error('The export stopped unexpectedly.')));
    this.#ended = AbortSignal.any([signal, crash.signal]);
    signal.addEventListener('abort', () => worker.terminate());
    this.#service = wrap(worker);
  }

  /** Comes before anything that is asked about levels. */
  async load(project: Project): Promise<void> {
    const withoutShapes = {
      ...project,
      levels: project.levels.map((level) => ({
        ...level,
        layers: level.layers.map((layer) => ({ ...layer, shapes: [] })),
      })),
      // The others are pictures to trace, which are large and never exported.
      pictures: project.pictures.filter(({ id }) => project.tilesets.some(({ picture }) => picture === id)),
    };
    await this.#answer(this.#service.setProject(withoutShapes));
    for (const [level, { layers }] of project.levels.entries()) {
      for (const [layer, { shapes }] of layers.entries()) {
        for (let at = 0; at < shapes.length; at += SHAPES_A_MESSAGE) {
          await this.#answer(this.#service.addShapes(level, layer, shapes.slice(at, at + SHAPES_A_MESSAGE)));
        }
      }
    }
  }

  /** Only the latest plan's files can be read, one at a time. */
  planLevels(options: ExportOptions): Promise<Plan> {
    return this.#plan(this.#service.planLevels(options));
  }

  planModel(...model: Parameters<ExportService['planModel']>): Promise<Plan> {
    return this.#plan(this.#service.planModel(...model));
  }

  picture(options: Omit<ExportOptions, 'format'>): Promise<Blob> {
    return this.#answer(this.#service.picture(options));
  }

  async #plan(call: Promise<Listing>): Promise<Plan> {
    const listing = await this.#answer(call);
    const files = listing.files.map((file, index) => ({
      ...file,
      chunks: (progress?: Progress) => this.#chunksOf(index, progress),
    }));
    return { ...listing, files };
  }

  async *#chunksOf(index: number, progress?: Progress): AsyncGenerator<Uint8Array> {
    await this.#answer(this.#service.startFile(index));
    for (let chunk; (chunk = await this.#answer(this.#service.nextChunk()));) {
      progress?.(chunk.share);
      yield chunk.bytes;
    }
  }

  /** An ended worker never answers, and an error loses its class on the way here. */
  async #answer<T>(call: Promise<T>): Promise<T> {
    this.#ended.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers<T>();
    const giveUp = (): void => reject(this.#ended.reason);
    this.#ended.addEventListener('abort', giveUp);
    call.then(resolve, (error: Error) => reject(error.name === 'InputError' ? new InputError(error.message) : error));
    return promise.finally(() => this.#ended.removeEventListener('abort', giveUp));
  }
}
