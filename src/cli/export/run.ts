import { InputError } from '../../core/base/errors.ts';
import { exportFormat } from '../../core/formats/formats.ts';
import { planExport, type ExportOptions } from '../../core/formats/plan.ts';
import { locateProject } from '../../host/node/locate.ts';
import { readProjectFile } from '../../host/node/project-file.ts';
import { deliver } from '../output/deliver.ts';
import { printNote } from '../output/terminal.ts';
import { watchFile } from './watch.ts';

export type ExportFlags = ExportOptions & { out: string; force?: boolean; watch?: boolean };

export async function runExport(path: string, { out, force, watch, ...options }: ExportFlags): Promise<void> {
  if (out === '') throw new InputError('--out is empty. Use "." for the current folder.');
  const used = ['format', 'level', ...exportFormat(options.format).options];
  for (const flag of Object.keys(options))
    if (!used.includes(flag)) printNote(`--${flag} has no effect on ${options.format}.`);

  async function exportOnce(): Promise<void> {
    const { project, repairs, notes = [] } = await readProjectFile(path);
    for (const note of [...repairs, ...notes]) printNote(note);
    const plan = await planExport(project, options).catch((error: unknown) => {
      throw error instanceof InputError ? new InputError(`Cannot export ${path}. ${error.message}`) : error;
    });
    await deliver(plan, out, { force, locate: (recorded) => locateProject(out, path, recorded) });
  }
  await (watch ? watchFile(path, exportOnce) : exportOnce());
}
