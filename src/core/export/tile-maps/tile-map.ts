import type { Ring } from '../../cave/cave-map.ts';
import type { TileSheet } from '../../tileset/tile-sheet.ts';
import type { ExportFile, Note } from '../file.ts';
import { fileStem } from '../names.ts';
import { pngFile, rasterPicture, type Picture } from '../pictures/png.ts';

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

export type MapField = { name: string } & (
  | { type: 'text'; value: string }
  | { type: 'number'; value: number }
  | { type: 'boolean'; value: boolean }
  /** The id of a marker in the same map. */
  | { type: 'marker'; value: string | null }
  /** The stem of another map. */
  | { type: 'level'; value: string | null }
);

/** One rectangle of a smooth level, small enough for a texture. */
export interface SceneryPiece {
  x: number;
  y: number;
  fileName: string;
  picture: Picture;
  /** The rock within it, as simple polygons without holes, in the level's cells. */
  rock(): Ring[];
}

export type Scenery = SceneryPiece[];

/** Turns maps into files. `title` names the whole set, for a format that keeps all of them in one file. */
export type TileMapWriter = (maps: readonly TileMap[], context: { title: string; note: Note }) => ExportFile[];

export function isPoint(marker: Pick<MapMarker, 'width' | 'height'>): boolean {
  return marker.width === 0 && marker.height === 0;
}

export function sheetFileName(sheet: TileSheet): string {
  return `${fileStem(sheet.id)}-${sheet.tileSize}.tiles.png`;
}

/** The pictures that the maps name, once each. */
export function pictureFiles(maps: readonly TileMap[]): ExportFile[] {
  const files = maps.flatMap(({ id, sheet, scenery }) =>
    scenery
      ? scenery.map(({ fileName, picture }) => pngFile(fileName, picture, id))
      : pngFile(sheetFileName(sheet), rasterPicture(sheet.image)),
  );
  return [...new Map(files.map((file) => [file.name, file])).values()];
}

/** For each value that a layer's cell can hold, the index of its kind. */
export function kindsByCell(sheet: TileSheet): number[] {
  return [0, ...sheet.tiles.map(({ kind }) => kind)];
}
