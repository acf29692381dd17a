import * as z from 'zod';
import { idSchema } from './shape.ts';

export const customTilesetSchema = z.looseObject({
  id: idSchema,
  name: z.string(),
  picture: idSchema.describe('The id of an embedded PNG.'),
  layout: z.string(),
});

export type CustomTileset = z.output<typeof customTilesetSchema>;
