/**
 * How one list follows from another. Edits share the items that they leave alone, so items are compared by identity.
 *
 *     before   a b | c d e   | f        start 2, removed 3
 *     after    a b | e c X Y | f        origins 4, 2, FRESH, FRESH
 */
export interface ListDiff {
  /** The lists agree before this place, and again after the stretch that starts here. */
  start: number;
  /** The length of that stretch in the old list. */
  removed: number;
  /** For each item of that stretch in the new list, its place in the old list, or `FRESH`. */
  origins: Int32Array;
}

/** The origin of an item that the old list lacks. */
export const FRESH = -1;

/**
 * One pass of comparisons. Hashing costs many times more, so it is kept for the items that have held their place
 * neither from the list's start nor from its end.
 */
export function diffLists<T>(before: readonly T[], after: readonly T[]): ListDiff {
  let [start, oldEnd, newEnd] = [0, before.length, after.length];
  while (start < oldEnd && start < newEnd && before[start] === after[start]) start++;
  for (; oldEnd > start && newEnd > start && before[oldEnd - 1] === after[newEnd - 1]; newEnd--) oldEnd--;

  const shift = oldEnd - newEnd;
  const origins = new Int32Array(newEnd - start).fill(FRESH);
  const isFound = new Uint8Array(oldEnd - start);
  const strays = new Map<T, number>();
  for (let place = start; place < newEnd; place++) {
    const item = after[place]!;
    const origin = before[place] === item ? place : place + shift;
    if (origin >= start && origin < oldEnd && before[origin] === item) {
      origins[place - start] = origin;
      isFound[origin - start] = 1;
    } else {
      strays.set(item, place);
    }
  }
  for (let origin = start; origin < oldEnd; origin++) {
    const place = isFound[origin - start] ? undefined : strays.get(before[origin]!);
    if (place !== undefined) origins[place - start] = origin;
  }
  return { start, removed: oldEnd - start, origins };
}

/** The items of `after` that `before` lacks, in order. */
export function freshItems<T>(before: readonly T[], after: readonly T[]): T[] {
  const { start, origins } = diffLists(before, after);
  return after.slice(start, start + origins.length).filter((_, at) => origins[at] === FRESH);
}

/** The items that were removed, added or moved. Without them, the two lists are the same. */
export function changedItems<T>(before: readonly T[], after: readonly T[], diff = diffLists(before, after)): T[] {
  const { start, removed, origins } = diff;
  /** The reverse of `origins`: where each old item went, with both places counted from `start`. */
  const destinations = new Int32Array(removed).fill(FRESH);
  origins.forEach((origin, at) => {
    if (origin !== FRESH) destinations[origin - start] = at;
  });
  const changed = new Set([
    ...before.slice(start, start + removed).filter((_, at) => destinations[at] === FRESH),
    ...after.slice(start, start + origins.length).filter((_, at) => origins[at] === FRESH),
  ]);

  // Walks both stretches in step. Where they disagree, one of the two items has moved.
  for (let oldAt = 0, newAt = 0; oldAt < removed && newAt < origins.length;) {
    const [was, is] = [before[start + oldAt]!, after[start + newAt]!];
    if (was === is) [oldAt, newAt] = [oldAt + 1, newAt + 1];
    else if (changed.has(was)) oldAt++;
    else if (changed.has(is)) newAt++;
    // Blaming the one that went farther keeps the answer short.
    else changed.add(destinations[oldAt]! - newAt > origins[newAt]! - start - oldAt ? was : is);
  }
  return [...changed];
}
