import { clamp } from '../../base/math.ts';
import type { Identified } from '../../project/collections.ts';

/** Puts `item` next after the one with that id, or last. */
export function insertAfter<T extends Identified>(list: T[], id: string | undefined, item: T): T[] {
  return list.toSpliced(list.findIndex((each) => each.id === id) + 1 || list.length, 0, item);
}

/** Moves one item some places toward the end, or toward the start if negative. */
export function moveBy<T extends Identified>(list: T[], id: string, places: number): T[] {
  const from = list.findIndex((item) => item.id === id);
  if (from < 0) return list;
  return list.toSpliced(from, 1).toSpliced(clamp(from + places, 0, list.length - 1), 0, list[from]!);
}

/** The item that takes over when one is removed: the one before it, or else the one after. */
export function neighbourOf<T extends Identified>(list: readonly T[], id: string): T | undefined {
  const index = list.findIndex((item) => item.id === id);
  return list[index - 1] ?? list[index + 1];
}
