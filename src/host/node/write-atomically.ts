import { randomBytes } from 'node:crypto';
import type { Stats } from 'node:fs';
import { access, constants, open, readdir, readlink, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { InputError } from '../../core/base/errors.ts';
import type { Chunks } from '../host.ts';
import { explained, unlessMissing } from './failure.ts';

const TEMPORARY_NAME = /^\.karst-[0-9a-f]{16}\.tmp$/;
const ABANDONED_AFTER_MS = 60 * 60 * 1000;
const SWEEP_EVERY_MS = 60 * 1000;
const ignore = (): void => {};

/**
 * Leaves the whole old file or the whole new one, flushed to disk, whenever the process or the power stops.
 * A symbolic link keeps pointing at the file, and the file keeps its owner and permissions.
 * `beforeSwap` runs at the last moment, and calls the write off by throwing.
 */
export function writeAtomically(path: string, chunks: Chunks, beforeSwap?: () => Promise<void>): Promise<void> {
  return explained('write', path, async () => {
    const target = await followLinks(path);
    const old = await unlessMissing(stat(target));
    if (old && !old.isFile()) throw new InputError(`Could not write ${path}: it is a folder or a device.`);
    // A rename would replace a read-only file without complaint.
    if (old) await access(target, constants.W_OK);
    const temporary = join(dirname(target), `.karst-${randomBytes(8).toString('hex')}.tmp`);
    try {
      await writeFlushed(temporary, chunks, old);
      await beforeSwap?.();
      await swap(temporary, target);
    } catch (error) {
      await rm(temporary, { force: true }).catch(ignore);
      throw error;
    }
    // The file is in place. Windows and some network drives cannot flush a folder.
    await flushFolder(dirname(target)).catch(ignore);
    await sweep(dirname(target)).catch(ignore);
  });
}

/** Also follows a link to a file that does not exist yet. */
async function followLinks(path: string): Promise<string> {
  const real = await unlessMissing(realpath(path));
  if (real) return real;
  const link = await unlessMissing(readlink(path));
  return link ? followLinks(resolve(await realpath(dirname(path)), link)) : path;
}

async function writeFlushed(path: string, chunks: Chunks, like: Stats | undefined): Promise<void> {
  await using file = await open(path, 'wx', like?.mode);
  if (like) {
    // Only root may give a file away, though its group may still be ours to set. FAT drives have neither.
    await file.chown(like.uid, like.gid).catch(() => file.chown(-1, like.gid).catch(ignore));
    await file.chmod(like.mode).catch(ignore);
  }
  await writeFile(file, chunks);
  await file.sync();
}

/** On Windows, virus scanners and sync clients hold a file for a moment after each change. */
async function swap(temporary: string, target: string, retries = process.platform === 'win32' ? 20 : 0): Promise<void> {
  try {
    await rename(temporary, target);
  } catch (error) {
    if (retries === 0) throw error;
    await setTimeout(100);
    await swap(temporary, target, retries - 1);
  }
}

async function flushFolder(path: string): Promise<void> {
  await using folder = await open(path);
  await folder.sync();
}

let lastSweep: { folder: string; time: number } | undefined;

/** Removes what killed writes left behind. */
async function sweep(folder: string): Promise<void> {
  // An export writes thousands of files, and must not list the folder after each.
  if (lastSweep?.folder === folder && Date.now() - lastSweep.time < SWEEP_EVERY_MS) return;
  lastSweep = { folder, time: Date.now() };
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    if (TEMPORARY_NAME.test(name) && Date.now() - (await stat(path)).mtimeMs > ABANDONED_AFTER_MS) await rm(path);
  }
}
