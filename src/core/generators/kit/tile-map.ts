import type { StripImage } from '../../base/png.ts';
import type { TileSheet } from '../../base/tile-sheet.ts';
import type { Ring } from '../../terrain/grid/cave-map.ts';

/** What the tile formats write: a cave level, a city or a tower. Lengths are in cells. */
export interface TileMap {
  id: string;
  name: string;
  /** The name of its files, less the extension: see `fileStems`. */
  stem: string;
  width: number;
  height: number;
  sheet: TileSheet;
  /** From the bottom up. */
  layers: TileLayer[];
  markers: MapMarker[];
  /** The smooth style's stand-in for tile layers. */
  scenery?: Scenery;
}

export interface TileLayer {
  name: string;
  /** Present in the file, but neither drawn nor solid until the game turns it on. */
  hidden?: boolean;
  /** Row-major: 0 for no tile, else 1 + the tile's index in the sheet. */
  cells(): Uint16Array;
}

/** A rectangle centred on x, y, or a point when it has no width and height. */
export interface MapMarker {
  id: string;
  type: string;
  name: string;
  color: string;
  x: number;
  y: number;
  width: number;
  height: number;
  fields: MapField[];
}

/** One rectangle of a smooth level, small enough for a texture. */
export interface SceneryPiece {
  x: number;
  y: number;
  fileName: string;
  picture: StripImage;
  /** The rock within it, as simple polygons without holes, in the level's cells. */
  rock(): Ring[];
}

export type Scenery = SceneryPiece[];

export function isPoint(marker: Pick<MapMarker, 'width' | 'height'>): boolean {
  return marker.width === 0 && marker.height === 0;
}

export type MapField = { name: string } & (
  | { type: 'text'; value: string }
  | { type: 'number'; value: number }
  | { type: 'boolean'; value: boolean }
  /** The id of a marker in the same map. */
  | { type: 'marker'; value: string | null }
  /** The stem of another map. */
  | { type: 'level'; value: string | null }
);
