import * as z from 'zod';
import { LIMITS } from './limits.ts';
import { COLOR_PATTERN } from './settings.ts';

export const BEHAVIOURS = ['solid', 'ground', 'liquid', 'hazard', 'pit', 'platform', 'ladder'] as const;

export const materialNameSchema = z.string().min(1);

/** What a level is made of where nothing is painted. A project may recolour them. */
export const PLAIN_BEHAVIOURS = new Map([
  ['floor', 'ground'],
  ['rock', 'solid'],
]);

export const materialSchema = z
  .looseObject({
    name: materialNameSchema.describe('It replaces a built-in material of the same name.'),
    behaviour: z.enum(BEHAVIOURS),
    color: z.string().regex(COLOR_PATTERN).default('#b8c0cc'),
    picture: z.string().min(1).optional().describe('The id of an embedded PNG, which Stone and Ink repeat over it.'),
    needs: z
      .string()
      .optional()
      .describe('An ability. With it a solid, hazard or pit is plain ground; without it a liquid is a hazard.'),
  })
  .refine(({ name, behaviour }) => (PLAIN_BEHAVIOURS.get(name) ?? behaviour) === behaviour, {
    path: ['behaviour'],
    error: '"rock" is always solid, and "floor" is always ground',
  });

export const materialsSchema = z.array(materialSchema).max(LIMITS.materials);

export type Behaviour = (typeof BEHAVIOURS)[number];
export type Material = z.output<typeof materialSchema>;
