import * as z from 'zod';
import { LIMITS } from './limits.ts';
import { idSchema } from './shape.ts';

const pixels = z.int().min(0).max(LIMITS.sheetSide);
const side = z.int().min(1).max(LIMITS.sheetTile);

/** By column and row, so that a sheet which grows keeps every reference to it. */
export const tileAddressSchema = z.tuple([pixels, pixels]);

export const TILE_PROPERTY_TYPES = ['string', 'int', 'float', 'bool', 'file', 'color'] as const;

const tilePropertySchema = z.looseObject({
  name: z.string(),
  type: z.enum(TILE_PROPERTY_TYPES),
  value: z.union([z.string(), z.number(), z.boolean()]),
});

const tileDetailsSchema = z.looseObject({
  tile: tileAddressSchema,
  type: z.string().optional().describe('Its class in Tiled.'),
  fields: z.array(tilePropertySchema).optional().describe('Its properties in Tiled.'),
  collision: z
    .array(z.array(z.tuple([z.number(), z.number()])).min(3))
    .optional()
    .describe("Polygons, in pixels from the tile's top left."),
  frames: z
    .array(z.looseObject({ tile: tileAddressSchema, duration: z.int().min(1).describe('Milliseconds.') }))
    .min(1)
    .optional(),
});

export const sheetSchema = z.looseObject({
  id: idSchema,
  name: z.string(),
  picture: idSchema.describe('The id of an embedded PNG.'),
  tileWidth: side,
  tileHeight: side,
  cellSize: side.describe('Pixels a cell. A tile of another size hangs from the bottom left of its cell.'),
  margin: pixels.default(0),
  spacing: pixels.default(0),
  clearColor: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i)
    .optional(),
  tiles: z.array(tileDetailsSchema).default([]).describe('Only those that have more than a picture.'),
});

export type TileAddress = [column: number, row: number];
export type TileDetails = z.output<typeof tileDetailsSchema>;
export type TileProperty = z.output<typeof tilePropertySchema>;
export type Sheet = z.output<typeof sheetSchema>;
