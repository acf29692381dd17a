import { existsSync } from 'node:fs';
import { InputError } from '../../core/base/errors.ts';
import type { Project } from '../../core/project/schema/project.ts';
import { writeProjectFile } from '../../host/node/project-file.ts';
import { holdingSignals } from './stopping.ts';
import { printStatus } from './terminal.ts';

/** Writes a new project, and replaces a file only by `force`. */
export async function deliverProject(project: Project, out: string, force = false): Promise<void> {
  if (!force && existsSync(out))
    throw new InputError(`${out} already exists. Add --force to replace it, or choose another name.`);
  await holdingSignals(() => writeProjectFile(out, project));
  printStatus(`wrote      ${out}`);
}
