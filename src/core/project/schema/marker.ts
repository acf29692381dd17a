import * as z from 'zod';
import { coordinateSchema, idSchema, lengthSchema } from './shape.ts';
import { standingFields } from './standing.ts';

/** Files are JSON already. `z.json()` would check that again, and its recursion slows the whole schema down. */
const jsonValue = z.unknown() as z.ZodType<z.core.util.JSONType>;

/** A level's fields are of these types. A point or a reference needs a marker to belong to. */
export const PLAIN_FIELD_TYPES = ['text', 'longText', 'number', 'integer', 'boolean', 'choice', 'color'] as const;
export const FIELD_TYPES = [...PLAIN_FIELD_TYPES, 'point', 'marker', 'level'] as const;

export const fieldValuesSchema = z.record(z.string(), jsonValue);

const markerFieldSchema = z.looseObject({
  name: z.string(),
  type: z.enum(FIELD_TYPES).describe('A marker or level field holds the id of its target, or null.'),
  default: jsonValue.optional(),
  choices: z.array(z.string()).optional(),
  list: z.boolean().optional().describe('It then holds a list of such values.'),
});

export const levelFieldSchema = markerFieldSchema.extend({ type: z.enum(PLAIN_FIELD_TYPES) });

export const markerTypeSchema = z.looseObject({
  name: z.string(),
  color: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i)
    .default('#b8c0cc'),
  icon: z.string().default('pin'),
  sprite: z.string().optional().describe('The name of the sprite that its markers look like.'),
  fields: z.array(markerFieldSchema).default([]),
  pivot: z
    .tuple([z.number(), z.number()])
    .optional()
    .describe('The part of a marker whose place LDtk is told, in shares of its sides. It is the centre where absent.'),
  scene: z.string().optional().describe('A Godot scene to instance at each marker, such as res://enemies/bat.tscn.'),
  plain: z.boolean().optional().describe('An ability, a link or the `to` of an exit then does nothing in Karst.'),
});

export const markerSchema = z.looseObject({
  id: idSchema,
  type: z.string().describe('The name of a marker type. It need not be declared.'),
  name: z.string().default(''),
  x: coordinateSchema,
  y: coordinateSchema,
  width: lengthSchema.default(0).describe('With a width and a height, the marker is a rectangle centred on x, y.'),
  height: lengthSchema.default(0),
  points: z
    .array(z.tuple([coordinateSchema, coordinateSchema]))
    .min(2)
    .optional()
    .describe('Offsets from x, y. With them, the marker is a path.'),
  closed: z.boolean().optional().describe('Makes its path a polygon.'),
  fields: fieldValuesSchema.default({}),
  ...standingFields,
});

export type MarkerField = z.output<typeof markerFieldSchema>;
export type MarkerType = z.output<typeof markerTypeSchema>;
export type Marker = z.output<typeof markerSchema>;
export type FieldValue = Marker['fields'][string];

export function isRectangle({ width, height, points }: Marker): boolean {
  return !points && width > 0 && height > 0;
}
