import { ConflictError, writeExport, type Conflict } from '../../core/export/write-export.ts';
import type { WriteOptions, WriteReport } from '../../core/export/write-export.ts';
import type { Folder } from '../../host/folder.ts';
import { notify, notifyError } from '../ui/notify.ts';
import { ExportWorker, type Plan } from './export-worker.ts';
import { useRunningExport } from './progress.ts';
import { askAboutConflicts, reportExport } from './reports.tsx';

export interface ExportJob {
  /** A job takes the place of an unfinished one with the same key and folder, whose files it would replace. */
  key: string;
  folder: Folder;
  plan: (worker: ExportWorker) => Promise<Plan>;
  /** The user did not ask just now and may be drawing, so no dialog opens. */
  unattended?: boolean;
}

const latest = new Map<string, AbortController>();
/** One job at a time, since those for one folder share its record of what Karst wrote. */
let queue = Promise.resolve();

async function writeAsAgreed(
  folder: Folder,
  plan: Plan,
  conflicts: Conflict[],
  options: WriteOptions,
): Promise<WriteReport | undefined> {
  const answer = await askAboutConflicts(folder, conflicts, plan.files.length);
  if (!answer) return undefined;
  if (answer === 'replace') return writeExport(folder, plan, { ...options, force: true });
  const skipped = new Set(conflicts.map(({ name }) => name));
  const report = await writeExport(
    folder,
    { ...plan, files: plan.files.filter(({ name }) => !skipped.has(name)) },
    options,
  );
  return { ...report, leftovers: report.leftovers.filter((name) => !skipped.has(name)) };
}

async function write(job: ExportJob, controller: AbortController): Promise<void> {
  const { signal } = controller;
  function cancel(): void {
    controller.abort();
    notify('The export was cancelled.', { description: 'Files that it had not finished are as they were.' });
  }
  function onProgress(file: string | undefined, share: number): void {
    const percent = Math.floor(share * 100);
    const shown = useRunningExport.getState();
    if (!shown || shown.file !== file || shown.percent !== percent)
      useRunningExport.setState({ file, percent, cancel });
  }

  onProgress(undefined, 0);
  const plan = await job.plan(new ExportWorker(signal));
  const options = { signal, onProgress };
  const report = await writeExport(job.folder, plan, options).catch((error: unknown) => {
    if (!(error instanceof ConflictError) || job.unattended) throw error;
    useRunningExport.setState(undefined);
    return writeAsAgreed(job.folder, plan, error.conflicts, options);
  });
  if (report) reportExport(job.folder, report, plan.notes);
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
      useRunningExport.setState(undefined);
    }
  });
}
