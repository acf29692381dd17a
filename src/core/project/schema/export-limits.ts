// Apart from the schema, so that the command's help can name them without loading zod.
export const PICTURE_LOOKS = ['stone', 'ink', 'tiles'] as const;
export const MAX_SCALE = 1024;
export const DEFAULT_TOLERANCE = 0.03;
export const MAX_TOLERANCE = 0.25;
