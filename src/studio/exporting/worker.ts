import { expose } from 'comlink';
import { planExport, type ExportOptions, type ExportPlan } from '../../core/export/plan.ts';
import type { ModelExport } from '../../core/generators/files.ts';
import type { Recipe } from '../../core/generators/generator.ts';
import type { Project } from '../../core/project/schema.ts';
import type { Shape } from '../../core/project/shape-schema.ts';

/** A plan without the means to make its files. */
export type Listing = Omit<ExportPlan, 'files'> & { files: { name: string; level?: string }[] };

let project: Project;
let plan: ExportPlan;
let chunks: Iterator<Uint8Array>;
let share = 0;

function listed(next: ExportPlan): Listing {
  plan = next;
  return { ...plan, files: plan.files.map(({ name, level }) => ({ name, level })) };
}

const service = {
  setProject(withoutShapes: Project): void {
    project = withoutShapes;
  },
  addShapes(level: number, layer: number, shapes: Shape[]): void {
    project.levels[level]!.layers[layer]!.shapes.push(...shapes);
  },
  planLevels: async (options: ExportOptions): Promise<Listing> => listed(await planExport(project, options)),
  async planModel(generatorId: string, recipe: Recipe, options: ModelExport): Promise<Listing> {
    const [{ MODEL_GENERATORS }, { exportModel }] = await Promise.all([
      import('../../core/generators/list.ts'),
      import('../../core/generators/files.ts'),
    ]);
    const generator = MODEL_GENERATORS.find(({ id }) => id === generatorId)!;
    return listed(await exportModel(generator, generator.plan(recipe).build(), options));
  },

  /** Starts on a file of the latest plan. */
  startFile(index: number): void {
    share = 0;
    chunks = plan.files[index]!.chunks((made) => (share = made))[Symbol.iterator]();
  },
  nextChunk(): { bytes: Uint8Array; share: number } | undefined {
    const { done, value } = chunks.next();
    return done ? undefined : { bytes: value, share };
  },

  async picture(options: Omit<ExportOptions, 'format'>): Promise<Blob> {
    const { files } = await planExport(project, { ...options, format: 'png' });
    return new Blob([...files[0]!.chunks()] as BlobPart[], { type: 'image/png' });
  },
};

export type ExportService = typeof service;

expose(service);
