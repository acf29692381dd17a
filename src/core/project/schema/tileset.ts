import * as z from 'zod';
import { LIMITS } from './limits.ts';
import { groupFields, idSchema } from './shape.ts';
import { tileAddressSchema } from './sheet.ts';

const pairOf = (each: z.ZodNumber): z.ZodTuple<[z.ZodNumber, z.ZodNumber], null> => z.tuple([each, each]);
const share = z.number().min(0).max(1);
const step = z.int().min(-LIMITS.ruleReach).max(LIMITS.ruleReach);
const shift = z.int().min(-LIMITS.sheetTile).max(LIMITS.sheetTile);
const weight = z.number().min(0).max(1_000_000).default(1);
const term = z.string().describe('A material, or "#" and then a behaviour or one of the sets of the tileset.');

const cellTestSchema = z.looseObject({
  at: pairOf(step).describe('Cells right and down from the one being tiled.'),
  is: z.array(term).optional().describe('The cell is one of these.'),
  not: z.array(term).optional().describe('The cell is none of these.'),
});

const choiceSchema = z.looseObject({
  tiles: z.array(tileAddressSchema).min(1).describe('Several are a stamp, laid out as on the sheet.'),
  weight,
});

export const ruleSchema = z.looseObject({
  id: idSchema,
  active: z.boolean().default(true),
  pattern: z.array(cellTestSchema).default([]),
  outside: term.optional().describe('What lies outside the level. Without it, any test there fails.'),
  sheet: idSchema,
  choices: z.array(choiceSchema).default([]),
  seed: z.int().default(0),
  chance: share.default(1),
  noise: z
    .looseObject({ scale: z.number().min(0).max(100), octaves: z.int().min(1).max(8), seed: z.int() })
    .optional()
    .describe('Keeps the rule to patches.'),
  modulo: pairOf(z.int().min(1)).default([1, 1]).describe('The rule runs in every nth column and row.'),
  phase: pairOf(z.int()).default([0, 0]).describe('The first of those.'),
  checker: z.enum(['horizontal', 'vertical']).optional(),
  flipX: z.boolean().default(false),
  flipY: z.boolean().default(false),
  stops: z.boolean().default(true).describe('After a match, no later rule runs in the cell.'),
  pivot: pairOf(share).default([0, 0]).describe('The part of a stamp that lies on the cell.'),
  offset: pairOf(shift).default([0, 0]).describe("In the sheet's pixels."),
  jitter: z
    .tuple([pairOf(shift), pairOf(shift)])
    .optional()
    .describe('The least and most of a random offset in x, then in y.'),
  quarter: z.int().min(0).max(3).optional().describe('Only this quarter of the tile is drawn, counted row by row.'),
  opacity: share.default(1),
});

export const TERRAIN_MODES = ['blob', 'quarters', 'sides', 'corners'] as const;

export const terrainSchema = z.looseObject({
  material: term,
  joins: z.array(term).default([]).describe('What else it meets without an edge.'),
  sheet: idSchema,
  mode: z.enum(TERRAIN_MODES).default('blob'),
  tiles: z
    .array(
      z.looseObject({
        tile: tileAddressSchema,
        mask: z.int().min(0).max(255).describe('A bit for each side and corner, clockwise from the top.'),
        weight,
      }),
    )
    .default([]),
});

export const ruleGroupSchema = z.looseObject({
  id: idSchema,
  name: z.string().default('Group'),
  active: z.boolean().default(true),
  optional: z.boolean().default(false).describe('It runs only in levels that ask for it.'),
  biomes: z.array(z.string()).optional().describe('It runs only in levels that have one of these.'),
  allBiomes: z.boolean().optional().describe('The level must have them all.'),
  rules: z.array(ruleSchema).optional().describe('Earlier rules are drawn over later ones.'),
  terrain: terrainSchema.optional().describe('Stands for rules, which come after any in `rules`.'),
});

export const tilesetLayerSchema = z.looseObject({
  id: idSchema,
  name: z.string().default('Tiles'),
  hidden: z.boolean().default(false),
  inFront: z.boolean().default(false).describe('Over the player.'),
  opacity: share.default(1),
  offset: pairOf(shift).default([0, 0]).describe("In the level's pixels."),
  seed: z.int().default(0),
  killedBy: idSchema.optional().describe('No rule runs in a cell where that layer has a tile.'),
  reads: z.string().optional().describe("The painting that its rules read, in place of the cave's cells."),
  groups: z.array(ruleGroupSchema).default([]).describe('Earlier groups are drawn over later ones.'),
});

export const customTilesetSchema = z.looseObject({
  id: idSchema,
  name: z.string(),
  picture: idSchema.optional().describe('The id of an embedded PNG, for a tileset that has no layers.'),
  layout: z.string().optional(),
  standIns: z.boolean().optional().describe('False leaves bare the materials that no rule tiles.'),
  sets: z.array(z.looseObject({ name: z.string(), materials: z.array(z.string()) })).optional(),
  layers: z.array(tilesetLayerSchema).optional().describe('From the bottom up.'),
});

const cell = z.int().min(-LIMITS.coordinate).max(LIMITS.coordinate);

export const tileOriginSchema = pairOf(cell);

/** What one level chooses within the tileset that it shares. */
export const levelTilingSchema = z.looseObject({
  seeds: z
    .array(z.looseObject({ layer: idSchema, seed: z.int() }))
    .optional()
    .describe("In place of those layers' own."),
  groups: z.array(idSchema).optional().describe('The optional groups that run.'),
  biomes: z.array(z.string()).optional(),
});

export const handTileSchema = z.looseObject({
  id: idSchema,
  layer: idSchema.describe('A layer of the tileset.'),
  x: cell.describe('The column.'),
  y: cell,
  sheet: idSchema.optional(),
  tile: tileAddressSchema.optional().describe('Without one, the cell is bare.'),
  flipX: z.boolean().default(false),
  flipY: z.boolean().default(false),
  flipDiagonal: z.boolean().default(false).describe('Swaps x and y, before the other flips.'),
  material: z.string().optional().describe('It shows only while its cell has this material.'),
  ...groupFields,
});

export type CellTest = z.output<typeof cellTestSchema>;
export type Rule = z.output<typeof ruleSchema>;
export type Terrain = z.output<typeof terrainSchema>;
export type RuleGroup = z.output<typeof ruleGroupSchema>;
export type TilesetLayer = z.output<typeof tilesetLayerSchema>;
export type CustomTileset = z.output<typeof customTilesetSchema>;
export type HandTile = z.output<typeof handTileSchema>;
