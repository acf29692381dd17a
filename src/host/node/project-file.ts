import { readFile, stat } from 'node:fs/promises';
import { InputError } from '../../core/errors.ts';
import { checkFileSize, decodeProject } from '../../core/project/decode.ts';
import type { ReadProject } from '../../core/project/parse.ts';
import type { Project } from '../../core/project/schema.ts';
import { writeProject } from '../../core/project/write.ts';
import { explained } from './failure.ts';
import { writeAtomically } from './write-atomically.ts';

/** Refuses a file past the size limit, or an endless device, before reading any of it. */
export function readInputFile(path: string): Promise<Uint8Array> {
  return explained('read', path, async () => {
    const found = await stat(path);
    if (!found.isFile()) {
      throw new InputError(`Could not read ${path}: it is ${found.isDirectory() ? 'a folder' : 'not a regular file'}.`);
    }
    checkFileSize(path, found.size);
    return readFile(path);
  });
}

/** `repairs` are sentences to show to the user. */
export async function readProjectFile(path: string): Promise<ReadProject> {
  return decodeProject(path, await readInputFile(path));
}

export function writeProjectFile(path: string, project: Project): Promise<void> {
  return writeAtomically(path, [new TextEncoder().encode(writeProject(project))]);
}
