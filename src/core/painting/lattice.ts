export const SAMPLES_A_CELL = 4;

/** Cells along a chunk's side. */
export const CHUNK = 32;

/** Distances are cut off at one sample's spacing: an outline needs no more, and farther shapes can be ignored. */
export const BAND = 1 / SAMPLES_A_CELL;

/**
 * Every point is measured this far up and left of where it lies. An edge drawn on the grid then never passes exactly
 * through one, so shapes that abut leave no seam, and a strip one cell wide covers one row of tiles.
 */
export const NUDGE_X = 1e-6;
export const NUDGE_Y = 0.618034e-6;
