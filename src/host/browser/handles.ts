import type { ExportFolder } from '../../core/formats/folder/write-export.ts';
import { bytesOf } from '../held-files.ts';
import type { Chunks } from '../host.ts';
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

export function folderOf(directory: FileSystemDirectoryHandle): ExportFolder {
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
