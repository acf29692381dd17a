import { createHash } from 'node:crypto';
import { InputError } from '../../core/base/errors.ts';
import { ConflictError } from '../../core/formats/folder/conflicts.ts';
import type { Delivery } from '../../core/formats/folder/folder.ts';
import { writeExport, type WriteOptions } from '../../core/formats/folder/write-export.ts';
import { folderAt } from '../../host/node/folder.ts';
import { printNote, printStatus, showProgress } from './terminal.ts';

/** Lets `work` clear away its temporary file before Ctrl+C ends the process. A second Ctrl+C ends it at once. */
async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const abort = (name: NodeJS.Signals): void => controller.abort(name);
  process.once('SIGINT', abort).once('SIGTERM', abort);
  try {
    return await work(controller.signal);
  } finally {
    process.off('SIGINT', abort).off('SIGTERM', abort);
    if (controller.signal.aborted) process.kill(process.pid, controller.signal.reason as NodeJS.Signals);
  }
}

/** Writes an export to a folder on disk, with progress on a terminal and notes on standard error. */
export async function deliver(
  delivery: Delivery & { notes?: readonly string[] },
  out: string,
  choices: Pick<WriteOptions, 'force' | 'locate'>,
): Promise<void> {
  const onProgress = (name: string, share: number): void => showProgress(`${Math.floor(share * 100)}% ${name}`);
  const options = { ...choices, onProgress, createHash: () => createHash('sha256') };
  const { written, unchanged, leftovers } = await interruptible((signal) =>
    writeExport(folderAt(out), delivery, { ...options, signal }).finally(() => showProgress('')),
  ).catch((error: unknown) => {
    if (!(error instanceof ConflictError)) throw error;
    throw new InputError(`${error.message}\nAdd --force to replace, or choose another folder.`);
  });

  for (const note of delivery.notes ?? []) printNote(note);
  for (const name of leftovers) printNote(`${name} is left over from an earlier export, and can be deleted.`);
  for (const name of written) printStatus(`wrote      ${name}`);
  for (const name of unchanged) printStatus(`unchanged  ${name}`);
}
