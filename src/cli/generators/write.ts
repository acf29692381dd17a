import { InputError } from '../../core/base/errors.ts';
import { exportModel, type ModelExport } from '../../core/formats/model-files.ts';
import type { ModelGenerator } from '../../core/generators/kit/model.ts';
import { createProject } from '../../core/project/create.ts';
import { writeProject } from '../../core/project/file/write.ts';
import type { Level } from '../../core/project/schema/project.ts';
import { deliverProject } from '../output/deliver-project.ts';
import { deliver } from '../output/deliver.ts';
import { printResult } from '../output/terminal.ts';

export interface LevelOptions {
  seed: string;
  name?: string;
  out?: string;
  force?: boolean;
}

export type ModelOptions = LevelOptions & Omit<ModelExport, 'name'>;

export async function writeLevel(level: Level, { name = level.name, out, force }: LevelOptions): Promise<void> {
  const project = createProject(name, { ...level, name });
  if (out === undefined) printResult(writeProject(project));
  else await deliverProject(project, out, force);
}

export async function writeModel(generator: ModelGenerator, model: unknown, options: ModelOptions): Promise<void> {
  const { seed, format, scale, out, force, name = `${generator.id}-${seed}` } = options;
  if (scale !== undefined && format !== 'png') throw new InputError('--scale applies only to --format png.');
  const delivery = await exportModel(generator, model, { name, format, scale });
  if (out !== undefined) return deliver(delivery, out, { force });
  if (delivery.files.length > 1 || (['png', 'glb'].includes(format) && process.stdout.isTTY)) {
    throw new InputError(`--format ${format} needs a folder: add --out <dir>.`);
  }
  for (const chunk of delivery.files[0]!.chunks()) printResult(chunk);
}
