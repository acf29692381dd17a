import { InputError } from '../../base/errors.ts';
import { sameValue } from '../../base/same-value.ts';
import { relinkLevel, withContents, type Identified } from '../../project/collections.ts';
import { createId, createLevel, createProject } from '../../project/create.ts';
import { checkedName, freeName } from '../../project/names.ts';
import { findPrefab, NewIds, updateLevel } from '../../project/prefabs.ts';
import type { Level, Project } from '../../project/schema/project.ts';

/** An empty level with the size and settings of another. */
export function levelLike(project: Project, { width, height, tileSize, view, tileset }: Level): Level {
  const name = freeName(`Level ${project.levels.length + 1}`, project.levels);
  return { ...createLevel(name, width, height), tileSize, view, tileset };
}

/** Whether it is as a new project has it, but for its tiles, so that a level with those tiles can replace it. */
export function isUntouched(level: Level): boolean {
  const fresh = createProject().levels[0]!;
  const { id, tileSize, tileset } = fresh;
  const layers = level.layers.map((layer) => ({ ...layer, id: fresh.layers[0]!.id }));
  return sameValue({ ...level, id, tileSize, tileset, layers }, fresh);
}

/** Everything in the copy has a new id. References within the level lead to the copies; the others stay. It has no place in a world. */
export function copyLevel(project: Project, level: Level): Level {
  const newIds = new NewIds();
  const renewed = <T extends Identified>(item: T): T => ({ ...item, id: newIds.getOrInsert(item.id, createId()) });
  const { world: _taken, ...placeless } = level;
  const copy = withContents({ ...renewed(placeless), layers: level.layers.map(renewed) }, (items, { hasIds }) =>
    hasIds ? (items as Identified[]).map(renewed) : items,
  );
  return { ...relinkLevel(copy, newIds, project), name: freeName(level.name, project.levels) };
}

/** Names are kept apart because exports and the command line go by them. */
export function renameLevel(project: Project, levelId: string, typed: string): Project {
  const [noun, siblings] = findPrefab(project, levelId) ? ['prefab', project.prefabs!] : ['level', project.levels];
  const name = checkedName(
    typed,
    noun,
    siblings.filter(({ id }) => id !== levelId),
  );
  return updateLevel(project, levelId, (level) => ({ ...level, name }));
}

export function deleteLevel(project: Project, levelId: string): Project {
  if (project.levels.length === 1) throw new InputError('A project needs at least one level.');
  return { ...project, levels: project.levels.filter(({ id }) => id !== levelId) };
}
