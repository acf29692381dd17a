import * as z from 'zod';
import { LIMITS } from './limits.ts';
import { coordinateSchema, idSchema } from './shape.ts';

const side = z.number().min(LIMITS.leastBackdropSide).max(LIMITS.coordinate);
const pace = z.number().min(-LIMITS.parallax).max(LIMITS.parallax);

export const backdropSchema = z.looseObject({
  id: idSchema,
  name: z.string().optional(),
  picture: idSchema.describe('The id of an embedded PNG.'),
  x: coordinateSchema.describe("The centre, in cells, while the camera is on the level's centre."),
  y: coordinateSchema,
  width: side.describe('Cells that one copy of the picture covers.'),
  height: side,
  parallaxX: pace.optional().describe('At 1, the default, it moves with the level. At 0 it stays on the screen.'),
  parallaxY: pace.optional(),
  repeatX: z.boolean().optional(),
  repeatY: z.boolean().optional(),
  opacity: z.number().min(0).max(1).optional(),
  inFront: z.boolean().optional().describe('Over the level and the player.'),
  hidden: z.boolean().optional(),
});

export type Backdrop = z.output<typeof backdropSchema>;
