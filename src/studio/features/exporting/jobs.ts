import { ConflictError, type ExportFolder } from '../../../core/formats/folder/write-export.ts';
import { notifyError } from '../../state/notify.ts';
import { finishBeforeClosing } from '../files/unfinished-exports.tsx';
import { ExportClient } from './export-client.ts';
import type { Listing, WriteChoices } from './export.worker.ts';
import { hideProgress, showProgress } from './progress.ts';
import { askAboutConflicts, reportExport } from './reports.tsx';

export interface ExportJob {
  /** A job takes the place of an unfinished one with the same key and folder, whose files it would replace. */
  key: string;
  folder: ExportFolder;
  plan: (worker: ExportClient) => Promise<Listing>;
  /** The user did not ask just now and may be drawing, so no dialog opens. */
  unattended?: boolean;
}

const latest = new Map<string, AbortController>();
/** One job at a time, since those for one folder share its record of what Karst wrote. */
let queue = Promise.resolve();

async function write({ folder, plan, unattended }: ExportJob, controller: AbortController): Promise<void> {
  const worker = new ExportClient(controller.signal);
  showProgress(controller, undefined, 0);
  const { files, notes } = await plan(worker);
  for (let choices: WriteChoices | undefined = {}; choices;) {
    const outcome = await worker.write(folder, choices, (file, share) => showProgress(controller, file, share));
    if (!Array.isArray(outcome)) return reportExport(folder, outcome, notes);
    if (unattended) throw new ConflictError(folder.label, outcome);
    hideProgress();
    choices = await askAboutConflicts(folder, outcome, files.length);
  }
}

/** Runs a job in the background, and tells the user how it went. */
export function runExport(job: ExportJob): void {
  const key = `${job.folder.label}\n${job.key}`;
  const controller = new AbortController();
  latest.get(key)?.abort();
  latest.set(key, controller);
  queue = queue.then(async () => {
    try {
      if (!controller.signal.aborted) await write(job, controller);
    } catch (error) {
      const review = { label: 'Review…', onClick: () => runExport({ ...job, unattended: false }) };
      if (!controller.signal.aborted) notifyError(error, error instanceof ConflictError ? { action: review } : {});
    } finally {
      controller.abort();
      hideProgress();
    }
  });
  void finishBeforeClosing(queue);
}
