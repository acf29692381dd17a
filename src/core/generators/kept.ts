import type { Generator, Recipe } from './generator.ts';

/** A city or tower in a project: a name, a seed and the pinned settings. */
export interface Kept {
  id: string;
  name: string;
  seed: string;
}

const models = new WeakMap<Kept, unknown>();

/** An impossible setting is corrected, as the side pane shows it. */
export function keptModel<Model>(generator: Generator<Model>, kept: Kept): Model {
  if (!models.has(kept)) models.set(kept, generator.plan({ ...kept } as Recipe).build());
  return models.get(kept) as Model;
}
