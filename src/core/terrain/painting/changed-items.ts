/** How many items two lists share at their start, and how many more at their end. */
export function sharedEnds<T>(before: readonly T[], after: readonly T[]): { start: number; end: number } {
  const shortest = Math.min(before.length, after.length);
  let start = 0;
  while (start < shortest && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shortest && before[before.length - 1 - end] === after[after.length - 1 - end]) end++;
  return { start, end };
}

/** The items that were added, removed or moved. Without them, the two lists are the same. */
export function changedItems<T>(before: readonly T[], after: readonly T[]): T[] {
  const { start, end } = sharedEnds(before, after);
  const old = before.slice(start, before.length - end);
  const current = after.slice(start, after.length - end);
  const oldPlaces = new Map(old.map((item, index) => [item, index]));
  const currentPlaces = new Map(current.map((item, index) => [item, index]));
  const changed = new Set([
    ...old.filter((item) => !currentPlaces.has(item)),
    ...current.filter((item) => !oldPlaces.has(item)),
  ]);

  for (let o = 0, c = 0; o < old.length && c < current.length;) {
    const was = old[o]!;
    const is = current[c]!;
    if (changed.has(was)) o++;
    else if (changed.has(is)) c++;
    else if (was === is) [o, c] = [o + 1, c + 1];
    // Either could be called the one that moved. Taking the one that went farther keeps the list short.
    else changed.add(currentPlaces.get(was)! - c > oldPlaces.get(is)! - o ? was : is);
  }
  return [...changed];
}
