import type { TileMapWriter } from './tile-map.ts';

/** Every tile format, each loaded on demand. */
export const TILE_MAP_WRITERS = {
  tmj: async () => (await import('./tmj.ts')).writeTmj,
  tmx: async () => (await import('./tmx.ts')).writeTmx,
  godot: async () => (await import('./godot.ts')).writeGodot,
  ldtk: async () => (await import('./ldtk.ts')).writeLdtk,
  csv: async () => (await import('./csv.ts')).writeCsv,
} satisfies Record<string, () => Promise<TileMapWriter>>;

export type TileFormatId = keyof typeof TILE_MAP_WRITERS;
