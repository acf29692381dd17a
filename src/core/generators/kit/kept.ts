import type { Generator, Recipe } from './generator.ts';

/** A city or tower in a project: a name, a seed and the pinned settings. */
export interface Kept {
  id: string;
  name: string;
  seed: string;
}

export function recipeOf({ fields }: Generator, kept: Kept): Recipe {
  const pins = Object.entries(kept).filter(([key]) => fields.some((field) => field.key === key));
  return { ...Object.fromEntries(pins), seed: kept.seed };
}

const models = new WeakMap<Kept, unknown>();

/** An impossible setting is corrected, as the side pane shows it. */
export function keptModel<Model>(generator: Generator<Model>, kept: Kept): Model {
  if (!models.has(kept)) models.set(kept, generator.plan(recipeOf(generator, kept)).build());
  return models.get(kept) as Model;
}
