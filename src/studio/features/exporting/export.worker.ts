import { expose } from 'comlink';
import { ConflictError, type Conflict } from '../../../core/formats/folder/conflicts.ts';
import { writeExport, type WriteOptions, type WriteReport } from '../../../core/formats/folder/write-export.ts';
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

export type WriteChoices = Pick<WriteOptions, 'force' | 'skip'>;

/** The page draws an SVG on its own thread, and would stall on a larger one. */
const MOST_SVG_BYTES = 8 << 20;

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
    choices: WriteChoices,
    onProgress: WriteOptions['onProgress'],
    locate: WriteOptions['locate'],
    findGame: WriteOptions['findGame'],
  ): Promise<WriteReport | Conflict[]> {
    try {
      return await writeExport(borrowFolder(label, lent), plan, { ...choices, onProgress, locate, findGame });
    } catch (error) {
      if (error instanceof ConflictError) return error.conflicts;
      throw error;
    }
  },

  /** An export's first file, which must be a picture. Null if it is too large to show. */
  async picture(options: ExportOptions): Promise<Blob | null> {
    const file = (await planExport(project.value, options)).files[0]!;
    const isSvg = file.name.endsWith('.svg');
    const chunks: Uint8Array[] = [];
    let length = 0;
    for (const chunk of file.chunks()) {
      chunks.push(chunk);
      length += chunk.length;
      if (isSvg && length > MOST_SVG_BYTES) return null;
    }
    return new Blob(chunks as BlobPart[], { type: isSvg ? 'image/svg+xml' : 'image/png' });
  },
};

export type ExportService = typeof service;

expose(service);
