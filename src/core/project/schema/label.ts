import * as z from 'zod';
import { LIMITS } from './limits.ts';
import { COLOR_PATTERN } from './settings.ts';
import { coordinateSchema, idSchema } from './shape.ts';
import { standingFields } from './standing.ts';

export const LABEL_ALIGNMENTS = ['left', 'center', 'right'] as const;

export const labelSchema = z.looseObject({
  id: idSchema,
  text: z.string().max(LIMITS.labelLetters).describe('It may have several lines.'),
  x: coordinateSchema.describe('The centre, in cells.'),
  y: coordinateSchema,
  size: z.number().min(LIMITS.leastLabelSize).max(LIMITS.labelSize).optional().describe("The font's size, in cells."),
  color: z.string().regex(COLOR_PATTERN).optional().describe('Where absent, it suits the look.'),
  rotation: z.number().optional().describe('Degrees, clockwise on screen.'),
  align: z.enum(LABEL_ALIGNMENTS).optional().describe('How its lines line up with each other.'),
  ...standingFields,
});

export type Label = z.output<typeof labelSchema>;
