// Maps that come with their files, where the host has no paths: a folder, or files that were dropped together.
import { InputError } from '../core/base/errors.ts';
import { isOfType, MAP_PARTS_TYPE, MAP_TYPE } from './file-types.ts';
import { bytesOf } from './held-files.ts';
import type { GivenMaps } from './host.ts';
import { pickFiles } from './pick-files.ts';

function mapsAmong(files: Map<string, File>): GivenMaps {
  const rank = (path: string): number => MAP_TYPE.extensions.indexOf(path.split('.').at(-1)!.toLowerCase());
  const paths = [...files.keys()];
  const maps = paths.filter((path) => isOfType(path, MAP_TYPE)).sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
  if (maps.length === 0) throw new InputError('That folder has no LDtk project and no Tiled map.');
  return {
    maps,
    async read(_map, path) {
      // Files that are dropped together have lost their folders.
      const file = files.get(path) ?? files.get(path.split('/').at(-1)!);
      return file && bytesOf(file);
    },
  };
}

export async function pickFolderOfMaps(): Promise<GivenMaps | undefined> {
  const files = await pickFiles(MAP_PARTS_TYPE, 'folder');
  return files.length > 0 ? mapsAmong(new Map(files.map((file) => [file.webkitRelativePath, file]))) : undefined;
}

async function* filesIn(entry: FileSystemEntry): AsyncGenerator<[string, File]> {
  if (entry.name.startsWith('.')) return;
  if (entry.isDirectory) {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const nextBatch = (): Promise<FileSystemEntry[]> => new Promise((...ends) => reader.readEntries(...ends));
    for (let batch; (batch = await nextBatch()).length > 0;) for (const child of batch) yield* filesIn(child);
  } else if (isOfType(entry.name, MAP_PARTS_TYPE)) {
    yield [entry.fullPath.slice(1), await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends))];
  }
}

/** Call it during the drop event. */
export async function mapsInDrop(items: DataTransferItem[]): Promise<GivenMaps> {
  const entries = items.flatMap((item) => item.webkitGetAsEntry() ?? []);
  const files = await Promise.all(entries.map((entry) => Array.fromAsync(filesIn(entry))));
  return mapsAmong(new Map(files.flat()));
}
