export const SAMPLES_A_CELL = 4;

export const CENTRE_TO_CORNER_SAMPLE = (1 - 1 / SAMPLES_A_CELL) * Math.SQRT1_2;

/** From a cell's centre to the farthest neighbour of its samples. An edge beyond that crosses between none of them. */
export const CELL_REACH = Math.sqrt(5 * 5 + 3 * 3) / (2 * SAMPLES_A_CELL);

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
