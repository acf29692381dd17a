import * as z from 'zod';
import { LIMITS } from './limits.ts';
import { groupFields, idSchema } from './shape.ts';

export const ENTRANCES = ['south', 'east', 'north', 'west'] as const;

/** Cells: far past any level, and far short of the limit on the shapes that a placement becomes. */
const REACH = 1e6;
const coordinateSchema = z.number().min(-REACH).max(REACH);
const side = z.number().positive().max(REACH);

export const placementSchema = z.looseObject({
  id: idSchema,
  source: idSchema.describe("The id of one of the project's cities or towers."),
  x: coordinateSchema,
  y: coordinateSchema,
  width: side.describe('It is scaled evenly to fit the box of this size that is centred on x, y.'),
  height: side,
  keepsBox: z.boolean().optional().describe('A new seed leaves the box as it is, even where it is at a scale of 1.'),
  floor: z.int().min(1).max(LIMITS.floors).default(1).describe('The floor of a tower that a top view shows.'),
  entrance: z.enum(ENTRANCES).default('south').describe("The side of a tower's entrance in a top view."),
  clearing: z.boolean().default(true).describe('Opens the rock around it, under whatever is drawn there.'),
  ...groupFields,
});

export type Placement = z.output<typeof placementSchema>;
