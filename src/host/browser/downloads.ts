import { fileSave } from 'browser-fs-access';
import type { ExportFolder } from '../../core/formats/folder/write-export.ts';
import type { Chunks } from '../host.ts';
import { blobOf } from '../saving.ts';

/** For browsers without the File System Access API. */
export async function download(fileName: string, chunks: Chunks): Promise<void> {
  await fileSave(await blobOf(chunks), { fileName });
}

/** A download never replaces a file, so the hidden record of what an export wrote has no use there. */
export const DOWNLOADS: ExportFolder = {
  label: 'Downloads',
  read: async () => undefined,
  write: async (name, chunks) => (name.startsWith('.') ? undefined : download(name, chunks)),
};
