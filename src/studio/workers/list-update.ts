import { diffLists, FRESH } from '../../core/base/list-diff.ts';

/** How to make a list from the one before it, so that the items in both stay the same objects. */
export interface ListUpdate {
  /** The items from `start` up to `removed` later give way to `added` others. */
  start: number;
  removed: number;
  added: number;
  /** Pairs of a place in the new list and where its item was in the old, or -1 for the next fresh one. */
  moves: Int32Array;
  /** As JSON, which crosses to a worker several times quicker than objects do. */
  fresh: string;
}

export function listUpdate<T>(before: readonly T[], after: readonly T[]): ListUpdate {
  const { start, removed, origins } = diffLists(before, after);
  const moves: number[] = [];
  const fresh: T[] = [];
  origins.forEach((origin, at) => {
    if (origin !== start + at) moves.push(start + at, origin);
    if (origin === FRESH) fresh.push(after[start + at]!);
  });
  return { start, removed, added: origins.length, moves: Int32Array.from(moves), fresh: JSON.stringify(fresh) };
}

export function updatedList<T>(before: T[], { start, removed, added, moves, fresh }: ListUpdate): T[] {
  if (moves.length === 0 && removed === added) return before;
  const kept = before.slice(0, start + Math.min(removed, added));
  const after = kept.concat(Array.from({ length: start + added - kept.length }), before.slice(start + removed));
  const freshItems = (JSON.parse(fresh) as T[]).values();
  for (let at = 0; at < moves.length; at += 2) after[moves[at]!] = before[moves[at + 1]!] ?? freshItems.next().value!;
  return after;
}
