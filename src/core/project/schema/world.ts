import * as z from 'zod';
import { LIMITS } from './limits.ts';

const whole = z.int().min(-LIMITS.coordinate).max(LIMITS.coordinate);

export const worldPlaceSchema = z.looseObject({
  x: whole,
  y: whole,
  depth: whole.default(0).describe('Only levels at one depth touch.'),
  name: z.string().optional().describe('Keeps several worlds apart.'),
});
