import { TILE_MAP_WRITERS, type TileFormatId } from '../export/tile-maps/writers.ts';

export type ModelFormat = 'json' | 'png' | 'svg' | 'glb' | TileFormatId;

export const MODEL_FORMATS = [...Object.keys(TILE_MAP_WRITERS), 'json', 'png', 'svg', 'glb'] as readonly ModelFormat[];
