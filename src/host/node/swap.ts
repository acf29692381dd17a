import { randomBytes } from 'node:crypto';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { sameBytes } from '../../core/base/bytes.ts';
import { unlessMissing } from './failure.ts';
import { writeAtomically } from './write-atomically.ts';

const LOCK_NAME = /^\.karst-[0-9a-f]{16}\.lock$/;
/** A lock is held around one rename, so one that lasts this long was left by a killed process. */
const ABANDONED_AFTER_MS = 3000;
const MOST_PAUSE_MS = 20;

/**
 * Gives the path of a lock file, once it is the only one in the folder. Each try has a name of its own, so that
 * clearing an abandoned lock can never remove a live one.
 */
async function lock(folder: string): Promise<string> {
  const firstSeen = new Map<string, number>();
  for (;;) {
    const own = `.karst-${randomBytes(8).toString('hex')}.lock`;
    await writeFile(join(folder, own), '', { flag: 'wx' });
    const others = (await readdir(folder)).filter((name) => name !== own && LOCK_NAME.test(name));
    if (others.length === 0) return join(folder, own);
    await rm(join(folder, own), { force: true });
    for (const name of others) {
      if (!firstSeen.has(name)) firstSeen.set(name, performance.now());
      if (performance.now() - firstSeen.get(name)! > ABANDONED_AFTER_MS) await rm(join(folder, name), { force: true });
    }
    await setTimeout(Math.random() * MOST_PAUSE_MS);
  }
}

/** Writes a file only if it still holds `expected`, whichever other processes are doing the same. */
export async function swapIfUnchanged(
  path: string,
  expected: Uint8Array | undefined,
  bytes: Uint8Array,
): Promise<boolean> {
  const overtaken = new Error('The file has changed.');
  let held: string | undefined;
  try {
    await writeAtomically(path, [bytes], async () => {
      held = await lock(dirname(path));
      if (!sameBytes(await unlessMissing(readFile(path)), expected)) throw overtaken;
    });
    return true;
  } catch (error) {
    if (error !== overtaken) throw error;
    return false;
  } finally {
    if (held) await rm(held, { force: true });
  }
}
