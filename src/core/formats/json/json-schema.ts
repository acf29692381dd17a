import * as z from 'zod';
import { markerSchema } from '../../project/schema/marker.ts';
import { BEHAVIOURS } from '../../project/schema/material.ts';
import { levelSchema } from '../../project/schema/project.ts';

const ring = z
  .array(z.tuple([z.number(), z.number()]))
  .min(3)
  .describe('Points in cells. The first is not repeated.');

const regions = z.array(z.looseObject({ outline: ring, holes: z.array(ring) }));

/** What the `json` format writes. */
export const caveJsonSchema = z.looseObject({
  ...levelSchema.pick({ id: true, name: true, width: true, height: true, tileSize: true, view: true }).shape,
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
});
