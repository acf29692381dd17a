import * as z from 'zod';
import { groupFields, idSchema } from './shape.ts';

/** For whatever a level keeps in a list beside its layers. */
export const standingFields = {
  layer: idSchema.optional().describe('It is hidden and locked with this layer.'),
  hidden: z.boolean().optional(),
  locked: z.boolean().optional(),
  ...groupFields,
};

export interface Standing {
  layer?: string;
  hidden?: boolean;
  locked?: boolean;
}
