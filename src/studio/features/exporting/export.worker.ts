import { expose } from 'comlink';
import { ConflictError, writeExport, type Conflict } from '../../../core/formats/folder/write-export.ts';
import type { WriteOptions, WriteReport } from '../../../core/formats/folder/write-export.ts';
import type { ModelExport } from '../../../core/formats/model-files.ts';
import { planExport, type ExportOptions, type ExportPlan } from '../../../core/formats/plan.ts';
import { loadGenerator, MODEL_GENERATORS } from '../../../core/generators/catalogue.ts';
import type { Recipe } from '../../../core/generators/kit/generator.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import { Mirror, type Parcel } from '../../workers/mirror.ts';
import { borrowFolder, type LentFolder } from './remote-folder.ts';

export interface Listing {
  files: string[];
  notes: string[];
}

export interface WriteChoices {
  force?: boolean;
  /** Names of files to leave as they are. */
  skip?: string[];
}

const project = new Mirror<Project>();
let plan: ExportPlan;

function listed(next: ExportPlan): Listing {
  plan = next;
  return { files: plan.files.map(({ name }) => name), notes: plan.notes };
}

const service = {
  take: (parcel: Parcel): void => project.take(parcel),
  planLevels: async (options: ExportOptions): Promise<Listing> => listed(await planExport(project.value, options)),
  async planModel(generatorId: string, recipe: Recipe, options: ModelExport): Promise<Listing> {
    const { exportModel } = await import('../../../core/formats/model-files.ts');
    const generator = (await loadGenerator(MODEL_GENERATORS, generatorId))!;
    return listed(await exportModel(generator, generator.plan(recipe).build(), options));
  },

  /** Writes the latest plan. Gives the files in the way instead, if there are any. */
  async write(
    label: string,
    lent: LentFolder,
    { force, skip = [] }: WriteChoices,
    onProgress: WriteOptions['onProgress'],
  ): Promise<WriteReport | Conflict[]> {
    const isWanted = (name: string): boolean => !skip.includes(name);
    const files = plan.files.filter(({ name }) => isWanted(name));
    try {
      const report = await writeExport(borrowFolder(label, lent), { ...plan, files }, { force, onProgress });
      return { ...report, leftovers: report.leftovers.filter(isWanted) };
    } catch (error) {
      if (error instanceof ConflictError) return error.conflicts;
      throw error;
    }
  },

  async picture(options: Omit<ExportOptions, 'format'>): Promise<Blob> {
    const { files } = await planExport(project.value, { ...options, format: 'png' });
    return new Blob([...files[0]!.chunks()] as BlobPart[], { type: 'image/png' });
  },
};

export type ExportService = typeof service;

expose(service);
