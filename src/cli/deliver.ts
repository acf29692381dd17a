import { InputError } from '../core/errors.ts';
import { ConflictError, writeExport, type Delivery } from '../core/export/write-export.ts';
import { folderAt } from '../host/node/folder.ts';
import { printNote, printStatus, showProgress } from './terminal.ts';

/** Writes an export to a folder on disk, with progress on a terminal and notes on standard error. */
export async function deliver(
  delivery: Delivery & { notes?: readonly string[] },
  out: string,
  force = false,
): Promise<void> {
  const onProgress = (name: string, share: number): void => showProgress(`${Math.floor(share * 100)}% ${name}`);
  const { written, unchanged, leftovers } = await writeExport(folderAt(out), delivery, { force, onProgress })
    .catch((error: unknown) => {
      if (error instanceof ConflictError)
        throw new InputError(`${error.message}\nAdd --force to replace, or choose another folder.`);
      throw error;
    })
    .finally(() => showProgress(''));

  for (const note of delivery.notes ?? []) printNote(note);
  for (const name of leftovers) printNote(`${name} is left over from an earlier export, and can be deleted.`);
  for (const name of written) printStatus(`wrote      ${name}`);
  for (const name of unchanged) printStatus(`unchanged  ${name}`);
}
