import * as z from 'zod';

/** Heights are in metres, and one cell is one metre. */
export const FLOOR_RANGE = { min: -256, max: 256 } as const;
export const HEADROOM_RANGE = { min: 1, max: 256 } as const;
export const DEFAULT_HEADROOM = 4;

const floor = z.number().min(FLOOR_RANGE.min).max(FLOOR_RANGE.max).optional();

export const heightFields = {
  floor: floor.describe("The floor's height in metres. For a passage along a path, at its first point."),
  headroom: z
    .number()
    .min(HEADROOM_RANGE.min)
    .max(HEADROOM_RANGE.max)
    .optional()
    .describe(`Metres from the floor to the ceiling; ${DEFAULT_HEADROOM} where absent.`),
};

export const rampFields = {
  endFloor: floor.describe(
    "A passage's floor at its last point. An end with no height takes that of the room it is in.",
  ),
};
