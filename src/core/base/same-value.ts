/** Deep equality of JSON values. Edits share what they leave alone, so this visits little more than what changed. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((x, i) => sameValue(x, b[i]));
  }
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return keys.values().every((key) => sameValue(Reflect.get(a, key), Reflect.get(b, key)));
}
