import { realpath, stat } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { InputError } from '../../core/base/errors.ts';
import { explained } from '../../host/node/failure.ts';
import { printError, printStatus } from '../output/terminal.ts';

const POLL_MS = 150;

async function versionOf(path: string): Promise<string | undefined> {
  const found = await stat(path).catch(() => undefined);
  return found && `${found.ino} ${found.size} ${found.mtimeMs} ${found.ctimeMs}`;
}

/**
 * Runs `work` now and after each change to a file, until the process is stopped. It polls, because change events are
 * lost when a save swaps the file, and on network and container mounts.
 */
export async function watchFile(path: string, work: () => Promise<void>): Promise<never> {
  await explained('read', path, () => realpath(path));
  let done: string | undefined;
  let seen = await versionOf(path);
  for (;;) {
    const version = await versionOf(path);
    // Unchanged for one poll, so that a file still being written is not read.
    if (version !== undefined && version === seen && version !== done) {
      done = version;
      try {
        await work();
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        printError(error.message);
      }
      printStatus(`Watching ${path}. Press Ctrl+C to stop.`);
    }
    seen = version;
    await setTimeout(POLL_MS);
  }
}
