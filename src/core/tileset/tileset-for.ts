import { InputError } from '../errors.ts';
import type { Level, Project } from '../project/schema.ts';
import { drawBuiltInTileset } from './built-in.ts';
import { buildCustomTileset } from './custom.ts';
import { PALETTES } from './palettes.ts';
import type { Tileset } from './tileset.ts';

type Tilesets = Pick<Project, 'tilesets' | 'pictures'>;
type Choice = Pick<Level, 'tileset' | 'tileSize'>;

const KEPT = 8;
const recent = new Map<string, { picture?: string; tileset: Tileset }>();

function remembered(key: unknown[], picture: string | undefined, make: () => Tileset): Tileset {
  const text = JSON.stringify(key);
  const kept = recent.get(text);
  const tileset = kept && kept.picture === picture ? kept.tileset : make();
  recent.delete(text);
  recent.set(text, { picture, tileset });
  if (recent.size > KEPT) recent.delete(recent.keys().next().value!);
  return tileset;
}

/** The level's tileset at the level's tile size, or an InputError. Recent ones are kept, so asking again is free. */
export function loadTileset(project: Tilesets, { tileset: id, tileSize }: Choice): Tileset {
  const custom = project.tilesets.find((candidate) => candidate.id === id);
  if (!custom) {
    const palette = PALETTES.find((candidate) => candidate.id === id);
    if (!palette)
      throw new InputError(`There is no tileset “${id}”. Built in: ${PALETTES.map((other) => other.id).join(', ')}.`);
    return remembered([id, tileSize], undefined, () => drawBuiltInTileset(palette, tileSize));
  }
  const data = project.pictures.find((picture) => picture.id === custom.picture)?.data ?? '';
  try {
    return remembered([id, tileSize, custom.name, custom.layout], data, () =>
      buildCustomTileset(custom, Uint8Array.fromBase64(data), tileSize),
    );
  } catch (error) {
    const cause = error instanceof InputError && data !== '' ? error.message : 'its picture is missing or damaged.';
    throw new InputError(`The tileset “${custom.name}” cannot be used: ${cause}`, { cause: error });
  }
}

/** For drawing: the default stands in for a tileset that `loadTileset` refuses. */
export function tilesetFor(project: Tilesets, level: Choice): Tileset {
  try {
    return loadTileset(project, level);
  } catch {
    return loadTileset({ tilesets: [], pictures: [] }, { tileset: PALETTES[0]!.id, tileSize: level.tileSize });
  }
}
