import { useShallow } from 'zustand/react/shallow';
import type { Identified } from '../../core/editing/lists.ts';
import type { ObjectKind } from '../../core/editing/object-kind.ts';
import type { Level } from '../../core/project/schema.ts';
import { cancelGesture, editLevel } from './history.ts';
import { currentLevel, NOTHING, studio, useStudio, type Snapshot } from './store.ts';

export function select(ids: Iterable<string>): void {
  useStudio.setState({ selection: new Set(ids) });
}

export function openLevel(levelId: string): void {
  cancelGesture();
  if (levelId !== studio().levelId) useStudio.setState({ levelId, layerId: undefined, selection: NOTHING });
}

export function chooseLayer(layerId: string): void {
  cancelGesture();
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
