import * as z from 'zod';
import { idSchema } from '../project/shape-schema.ts';
import { citySettingsSchema } from './city/settings.ts';
import { towerSettingsSchema } from './tower/settings.ts';

const kept = { id: idSchema, name: z.string(), seed: z.string() };

export const keptCitySchema = z.looseObject({ ...kept, ...citySettingsSchema.shape });
export const keptTowerSchema = z.looseObject({ ...kept, ...towerSettingsSchema.shape });
