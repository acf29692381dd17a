// A group is nothing but the things that name it, so grouping changes no order. The user is inside each group of which
// only a part is selected, which leaves no state for undo to keep.
import { withContents, type Identified } from '../../project/collections.ts';
import { createId } from '../../project/create.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Batches } from './object-kind.ts';

type Groups = ReadonlySet<string>;

export const NO_GROUPS: Groups = new Set();

/** From the outermost. */
export function groupsOf(object: object): readonly string[] {
  return (object as { groups?: string[] }).groups ?? [];
}

export function inGroups<T extends object>(object: T, groups: readonly string[]): T {
  if (groups.length > 0) return { ...object, groups };
  const { groups: old, ...loose } = object as T & { groups?: unknown };
  return old ? (loose as T) : object;
}

function objectsOf(batches: Batches): Identified[] {
  return batches.flatMap(({ objects }) => objects);
}

const indexes = new WeakMap<readonly Identified[], Map<string, Identified[]>>();

function byGroup(objects: readonly Identified[]): Map<string, Identified[]> {
  return indexes.getOrInsertComputed(objects, () => {
    const index = new Map<string, Identified[]>();
    for (const object of objects) for (const group of groupsOf(object)) index.getOrInsert(group, []).push(object);
    return index;
  });
}

export function membersOfGroup(all: Batches, group: string): Batches {
  return all
    .map(({ kind, objects }) => ({ kind, objects: byGroup(objects).get(group) ?? [] }))
    .filter(({ objects }) => objects.length > 0);
}

/** Those of which `selected` holds some members, but not all. */
export function enteredGroups(all: Batches, selected: Batches): Groups {
  const count = (batches: Batches, group: string): number =>
    batches.reduce((sum, { objects }) => sum + (byGroup(objects).get(group)?.length ?? 0), 0);
  const touched = new Set(selected.flatMap(({ objects }) => [...byGroup(objects).keys()]));
  return new Set(touched.values().filter((group) => count(selected, group) < count(all, group)));
}

/** The group that a click on an object takes, if any. */
export function outerGroup(object: object, entered: Groups): string | undefined {
  return groupsOf(object).find((group) => !entered.has(group));
}

/** The groups that hold every one of these objects. */
export function sharedGroups(batches: Batches): string[] {
  const objects = objectsOf(batches);
  return groupsOf(objects[0] ?? {}).filter((group) => objects.every((each) => groupsOf(each).includes(group)));
}

export function outOfGroups<T extends object>(object: T, left: Groups): T {
  return inGroups(
    object,
    groupsOf(object).filter((group) => !left.has(group)),
  );
}

/** Gives a function that puts copies in groups of their own, as their originals were. They stay in those `kept`. */
export function regrouping(kept = NO_GROUPS): <T extends object>(copy: T) => T {
  const renewed = new Map<string, string>();
  const renew = (group: string): string =>
    kept.has(group) ? group : renewed.getOrInsertComputed(group, () => createId());
  return (copy) => inGroups(copy, groupsOf(copy).map(renew));
}

function changeSelected(level: Level, selected: Batches, change: (object: object) => object): Level {
  const ids = new Set(objectsOf(selected).map(({ id }) => id));
  const isSelected = (item: object): boolean => ids.has((item as Identified).id);
  return withContents(level, (items) =>
    items.some(isSelected) ? items.map((item) => (isSelected(item) ? change(item) : item)) : items,
  );
}

/** The new group lies within the entered groups that hold all of it. */
export function group(level: Level, selected: Batches, entered: Groups): Level {
  const around = [...sharedGroups(selected).filter((each) => entered.has(each)), createId()];
  return changeSelected(level, selected, (object) =>
    inGroups(object, [...around, ...groupsOf(outOfGroups(object, entered))]),
  );
}

/** The groups within those that are undone stay. */
export function ungroup(level: Level, selected: Batches, entered: Groups): Level {
  const undone = new Set(objectsOf(selected).flatMap((object) => outerGroup(object, entered) ?? []));
  return changeSelected(level, selected, (object) => outOfGroups(object, undone));
}
