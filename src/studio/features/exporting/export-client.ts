import { proxy } from 'comlink';
import type { Conflict } from '../../../core/formats/folder/conflicts.ts';
import type { FindGame } from '../../../core/formats/folder/folder.ts';
import type { Locate } from '../../../core/formats/folder/owner.ts';
import type { WriteReport } from '../../../core/formats/folder/write-export.ts';
import type { ExportOptions } from '../../../core/formats/plan.ts';
import { usedPictures } from '../../../core/project/collections.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import type { HostFolder } from '../../../host/host.ts';
import { jobWorker } from '../../workers/job-worker.ts';
import { Sender } from '../../workers/mirror.ts';
import type { ExportService, Listing, WriteChoices } from './export.worker.ts';
import { lendFolder } from './remote-folder.ts';

/** Plans, makes and hashes an export off the main thread. The signal ends it, even in the middle of a bake. */
export class ExportClient {
  readonly #worker = jobWorker<ExportService>(
    new Worker(new URL('./export.worker.ts', import.meta.url), { type: 'module' }),
  );
  readonly #sender = new Sender<Project>();
  readonly #signal: AbortSignal;

  constructor(signal: AbortSignal) {
    signal.addEventListener('abort', () => this.#worker.stop(signal.reason as Error));
    this.#signal = signal;
  }

  /** Comes before anything that is asked about levels. */
  async load(project: Project): Promise<void> {
    // Pictures for tracing are large, and never exported.
    const shown = usedPictures({
      ...project,
      levels: project.levels.map((level) => ({ ...level, reference: undefined })),
    });
    const pictures = project.pictures.filter(({ id }) => shown.has(id));
    for (const parcel of this.#sender.parcelsTo({ ...project, pictures })) {
      await this.#worker.run((service) => service.take(parcel));
    }
  }

  planLevels(options: ExportOptions): Promise<Listing> {
    return this.#worker.run((service) => service.planLevels(options));
  }

  planModel(...model: Parameters<ExportService['planModel']>): Promise<Listing> {
    return this.#worker.run((service) => service.planModel(...model));
  }

  picture(options: ExportOptions): Promise<Blob | null> {
    return this.#worker.run((service) => service.picture(options));
  }

  async write(
    folder: HostFolder,
    choices: WriteChoices,
    onProgress: (file: string, share: number) => void,
    locate: Locate,
    findGame?: FindGame,
  ): Promise<WriteReport | Conflict[]> {
    const writes: Promise<unknown>[] = [];
    const lent = lendFolder(folder, this.#signal, writes);
    try {
      return await this.#worker.run<WriteReport | Conflict[]>((service) =>
        service.write(folder.label, lent, choices, proxy(onProgress), proxy(locate), findGame && proxy(findGame)),
      );
    } finally {
      // After a cancel, the next export must find the folder at rest.
      await Promise.allSettled(writes);
    }
  }
}
