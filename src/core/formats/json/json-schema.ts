import * as z from 'zod';
import { LABEL_ALIGNMENTS } from '../../project/schema/label.ts';
import { markerSchema } from '../../project/schema/marker.ts';
import { BEHAVIOURS } from '../../project/schema/material.ts';
import { levelSchema } from '../../project/schema/project.ts';

const ring = z
  .array(z.tuple([z.number(), z.number()]))
  .min(3)
  .describe('Points in cells. The first is not repeated.');

const regions = z.array(z.looseObject({ outline: ring, holes: z.array(ring) }));

const place = { id: z.string(), x: z.number().describe('The centre, in cells.'), y: z.number() };
const picture = {
  ...place,
  image: z.string().describe('The name of a PNG beside this file.'),
  width: z.number().describe('The cells that the image is stretched over.'),
  height: z.number(),
  opacity: z.number(),
  inFront: z.boolean(),
};
const rotation = z.number().describe('Degrees, clockwise on screen.');
const reach = { radius: z.number(), color: z.string() };

const prop = z.looseObject({
  ...picture,
  sprite: z.string(),
  rotation,
  flipX: z.boolean().describe('It is flipped, and then turned.'),
  flipY: z.boolean(),
  tint: z.string().optional().describe('Multiplies its colours.'),
  blocks: z.boolean(),
  light: z.looseObject(reach).optional(),
});

const light = z.looseObject({
  ...place,
  ...reach,
  source: z.enum(['marker', 'prop', 'glow']),
  strength: z.number().describe('What it adds at its centre, as a multiple of its colour.'),
});

const backdrop = z.looseObject({
  ...picture,
  name: z.string(),
  parallaxX: z.number().describe('At 1 it moves with the level. At 0 it stays on the screen.'),
  parallaxY: z.number(),
  repeatX: z.boolean(),
  repeatY: z.boolean(),
});

const label = z.looseObject({
  ...place,
  text: z.string(),
  size: z.number().describe("The font's size, in cells."),
  color: z.string(),
  halo: z.string().describe('The colour of its border.'),
  rotation,
  align: z.enum(LABEL_ALIGNMENTS),
});

/** What the `json` format writes. */
export const caveJsonSchema = z.looseObject({
  ...levelSchema.pick({
    id: true,
    name: true,
    width: true,
    height: true,
    tileSize: true,
    view: true,
    world: true,
    fields: true,
  }).shape,
  tiles: z.array(z.literal([0, 1])).describe('Row by row: 1 for rock, 0 for open.'),
  regions: regions.describe(
    'Each is one connected open space. On screen, outlines run clockwise and holes anticlockwise.',
  ),
  materials: z.array(z.string()).describe('Names, starting with floor and rock.'),
  cells: z.array(z.int().min(0).max(255)).describe("Row by row: each cell's place in materials."),
  materialDetails: z
    .array(
      z.looseObject({
        name: z.string(),
        behaviour: z.enum(BEHAVIOURS),
        color: z.string(),
        needs: z.string().optional(),
        regions: regions.describe('Each is one connected stretch in which the material shows.'),
      }),
    )
    .optional()
    .describe('One for each of materials, in the same order. Absent in a level of only floor and rock.'),
  markers: z.array(markerSchema).describe("Fields include the defaults of the marker's type."),
  props: z.array(prop).optional().describe('Scattered and placed, from the bottom up.'),
  ambientLight: z
    .string()
    .optional()
    .describe('The colour that multiplies all that no light reaches, in a dark level.'),
  lights: z.array(light).optional().describe('Only in a dark level.'),
  background: z.string().optional().describe('The colour behind everything.'),
  backdrops: z.array(backdrop).optional().describe('From the back to the front.'),
  labels: z.array(label).optional(),
});
