import type { Identified } from '../../project/collections.ts';

/** New values by id; null removes. */
export type Replacements<T> = ReadonlyMap<string, T | null>;

/** Gives back the same list when none of it is replaced, so that what is cached by identity stays valid. */
export function replaceById<T extends Identified>(list: T[], replacements: Replacements<T>): T[] {
  let changed = false;
  const result: T[] = [];
  for (const item of list) {
    const replacement = replacements.get(item.id);
    changed ||= replacement !== undefined && replacement !== item;
    if (replacement !== null) result.push(replacement ?? item);
  }
  return changed ? result : list;
}

export function updateById<T extends Identified>(list: T[], id: string, change: (item: T) => T): T[] {
  return list.map((item) => (item.id === id ? change(item) : item));
}
