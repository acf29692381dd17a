import * as z from 'zod';
import { backdropSchema } from './backdrop.ts';
import { propSchema, scatterSchema, spriteSchema } from './dressing.ts';
import { exportSettingsSchema } from './export-settings.ts';
import { keptCitySchema, keptTowerSchema } from './kept.ts';
import { labelSchema } from './label.ts';
import { LIMITS } from './limits.ts';
import { markerSchema, markerTypeSchema, fieldValuesSchema, levelFieldSchema } from './marker.ts';
import { materialsSchema } from './material.ts';
import { pictureSchema, referenceSchema } from './picture.ts';
import { placementSchema } from './placement.ts';
import { playerSchema } from './player.ts';
import { COLOR_PATTERN } from './settings.ts';
import { idSchema, shapeSchema } from './shape.ts';
import { sheetSchema } from './sheet.ts';
import { customTilesetSchema, handTileSchema, levelTilingSchema, tileOriginSchema } from './tileset.ts';
import { worldPlaceSchema } from './world.ts';

export const FORMAT_VERSION = 2;
export const STYLES = ['tiles', 'smooth'] as const;
export const LOOKS = ['stone', 'ink'] as const;

const side = z.int().min(1).max(LIMITS.levelSide);
const color = z.string().regex(COLOR_PATTERN);

export const layerSchema = z.looseObject({
  id: idSchema,
  name: z.string().default('Layer'),
  hidden: z.boolean().default(false).describe('A hidden layer is left out of the cave.'),
  locked: z.boolean().default(false),
  painting: z.string().optional().describe('Keeps its shapes out of the cave, for the rules that read this name.'),
  shapes: z.array(shapeSchema).default([]).describe('Later shapes paint over earlier ones.'),
});

export const levelSchema = z.looseObject({
  id: idSchema,
  name: z.string().default('Level'),
  width: side,
  height: side,
  tileSize: z.int().min(1).max(LIMITS.tileSize).default(16).describe('Pixels a tile in exports.'),
  view: z.enum(['top', 'side']).default('top'),
  tileset: z.string().default('limestone').describe("A built-in palette, or the id of one of the project's tilesets."),
  world: worldPlaceSchema.optional().describe('Where its top left corner lies in a world, in cells.'),
  tileOrigin: tileOriginSchema.optional().describe('The cell from which rules count their grids and chances.'),
  tiling: levelTilingSchema.optional(),
  ambient: z.number().min(0).max(1).optional().describe('Below 1, the level is dark but for its lights.'),
  ambientColor: color.optional().describe('Tints the dark.'),
  background: color.optional().describe('The colour behind the level and its backdrops.'),
  backdrops: z.array(backdropSchema).max(LIMITS.backdrops).optional().describe('From the back to the front.'),
  reference: referenceSchema.optional().describe('A picture to trace. It is never exported.'),
  layers: z.array(layerSchema).default([]).describe('From the bottom up.'),
  fields: fieldValuesSchema.optional().describe("Its values of the project's `levelFields`."),
  markers: z.array(markerSchema).default([]),
  props: z.array(propSchema).optional().describe('From the bottom up.'),
  labels: z.array(labelSchema).max(LIMITS.labels).optional(),
  handTiles: z.array(handTileSchema).optional(),
  placements: z.array(placementSchema).optional().describe('Cities and towers, each linked to its seed.'),
});

/** The name of a project that has not been given one. */
export const UNTITLED_NAME = 'Untitled';

export const projectSchema = z.looseObject({
  format: z.literal('karst'),
  version: z.literal(FORMAT_VERSION),
  name: z.string().default(UNTITLED_NAME),
  style: z.enum(STYLES).default('tiles').describe('Decides the picture and the collision in exports.'),
  look: z.enum(LOOKS).default('stone').describe('How the smooth cave is drawn.'),
  player: playerSchema.optional().describe('Who plays the levels, and whom they are checked for.'),
  checkJumps: z.boolean().optional().describe('Unless it is false, side views are checked with gravity.'),
  export: exportSettingsSchema.optional(),
  markerTypes: z.array(markerTypeSchema).default([]),
  levelFields: z.array(levelFieldSchema).optional().describe('The fields that every level has.'),
  materials: materialsSchema.optional(),
  sheets: z.array(sheetSchema).optional(),
  sprites: z.array(spriteSchema).optional(),
  scatters: z.array(scatterSchema).optional(),
  tilesets: z.array(customTilesetSchema).default([]),
  levels: z.array(levelSchema).min(1),
  prefabs: z.array(levelSchema).optional().describe('Small levels that are never played, to place copies of.'),
  cities: z.array(keptCitySchema).default([]),
  towers: z.array(keptTowerSchema).default([]),
  pictures: z.array(pictureSchema).default([]),
});

export type Style = (typeof STYLES)[number];
export type Look = (typeof LOOKS)[number];
export type PictureLook = Look | 'tiles';
export type Layer = z.output<typeof layerSchema>;
export type Level = z.output<typeof levelSchema>;
export type Project = z.output<typeof projectSchema>;

/** Only the compiler sees it. Code that suits a level at any stage takes a `Level`. */
declare const stage: unique symbol;
/** As a project holds it, with its copies and placements. */
export type StoredLevel = Level & { [stage]?: undefined };
/** From `builtLevel`: what is baked, checked, played and exported. */
export type BuiltLevel = Level & { [stage]: 'built' };
/** From `groundLevel`: what is meshed. */
export type GroundLevel = Level & { [stage]: 'ground' };
