import { checkedName, freeName } from '../../project/names.ts';
import { changeLevelsAndPrefabs, updateLevel } from '../../project/prefabs.ts';
import { levelSchema, type Project } from '../../project/schema/project.ts';
import type { CustomTileset } from '../../project/schema/tileset.ts';
import { PALETTES } from '../../scene/tiling/palettes.ts';
import { layersOfTileset } from '../../scene/tiling/tiling.ts';
import { updateById } from '../objects/lists.ts';

/** A tileset with no rules yet, which the level takes. It has the built-in layers, so hand tiles stay on theirs. */
export function addTileset(
  project: Project,
  levelId: string,
  { id, name }: Pick<CustomTileset, 'id' | 'name'>,
): Project {
  const tileset = {
    id,
    name: freeName(name, [...PALETTES, ...project.tilesets]),
    layers: [...layersOfTileset(undefined)],
  };
  return {
    ...updateLevel(project, levelId, (level) => ({ ...level, tileset: id })),
    tilesets: [...project.tilesets, tileset],
  };
}

export function changeTileset(project: Project, id: string, changes: Partial<CustomTileset>): Project {
  return { ...project, tilesets: updateById(project.tilesets, id, (tileset) => ({ ...tileset, ...changes })) };
}

export function renameTileset(project: Project, id: string, typed: string): Project {
  const others = [...PALETTES, ...project.tilesets].filter((tileset) => tileset.id !== id);
  return changeTileset(project, id, { name: checkedName(typed, 'tileset', others) });
}

/** Levels that had it go back to the default. */
export function deleteTileset(project: Project, id: string): Project {
  const tileset = levelSchema.shape.tileset.parse(undefined);
  return {
    ...changeLevelsAndPrefabs(project, (level) => (level.tileset === id ? { ...level, tileset } : level)),
    tilesets: project.tilesets.filter((each) => each.id !== id),
  };
}
