import { existsSync } from 'node:fs';
import type { Chunks, ProjectFile } from '../host.ts';
import { saveWithBackup, type CopyStore, type FileOnDisk } from '../saving.ts';
import { readInputFile } from './input-file.ts';
import { writeAtomically } from './write-atomically.ts';

/** `Host.saveProject` for a file whose id is its path. */
export function saveProjectAt(
  { file, copies }: { file: ProjectFile; copies: CopyStore },
  chunks: Chunks,
  expectedStamp?: string,
): Promise<string | undefined> {
  const disk: FileOnDisk = {
    read: async () => (existsSync(file.id) ? readInputFile(file.id) : undefined),
    write: (bytes, beforeSwap) => writeAtomically(file.id, bytes, beforeSwap),
  };
  return saveWithBackup({ file, disk, copies }, chunks, expectedStamp);
}
