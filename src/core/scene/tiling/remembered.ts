import type { Tileset } from './tileset.ts';

const KEPT = 8;
const recent = new Map<string, { picture?: string; tileset: Tileset }>();

/** Runs `make` unless it recently did for the same key and picture. */
export function remembered(key: unknown[], picture: string | undefined, make: () => Tileset): Tileset {
  const text = JSON.stringify(key);
  const kept = recent.get(text);
  const tileset = kept && kept.picture === picture ? kept.tileset : make();
  recent.delete(text);
  recent.set(text, { picture, tileset });
  if (recent.size > KEPT) recent.delete(recent.keys().next().value!);
  return tileset;
}
