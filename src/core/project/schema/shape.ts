import * as z from 'zod';
import { heightFields, rampFields } from './heights.ts';
import { LIMITS } from './limits.ts';
import { materialNameSchema } from './material.ts';

/** Aborting lets a reader stop at the first number out of range. */
function within(min: number, max: number): z.ZodNumber {
  return z.number().min(min, { abort: true }).max(max, { abort: true });
}

export const idSchema = z.string().min(1);
export const coordinateSchema = within(-LIMITS.coordinate, LIMITS.coordinate);
export const lengthSchema = within(0, LIMITS.coordinate);
const share = within(0, 1);
// The array that zod fills has room for 17 numbers, which would be most of a large project's memory.
const point = z.tuple([coordinateSchema, coordinateSchema]).overwrite(([x, y]) => [x, y]);

/** For whatever can be selected. A group is nothing but the things that name it. */
export const groupFields = {
  groups: z.array(idSchema).optional().describe('The groups that it is in, from the outermost.'),
};

export const ROLES = ['room', 'passage', 'wall', 'fill'] as const;

const identity = { id: idSchema, role: z.enum(ROLES) };
const box = { x: coordinateSchema, y: coordinateSchema, width: lengthSchema, height: lengthSchema };
const finish = {
  rotation: z.number().default(0).describe('Degrees, clockwise on screen, about the centre of the unturned shape.'),
  roughness: share.default(0).describe('How far the edge is pushed in and out: 1 is up to 1.5 cells.'),
  seed: z.int().default(0).describe('Picks the pattern of the roughness.'),
  mirrored: z.boolean().default(false).describe('Mirrors the pattern of the roughness, left to right.'),
  flipped: z.boolean().optional().describe('Mirrors the pattern of the roughness, top to bottom.'),
  ...heightFields,
  material: materialNameSchema.optional().describe('Paints the rock if it is solid, and the open space if not.'),
  lining: materialNameSchema.optional().describe("A solid material, one cell deep along a room's or passage's edge."),
  dressing: z.string().min(1).optional().describe('The name of a scatter that fills it with props.'),
  dressingSeed: z.int().optional().describe('With `seed`, picks where they lie.'),
  ...groupFields,
};
const points = z.array(point).min(1);
const curve = {
  smoothing: share.default(0).describe('How much of each side goes to rounding its corners.'),
  anchor: point.optional().describe('Where the roughness is pinned, as an offset from the first point.'),
};

export const shapeSchema = z.discriminatedUnion('kind', [
  z.looseObject({ ...identity, kind: z.literal('ellipse'), ...box, ...finish }),
  z.looseObject({
    ...identity,
    kind: z.literal('rect'),
    ...box,
    ...finish,
    prefab: idSchema.optional().describe('Makes it a copy of this prefab, which is painted in its place.'),
  }),
  z.looseObject({ ...identity, kind: z.literal('polygon'), points, ...curve, ...finish }),
  z.looseObject({
    ...identity,
    kind: z.literal('path'),
    points,
    width: lengthSchema,
    pressures: z.array(share).optional().describe('The share of the width at each point; 1 where absent.'),
    throughPoints: z
      .boolean()
      .optional()
      .describe('Smoothing bends the sides, and the path passes through every point.'),
    ...curve,
    ...finish,
    ...rampFields,
  }),
]);

export type Point = [x: number, y: number];
export type Role = (typeof ROLES)[number];
export type Shape = z.output<typeof shapeSchema>;
export type BoxShape = Extract<Shape, { kind: 'ellipse' | 'rect' }>;
export type RectShape = Extract<Shape, { kind: 'rect' }>;
export type PointShape = Extract<Shape, { kind: 'polygon' | 'path' }>;
export type PathShape = Extract<Shape, { kind: 'path' }>;

/** Whether a shape is a room or a passage. A wall closes the rock again, and a fill leaves it as it is. */
export function opensRock({ role }: Pick<Shape, 'role'>): boolean {
  return role === 'room' || role === 'passage';
}

/** Whether a shape has a say in what is rock, or in heights. */
export function shapesRock({ role }: Pick<Shape, 'role'>): boolean {
  return role !== 'fill';
}
