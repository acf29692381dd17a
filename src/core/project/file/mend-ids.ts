import { COLLECTIONS, idGroups, itemsOf, relinkLevel, type Identified } from '../collections.ts';
import { changeLevelsAndPrefabs, NewIds } from '../prefabs.ts';
import type { Level, Project } from '../schema/project.ts';
import { shortened } from './json-places.ts';

const NAMED_IN_MESSAGE = 3;

/** Gives the old id of each item that needed a new one. New ids are not random, so that exports repeat. */
function makeUnique(items: Identified[]): Map<Identified, string> {
  const renamed = new Map<Identified, string>();
  const taken = new Set(items.map(({ id }) => id));
  if (taken.size === items.length) return renamed;
  const lastNumbers = new Map<string, number>();
  for (const item of items) {
    const { id } = item;
    let number = lastNumbers.get(id);
    if (number !== undefined) {
      do item.id = `${id}-${++number}`;
      while (taken.has(item.id));
      taken.add(item.id);
      renamed.set(item, id);
    }
    lastNumbers.set(id, number ?? 1);
  }
  return renamed;
}

/** In a level that was copied as text, a door still means the key beside it. */
function followRenamed(project: Project, level: Level, renamed: Map<Identified, string>): Level {
  const objects = COLLECTIONS.flatMap((each) => (each.hasIds ? (itemsOf(each, level) as Identified[]) : []));
  if (!objects.some((object) => renamed.has(object))) return level;
  const firstHolders = new NewIds(objects.toReversed().map((each) => [renamed.get(each) ?? each.id, each.id]));
  return relinkLevel(level, firstHolders, project);
}

/** Changes `project`, so that the first holder of an id keeps it. Gives what to tell the user. */
export function mendIds(project: Project): string[] {
  const renamed = new Map(idGroups(project).flatMap((group) => [...makeUnique(group)]));
  if (renamed.size === 0) return [];
  Object.assign(
    project,
    changeLevelsAndPrefabs(project, (level) => followRenamed(project, level, renamed)),
  );
  const changes = [...renamed]
    .slice(0, NAMED_IN_MESSAGE)
    .map(([{ id }, old]) => `"${shortened(old)}" to "${shortened(id)}"`);
  const more = renamed.size > NAMED_IN_MESSAGE ? ` and ${renamed.size - NAMED_IN_MESSAGE} more` : '';
  return [`Repeated ids were changed: ${changes.join(', ')}${more}. Nothing was removed.`];
}
