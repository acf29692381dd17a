import type { ModelExport } from '../../../core/formats/model-files.ts';
import type { Recipe } from '../../../core/generators/kit/generator.ts';
import { host } from '../../state/host.ts';
import { runExport } from './jobs.ts';

/** Asks for a folder, and exports a city or a tower there. */
export async function exportModelFiles(generatorId: string, recipe: Recipe, options: ModelExport): Promise<void> {
  const folder = await host.pickExportFolder();
  if (!folder) return;
  runExport({
    key: `${generatorId}\n${options.name}\n${options.format}`,
    title: options.name,
    folder,
    plan: (worker) => worker.planModel(generatorId, recipe, options),
  });
}
