import { fileSave } from 'browser-fs-access';
import { InputError } from '../../core/errors.ts';
import type { Folder } from '../folder.ts';
import { bytesOf } from '../held-files.ts';
import type { Chunks } from '../host.ts';
import { blobOf } from '../saving.ts';

const CAUSES: Record<string, string> = {
  NotFoundError: 'the file, its folder or its drive is not there',
  NotAllowedError: 'the browser was not given permission',
  SecurityError: 'the browser needs your permission again, so please try once more',
  NoModificationAllowedError: 'it is read-only, or another program has it locked',
  QuotaExceededError: "the disk, or the browser's share of it, is full",
  TypeMismatchError: 'it is a folder',
};

/** Runs `work`, turning the browser's errors into words that name the file. Other errors pass through. */
export async function explained<T>(verb: string, name: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const cause = error instanceof DOMException && CAUSES[error.name];
    throw cause ? new InputError(`Could not ${verb} ${name}: ${cause}.`, { cause: error }) : error;
  }
}

async function unless<T>(errorName: string, work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof DOMException && error.name === errorName) return undefined;
    throw error;
  }
}

export const unlessCancelled = <T>(picker: Promise<T>): Promise<T | undefined> => unless('AbortError', picker);
export const unlessMissing = <T>(work: Promise<T>): Promise<T | undefined> => unless('NotFoundError', work);

export async function readHandle(handle: FileSystemFileHandle): Promise<Uint8Array> {
  return bytesOf(await handle.getFile());
}

/** The browser writes to a file of its own, and swaps it in on `close`. */
export async function writeHandle(
  handle: FileSystemFileHandle,
  chunks: Chunks,
  beforeSwap?: () => Promise<void>,
): Promise<void> {
  const stream = await handle.createWritable();
  try {
    for await (const chunk of chunks) await stream.write(chunk as Uint8Array<ArrayBuffer>);
    await beforeSwap?.();
  } catch (error) {
    await stream.abort();
    throw error;
  }
  await stream.close();
}

export function folderOf(directory: FileSystemDirectoryHandle): Folder {
  return {
    label: directory.name,
    read: (name) =>
      explained('read', name, async () => {
        const handle = await unlessMissing(directory.getFileHandle(name));
        return (await handle?.getFile())?.bytes();
      }),
    write: (name, chunks) =>
      explained('write', name, async () => {
        const old = await unlessMissing(directory.getFileHandle(name));
        try {
          await writeHandle(old ?? (await directory.getFileHandle(name, { create: true })), chunks);
        } catch (error) {
          if (!old) await unlessMissing(directory.removeEntry(name));
          throw error;
        }
      }),
  };
}

/** For browsers without the File System Access API. */
export async function download(fileName: string, chunks: Chunks): Promise<void> {
  await fileSave(await blobOf(chunks), { fileName });
}

/** A download never replaces a file, so the hidden record of what an export wrote has no use there. */
export const DOWNLOADS: Folder = {
  label: 'Downloads',
  read: async () => undefined,
  write: async (name, chunks) => (name.startsWith('.') ? undefined : download(name, chunks)),
};
