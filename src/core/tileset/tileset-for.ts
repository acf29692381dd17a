import type { Level, Project } from '../project/schema.ts';
import { drawBuiltInTileset } from './built-in.ts';
import { PALETTES } from './palettes.ts';
import type { Tileset } from './tileset.ts';

const KEPT = 8;
const recent = new Map<string, Tileset>();

/** The level's tileset at the level's tile size. Recent ones are kept, so asking again is free. */
export function tilesetFor(
  _project: Pick<Project, 'tilesets' | 'pictures'>,
  level: Pick<Level, 'tileset' | 'tileSize'>,
): Tileset {
  const palette = PALETTES.find(({ id }) => id === level.tileset) ?? PALETTES[0]!;
  const key = `${palette.id} ${level.tileSize}`;
  const tileset = recent.get(key) ?? drawBuiltInTileset(palette, level.tileSize);
  recent.delete(key);
  recent.set(key, tileset);
  if (recent.size > KEPT) recent.delete(recent.keys().next().value!);
  return tileset;
}
