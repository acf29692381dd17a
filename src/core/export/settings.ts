import * as z from 'zod';

export const exportSettingsSchema = z.looseObject({ format: z.string().default('tmj') });
