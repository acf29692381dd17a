import type { Level } from '../project/schema/project.ts';
import type { Generator } from './kit/generator.ts';
import type { ModelGenerator } from './kit/model.ts';

/** A generator, known by name before it is loaded, so that the command and the studio start quickly. */
export interface Listed<Loaded> {
  id: string;
  title: string;
  summary: string;
  load: () => Promise<Loaded>;
}

function listed<Loaded>(title: string, summary: string, load: () => Promise<Loaded>): Listed<Loaded> {
  return { id: title.toLowerCase(), title, summary, load };
}

// Each of these gets a tab in the side pane and a command, with a form and options that come from its schema.

export const MODEL_GENERATORS: readonly Listed<ModelGenerator>[] = [
  listed('City', 'a skyline with two gorillas', async () => (await import('./city/model.ts')).cityModel),
  listed('Tower', 'a tower of bundled tubes', async () => (await import('./tower/model.ts')).towerModel),
];

export const LEVEL_GENERATORS: readonly Listed<Generator<Level>>[] = [
  listed('Cave', 'a cave of ordinary shapes', async () => (await import('./cave/cave.ts')).caveGenerator),
];

/** Undefined if the list has none with that id. */
export async function loadGenerator<Loaded>(list: readonly Listed<Loaded>[], id: string): Promise<Loaded | undefined> {
  return list.find((each) => each.id === id)?.load();
}
