import * as z from 'zod';
import { markerSchema } from '../../project/schema/marker.ts';
import { levelSchema } from '../../project/schema/project.ts';

const ring = z
  .array(z.tuple([z.number(), z.number()]))
  .min(3)
  .describe('Points in cells. The first is not repeated.');

/** What the `json` format writes. */
export const caveJsonSchema = z.looseObject({
  ...levelSchema.pick({ id: true, name: true, width: true, height: true, tileSize: true, view: true }).shape,
  tiles: z.array(z.literal([0, 1])).describe('Row by row: 1 for rock, 0 for open.'),
  regions: z
    .array(z.looseObject({ outline: ring, holes: z.array(ring) }))
    .describe('Each is one connected open space. On screen, outlines run clockwise and holes anticlockwise.'),
  markers: z.array(markerSchema).describe("Fields include the defaults of the marker's type."),
});
