import { useShallow } from 'zustand/react/shallow';
import { enteredGroups, membersOfGroup, NO_GROUPS, outerGroup } from '../../core/editing/objects/groups.ts';
import type { Batches, ObjectKind } from '../../core/editing/objects/object-kind.ts';
import { changeObjects, idsOf, type Transform } from '../../core/editing/objects/transform.ts';
import type { Identified } from '../../core/project/collections.ts';
import { holderIds, findPrefab } from '../../core/project/prefabs.ts';
import type { Level } from '../../core/project/schema/project.ts';
import { contributed } from './feature.ts';
import { editLevel, finishGesture } from './history.ts';
import { currentLevel, NOTHING, studio, useStudio, type Snapshot } from './store.ts';

export function select(ids: Iterable<string>): void {
  useStudio.setState({ selection: new Set(ids), pointEditing: undefined });
}

export function openLevel(levelId: string): void {
  finishGesture();
  if (levelId !== studio().levelId) useStudio.setState({ levelId, layerId: undefined, selection: NOTHING });
}

/** By a prefab's id: what was open, and selected there, before it. */
const waysBack = new Map<string, Pick<Snapshot, 'levelId' | 'selection'>>();

export function openPrefab(id: string): void {
  const { project, levelId, selection } = studio();
  if (id === levelId || !findPrefab(project, id)) return;
  waysBack.set(id, { levelId, selection });
  openLevel(id);
}

export function closePrefab(): void {
  const { project, levelId } = studio();
  const back = waysBack.get(levelId);
  waysBack.delete(levelId);
  openLevel(currentLevel({ project, levelId: back?.levelId ?? '' }).id);
  select(idsOf(selectable()).filter((id) => back?.selection.has(id)));
}

export function chooseLayer(layerId: string): void {
  finishGesture();
  useStudio.setState({ layerId });
}

const lastFound = new WeakMap<object, { level: Level; selection: ReadonlySet<string>; objects: Identified[] }>();

/** The selected objects of one kind, from the bottom up. */
export function selectedOf<T extends Identified>(kind: ObjectKind<T>, state: Snapshot = studio()): T[] {
  const [level, { selection }] = [currentLevel(state), state];
  const last = lastFound.get(kind);
  if (last?.level === level && last.selection === selection) return last.objects as T[];
  const objects = selection.size > 0 ? kind.objects(level).filter(({ id }) => selection.has(id)) : [];
  lastFound.set(kind, { level, selection, objects });
  return objects;
}

export function useSelected<T extends Identified>(kind: ObjectKind<T>): T[] {
  return useStudio(useShallow((state) => selectedOf(kind, state)));
}

/** Changes every selected object of one kind, in one undo step. */
export function editSelected<T extends Identified>(label: string, kind: ObjectKind<T>, change: (object: T) => T): void {
  editLevel(label, (level) => kind.replace(level, new Map(selectedOf(kind).map((each) => [each.id, change(each)]))));
}

export function selectedBatches(state: Snapshot = studio()): Batches {
  return contributed('kinds')
    .map((kind) => ({ kind, objects: selectedOf(kind, state) }))
    .filter(({ objects }) => objects.length > 0);
}

export function selectable(state: Snapshot = studio()): Batches {
  return contributed('kinds')
    .map((kind) => ({ kind, objects: kind.objects(currentLevel(state)) }))
    .filter(({ objects }) => objects.length > 0);
}

/** The groups that the user is inside. */
export function entered(state: Snapshot = studio()): ReadonlySet<string> {
  return hasSelection(state) ? enteredGroups(selectable(state), selectedBatches(state)) : NO_GROUPS;
}

/** These objects, each with the rest of its outermost group that has not been entered. */
export function withTheirGroups(batches: Batches, within = entered()): Batches {
  const groups = new Set(batches.flatMap(({ objects }) => objects.flatMap((each) => outerGroup(each, within) ?? [])));
  if (groups.size === 0) return batches;
  const all = selectable();
  const ids = new Set([batches, ...groups.values().map((group) => membersOfGroup(all, group))].flatMap(idsOf));
  return all
    .map(({ kind, objects }) => ({ kind, objects: objects.filter(({ id }) => ids.has(id)) }))
    .filter(({ objects }) => objects.length > 0);
}

/** The ids of the selection's whole groups, and of its other objects. */
export function selectedUnits(state: Snapshot = studio()): string[] {
  const within = entered(state);
  const units = selectedBatches(state).flatMap(({ objects }) =>
    objects.map((each) => outerGroup(each, within) ?? each.id),
  );
  return [...new Set(units)];
}

/** Selects an object, or the copy that it is part of. */
export function selectOrItsCopy(id: string): void {
  const wanted = new Set([id, ...holderIds(id)]);
  select(idsOf(selectable()).filter((each) => wanted.has(each)));
}

export function hasSelection(state: Snapshot): boolean {
  return state.selection.size > 0;
}

/** Changes everything selected, of every kind, in one undo step. */
export function transformSelection(label: string, transformFor: (selected: Batches) => Transform): void {
  editLevel(label, (level) => changeObjects(level, selectedBatches(), transformFor(selectedBatches())));
}

/** What all of them have, or undefined, which a field shows as "Mixed". */
export function sharedValue<T, Value>(objects: readonly T[], read: (object: T) => Value): Value | undefined {
  const [first] = objects;
  const value = first && read(first);
  return objects.every((object) => read(object) === value) ? value : undefined;
}
