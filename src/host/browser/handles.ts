import { sameBytes } from '../../core/base/bytes.ts';
import { bytesOf } from '../held-files.ts';
import type { Chunks, HostFolder } from '../host.ts';
import { explained, unlessMissing } from './failure.ts';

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

export function folderOf(directory: FileSystemDirectoryHandle): HostFolder {
  const folder: HostFolder = {
    label: directory.name,
    read: (name) =>
      explained('read', name, async () => {
        const handle = await unlessMissing(directory.getFileHandle(name));
        const file = await handle?.getFile();
        // A new file is empty until its write ends, and stays so if the tab is closed first.
        return file?.size ? file.bytes() : undefined;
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
    // The lock holds among tabs. A browser has none that other programs would heed.
    swap: (name, expected, bytes) =>
      navigator.locks.request(name, async () => {
        if (!sameBytes(await folder.read(name), expected)) return false;
        await folder.write(name, [bytes]);
        return true;
      }),
  };
  return folder;
}
