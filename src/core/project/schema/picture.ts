import * as z from 'zod';
import { coordinateSchema, idSchema, lengthSchema } from './shape.ts';

export const pictureSchema = z.looseObject({
  id: idSchema,
  mediaType: z.enum(['image/png', 'image/jpeg', 'image/webp']),
  data: z.string().describe("The picture's file, in base64."),
});

export const referenceSchema = z.looseObject({
  picture: idSchema,
  x: coordinateSchema.describe('The centre, in cells.'),
  y: coordinateSchema,
  width: lengthSchema,
  height: lengthSchema,
  opacity: z.number().min(0).max(1).default(0.5),
  locked: z.boolean().default(false),
  hidden: z.boolean().default(false),
});

export type Picture = z.output<typeof pictureSchema>;
export type Reference = z.output<typeof referenceSchema>;
