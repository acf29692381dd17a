import * as z from 'zod';
import { idSchema } from '../project/shape-schema.ts';
import { citySettingsSchema } from './city/settings.ts';
import { towerSettingsSchema } from './tower/settings.ts';

const kept = { id: idSchema, name: z.string(), seed: z.string() };

// Lazy, because building them would slow the start of every command, and most projects have none.
export const keptCitySchema = z.lazy(() => z.looseObject({ ...kept, ...citySettingsSchema.unwrap().shape }));
export const keptTowerSchema = z.lazy(() => z.looseObject({ ...kept, ...towerSettingsSchema.unwrap().shape }));
