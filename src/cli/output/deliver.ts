import { createHash } from 'node:crypto';
import { InputError } from '../../core/base/errors.ts';
import { ConflictError } from '../../core/formats/folder/conflicts.ts';
import type { Delivery } from '../../core/formats/folder/folder.ts';
import { writeExport, type WriteOptions } from '../../core/formats/folder/write-export.ts';
import { gameFinder } from '../../host/node/godot-game.ts';
import { stoppableFolderAt } from './stopping.ts';
import { printNote, printStatus, showProgress } from './terminal.ts';

/** Writes an export to a folder on disk, with progress on a terminal and notes on standard error. */
export async function deliver(
  delivery: Delivery & { notes?: readonly string[] },
  out: string,
  choices: Pick<WriteOptions, 'force' | 'locate'>,
): Promise<void> {
  const onProgress = (name: string, share: number): void => showProgress(`${Math.floor(share * 100)}% ${name}`);
  const options = { ...choices, onProgress, findGame: gameFinder(out), createHash: () => createHash('sha256') };
  const {
    written,
    unchanged,
    leftovers,
    notes = [],
  } = await writeExport(stoppableFolderAt(out), delivery, options)
    .finally(() => showProgress(''))
    .catch((error: unknown) => {
      if (!(error instanceof ConflictError)) throw error;
      throw new InputError(`${error.message}\nAdd --force to replace, or choose another folder.`);
    });

  for (const note of [...(delivery.notes ?? []), ...notes]) printNote(note);
  for (const name of leftovers) printNote(`${name} is left over from an earlier export, and can be deleted.`);
  for (const name of written) printStatus(`wrote      ${name}`);
  for (const name of unchanged) printStatus(`unchanged  ${name}`);
}
