import { fileSave } from 'browser-fs-access';
import { fileStem } from '../../core/formats/exporter/names.ts';
import type { Chunks, Collection, PickedFolder } from '../host.ts';
import { blobOf } from '../saving.ts';

/** For browsers without the File System Access API. */
export async function download(fileName: string, chunks: Chunks): Promise<void> {
  await fileSave(await blobOf(chunks), { fileName });
}

/** Browsers drop some of many downloads in a row, and rename others, which breaks a map's links. So there is one. */
function collect(): Collection {
  const files: File[] = [];
  return {
    ...DOWNLOADS,
    write: async (name, chunks) => void files.push(new File([await blobOf(chunks)], name)),
    async handOver(title) {
      const { downloadZip } = await import('client-zip');
      const file =
        files.length === 1 ? files[0]! : new File([await downloadZip(files).blob()], `${fileStem(title)}.zip`);
      await fileSave(file, { fileName: file.name });
      return file.name;
    },
  };
}

export const DOWNLOADS: PickedFolder = {
  label: 'Downloads',
  read: async () => undefined,
  write: download,
  // A download never replaces a file, so the record of what an export wrote has no use there.
  swap: async () => true,
  collect,
};
