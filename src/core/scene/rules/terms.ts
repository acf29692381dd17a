import type { CustomTileset } from '../../project/schema/tileset.ts';

/** What patterns can speak of. A cell's value is an index into `materials`. */
export interface Vocabulary {
  materials: readonly { name: string; behaviour: string }[];
  sets?: CustomTileset['sets'];
}

/** The values that any of the terms stands for. A term that names nothing stands for none. */
export function valuesOf(terms: readonly string[], { materials, sets }: Vocabulary): number[] {
  return terms.flatMap((term) => {
    const named = materials.findIndex(({ name }) => name === term);
    if (named >= 0) return named;
    const set = sets?.find(({ name }) => `#${name}` === term);
    return materials.flatMap(({ name, behaviour }, value) =>
      (set ? set.materials.includes(name) : `#${behaviour}` === term) ? value : [],
    );
  });
}
