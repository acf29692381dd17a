import * as z from 'zod';
import { idSchema } from '../project/shape-schema.ts';
import { citySettingsSchema } from './city/settings.ts';
import { towerSettingsSchema } from './tower/settings.ts';

const kept = {
  id: idSchema,
  name: z.string(),
  draft: z.boolean().optional().describe('Marks the one that the side pane works on until another is chosen.'),
  seed: z.string(),
};

export const keptCitySchema = z.looseObject({ ...kept, ...citySettingsSchema.shape });
export const keptTowerSchema = z.looseObject({ ...kept, ...towerSettingsSchema.shape });
