import * as z from 'zod';

const size = z.number().min(0.25).max(16);

export const playerSchema = z.looseObject({
  width: size.default(0.6).describe('Cells across the box that is the player. In a top view it is square.'),
  height: size.default(0.9).describe('Cells from head to foot in a side view.'),
  speed: z.number().min(1).max(40).default(8).describe('Cells a second.'),
  jump: z.number().min(0).max(40).default(3.5).describe('Cells that the highest jump rises in a side view.'),
});

export type Player = z.output<typeof playerSchema>;

const DEFAULT_PLAYER = playerSchema.parse({});

export function playerOf({ player = DEFAULT_PLAYER }: { player?: Player }): Player {
  return player;
}
