import { InputError } from '../../base/errors.ts';
import { lazy } from '../../base/lazy.ts';
import type { Raster } from '../../base/raster.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import type { Sheet } from '../../project/schema/sheet.ts';
import { tilesetLayerSchema, type CustomTileset, type TilesetLayer } from '../../project/schema/tileset.ts';
import type { ArtSheet } from '../layers/art-sheet.ts';
import { builtInSheet, clearSheet } from './built-in.ts';
import { CAVE, type CaveSheet } from './cave-sheet.ts';

export type TilingOwner = Pick<Project, 'tilesets' | 'sheets' | 'pictures'>;
export type TilingChoice = Pick<Level, 'tileset' | 'tileSize'> & Partial<Pick<Level, 'view'>>;

/** What a level is tiled with. Making one costs nothing: sheets are drawn or decoded when they are asked for. */
export interface Tiling extends Pick<CustomTileset, 'sets' | 'standIns'> {
  /** Whether the layer Cave has the art. Otherwise it is clear, and `layers` have it. */
  isOnCave: boolean;
  /** From the bottom up. Hand tiles can go on each. */
  layers: readonly TilesetLayer[];
  /** These two throw an InputError for what cannot be used, unless the tiling is one for drawing. */
  cave(this: void): CaveSheet;
  sheet(this: void, id: string): ArtSheet | undefined;
  /** The picture that a material names, if it can be read. */
  picture(this: void, id: string): Raster | undefined;
}

/** Reads a project's own pictures. It is handed in because the decoders are slow to load. */
export interface OwnArt {
  caveSheet(project: TilingOwner, tileset: CustomTileset, tileSize: number): CaveSheet;
  sheet(project: TilingOwner, sheet: Sheet): ArtSheet;
  picture(project: Pick<Project, 'pictures'>, id: string): Raster | undefined;
}

/** The layer on which the built-in art draws materials. */
export const MATERIALS = 'materials';

const FIXED_LAYERS = lazy(() =>
  [
    { id: CAVE, name: 'Cave art' },
    { id: MATERIALS, name: 'Materials' },
    { id: 'details', name: 'Details' },
    { id: 'front', name: 'Front', inFront: true },
  ].map((layer) => tilesetLayerSchema.parse(layer)),
);

/** The layers of a tileset. Built-in ones, and those that are only a picture, all have the same. */
export function layersOfTileset(tileset: CustomTileset | undefined): readonly TilesetLayer[] {
  return tileset?.layers ?? FIXED_LAYERS();
}

export function tilingOf(project: TilingOwner, { tileset: id, tileSize, view }: TilingChoice, own?: OwnArt): Tiling {
  const custom = project.tilesets.find((each) => each.id === id);
  const cave = lazy(() => {
    if (!custom) return builtInSheet(id, tileSize, view);
    return custom.layers ? clearSheet(tileSize) : own!.caveSheet(project, custom, tileSize);
  });
  return {
    isOnCave: !custom?.layers,
    layers: layersOfTileset(custom),
    sets: custom?.sets,
    standIns: custom?.standIns,
    cave,
    picture: (wanted) => own?.picture(project, wanted),
    sheet(wanted) {
      const sheet = project.sheets?.find((each) => each.id === wanted);
      if (sheet) return own!.sheet(project, sheet);
      if (wanted === CAVE) return cave().art;
      throw new InputError(`Tiles are taken from a sheet “${wanted}”, which the project lacks.`);
    },
  };
}
