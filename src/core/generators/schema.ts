import * as z from 'zod';
import { idSchema } from '../project/shape-schema.ts';

export const keptCitySchema = z.looseObject({ id: idSchema, name: z.string(), seed: z.string() });
export const keptTowerSchema = z.looseObject({ id: idSchema, name: z.string(), seed: z.string() });
