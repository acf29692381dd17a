import * as z from 'zod';
import { LIMITS } from './limits.ts';
import { COLOR_PATTERN } from './settings.ts';
import { coordinateSchema, idSchema } from './shape.ts';
import { tileAddressSchema } from './sheet.ts';
import { standingFields } from './standing.ts';

export const SCATTER_PLACES = ['floor', 'walls', 'shores', 'ceiling'] as const;

const name = z.string().min(1);
const color = z.string().regex(COLOR_PATTERN);
const scale = z.number().min(LIMITS.leastPropScale).max(LIMITS.propScale);
const side = z.number().positive().max(LIMITS.levelSide);
const tileCount = z.int().min(1).max(LIMITS.sheetSide);

const propLightSchema = z.looseObject({
  color,
  radius: z.number().min(0).max(LIMITS.propLight).describe('Cells. At 0 it gives no light.'),
});

/** A sprite has them, and a prop may overrule each. */
const traitFields = {
  inFront: z.boolean().optional().describe('Over the player.'),
  blocks: z.boolean().optional().describe('It stops the player.'),
  light: propLightSchema.optional(),
};

export const propSchema = z.looseObject({
  id: idSchema,
  sprite: name.describe("A built-in sprite, or one of the project's."),
  x: coordinateSchema.describe('The centre, in cells.'),
  y: coordinateSchema,
  rotation: z.number().optional().describe('Degrees, clockwise on screen, after the flips.'),
  flipX: z.boolean().optional(),
  flipY: z.boolean().optional(),
  scaleX: scale.optional(),
  scaleY: scale.optional(),
  tint: color.optional().describe('Multiplies its colours.'),
  opacity: z.number().min(0).max(1).optional(),
  ...traitFields,
  ...standingFields,
});

export const spriteSchema = z
  .looseObject({
    name: name.describe('It replaces a built-in sprite of the same name.'),
    width: side.describe('Cells.'),
    height: side,
    picture: idSchema.optional().describe('The id of an embedded PNG.'),
    sheet: idSchema.optional(),
    tile: tileAddressSchema.optional().describe('The top left one of its tiles in the sheet.'),
    span: z.tuple([tileCount, tileCount]).optional().describe('Its tiles across and down; one where absent.'),
    ...traitFields,
  })
  .refine(({ picture, sheet, tile }) => (picture === undefined ? sheet !== undefined && !!tile : sheet === undefined), {
    error: 'a sprite has either a "picture", or a "sheet" and a "tile"',
  });

const scatterScale = z.number().min(0.1).max(4);

export const scatterPartSchema = z.looseObject({
  sprites: z.array(name).max(LIMITS.scatterParts).describe('Each prop is one of these, by chance.'),
  where: z.enum(SCATTER_PLACES).default('floor').describe('From the side, all but the ceiling are on the ground.'),
  view: z.enum(['top', 'side']).optional().describe('Only in levels of this view.'),
  density: z.number().min(0).max(1).default(0.1).describe('The chance of a prop in each cell that suits.'),
  clumping: z.number().min(0).max(1).default(0).describe('How far they gather in patches.'),
  scale: z.tuple([scatterScale, scatterScale]).default([0.8, 1.2]).describe('The least and the most.'),
  tint: color.optional(),
});

export const scatterSchema = z.looseObject({
  name: name.describe('It replaces a built-in scatter of the same name.'),
  parts: z.array(scatterPartSchema).max(LIMITS.scatterParts).default([]),
});

export type PropLight = z.output<typeof propLightSchema>;
export type Prop = z.output<typeof propSchema>;
export type OwnSprite = z.output<typeof spriteSchema>;
export type ScatterPlace = (typeof SCATTER_PLACES)[number];
export type ScatterPart = z.output<typeof scatterPartSchema>;
export type Scatter = z.output<typeof scatterSchema>;
