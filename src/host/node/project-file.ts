import { decodeProject } from '../../core/project/decode.ts';
import type { ReadProject } from '../../core/project/parse.ts';
import type { Project } from '../../core/project/schema.ts';
import { writeProject } from '../../core/project/write.ts';
import { readInputFile } from './input-file.ts';
import { writeAtomically } from './write-atomically.ts';

/** `repairs` are sentences to show to the user. */
export async function readProjectFile(path: string): Promise<ReadProject> {
  return decodeProject(path, await readInputFile(path));
}

export function writeProjectFile(path: string, project: Project): Promise<void> {
  return writeAtomically(path, [new TextEncoder().encode(writeProject(project))]);
}
