/** A function that runs `make` unless one of its last `kept` results had the same key, item for item. */
export function createMemory<Value>(kept: number): (key: readonly unknown[], make: () => Value) => Value {
  const recent: { key: readonly unknown[]; value: Value }[] = [];
  return (key, make) => {
    const at = recent.findIndex(
      (entry) => entry.key.length === key.length && entry.key.every((item, index) => item === key[index]),
    );
    const [entry = { key, value: make() }] = at < 0 ? [] : recent.splice(at, 1);
    recent.unshift(entry);
    recent.splice(kept);
    return entry.value;
  };
}
