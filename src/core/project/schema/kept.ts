import * as z from 'zod';
import { citySettingsSchema } from './city.ts';
import { idSchema } from './shape.ts';
import { towerSettingsSchema } from './tower.ts';

const kept = { id: idSchema, name: z.string(), seed: z.string() };

export const keptCitySchema = z.looseObject({ ...kept, ...citySettingsSchema.shape });
export const keptTowerSchema = z.looseObject({ ...kept, ...towerSettingsSchema.shape });
