import { useShallow } from 'zustand/react/shallow';
import type { Batches, ObjectKind } from '../../core/editing/objects/object-kind.ts';
import { changeObjects, type Transform } from '../../core/editing/objects/transform.ts';
import type { Identified } from '../../core/project/collections.ts';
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
