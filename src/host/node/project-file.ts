import { decodeProject } from '../../core/project/file/decode.ts';
import type { ReadProject } from '../../core/project/file/parse.ts';
import { writeProject } from '../../core/project/file/write.ts';
import type { Project } from '../../core/project/schema/project.ts';
import { readInputFile } from './input-file.ts';
import { writeAtomically } from './write-atomically.ts';

/** `repairs` are sentences to show to the user. */
export async function readProjectFile(path: string): Promise<ReadProject> {
  return decodeProject(path, await readInputFile(path));
}

export function writeProjectFile(path: string, project: Project): Promise<void> {
  return writeAtomically(path, [new TextEncoder().encode(writeProject(project))]);
}
