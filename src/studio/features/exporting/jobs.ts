import { ConflictError } from '../../../core/formats/folder/conflicts.ts';
import type { Locate } from '../../../core/formats/folder/owner.ts';
import type { PickedFolder, ProjectFile } from '../../../host/host.ts';
import { notifyError } from '../../state/notify.ts';
import { finishBeforeClosing } from '../files/unfinished-exports.tsx';
import { ExportClient } from './export-client.ts';
import type { Listing, WriteChoices } from './export.worker.ts';
import { hideProgress, showProgress } from './progress.ts';
import { askAboutConflicts, reportExport } from './reports.tsx';

export interface ExportRun {
  /** A job takes the place of an unfinished one with the same key and folder, whose files it would replace. */
  key: string;
  /** What its files are called together. */
  title: string;
  folder: PickedFolder;
  /** The file of the project that it is made from. */
  file?: ProjectFile;
  plan: (worker: ExportClient) => Promise<Listing>;
  /** The user did not ask just now and may be drawing, so no dialog opens. */
  unattended?: boolean;
  onEnd?: (wasMade: boolean) => void;
}

const latest = new Map<string, AbortController>();
/** One job at a time, since they share the progress bar, and may write the same files. */
let queue = Promise.resolve();

/** Gives false if the user chose to write nothing. */
async function write(job: ExportRun, controller: AbortController): Promise<boolean> {
  const { folder, file } = job;
  const worker = new ExportClient(controller.signal);
  const onProgress = (name: string | undefined, share: number): void => showProgress(controller, name, share);
  const locate: Locate = async (recorded) => file && folder.locate?.(file, recorded);
  const collection = folder.collect?.();
  onProgress(undefined, 0);
  const { files, notes } = await job.plan(worker);
  for (let choices: WriteChoices | undefined = {}; choices;) {
    const outcome = await worker.write(collection ?? folder, choices, onProgress, locate, folder.findGame);
    if (!Array.isArray(outcome)) {
      reportExport((await collection?.handOver(job.title)) ?? folder.label, outcome, [
        ...notes,
        ...(outcome.notes ?? []),
      ]);
      return true;
    }
    if (job.unattended) throw new ConflictError(folder.label, outcome);
    hideProgress();
    choices = await askAboutConflicts(folder.label, outcome, files.length);
  }
  return false;
}

/** Runs a job in the background, and tells the user how it went. */
export function runExport(job: ExportRun): void {
  const key = `${job.folder.label}\n${job.key}`;
  const controller = new AbortController();
  latest.get(key)?.abort();
  latest.set(key, controller);
  queue = queue.then(async () => {
    let wasMade = false;
    try {
      wasMade = !controller.signal.aborted && (await write(job, controller));
    } catch (error) {
      const review = { label: 'Review…', onClick: () => runExport({ ...job, unattended: false }) };
      if (!controller.signal.aborted) notifyError(error, error instanceof ConflictError ? { action: review } : {});
    } finally {
      controller.abort();
      hideProgress();
      job.onEnd?.(wasMade);
    }
  });
  void finishBeforeClosing(queue);
}
