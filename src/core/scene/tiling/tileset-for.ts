import { InputError } from '../../base/errors.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import { builtInTileset } from './built-in.ts';
import { buildCustomTileset } from './custom.ts';
import { PALETTES } from './palettes.ts';
import { remembered } from './remembered.ts';
import type { Tileset } from './tileset.ts';

type Tilesets = Pick<Project, 'tilesets' | 'pictures'>;
type Choice = Pick<Level, 'tileset' | 'tileSize'>;

/** The level's tileset at the level's tile size, or an InputError. Recent ones are kept, so asking again is free. */
export function loadTileset(project: Tilesets, { tileset: id, tileSize }: Choice): Tileset {
  const custom = project.tilesets.find((candidate) => candidate.id === id);
  if (!custom) return builtInTileset(id, tileSize);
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
    return builtInTileset(PALETTES[0]!.id, level.tileSize);
  }
}
