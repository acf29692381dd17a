const MOST_RECENT = 10;

/** A list of recent projects, with `latest` moved to its front. */
export function withLatest<T>(list: readonly T[], latest: T, idOf: (item: T) => string): T[] {
  return [latest, ...list.filter((item) => idOf(item) !== idOf(latest))].slice(0, MOST_RECENT);
}
