/*
 * A cell is a tile's square, and the unit of every length. It is 4 samples wide. A sample tells how far its point is
 * from the nearest edge, and outlines run between samples:
 *
 *     ┌─────────────┐
 *     │ ·  ·   ·  · │     ·  a sample
 *     │ ·  ·   ·  · │     +  the cell's centre, which decides its tile
 *     │      +      │
 *     │ ·  ·   ·  · │
 *     │ ·  ·   ·  · │
 *     └─────────────┘
 *
 * A chunk is 32 x 32 cells, and is the unit of work: it is baked when first asked for, and forgotten when an edit
 * touches it. A survey is what is found out about one chunk. It takes in one more cell to the right and below, so that
 * an outline can be followed up to the next chunk's first samples without baking that chunk:
 *
 *     0                 32  33
 *     ┌──────────────────┬───┬ ─ ─ ─ ─ ─ ─
 *     │                  │   │
 *     │      chunk       │   │  next chunk
 *     │                  │   │
 *  32 ├──────────────────┘   │
 *     │      survey          │
 *  33 └──────────────────────┘
 */

export const SAMPLES_A_CELL = 4;

/** Cells along a chunk's side, and samples. */
export const CHUNK = 32;
export const CHUNK_SAMPLES = CHUNK * SAMPLES_A_CELL;

/** Outlines are traced in units, which are whole thousandths of a cell, so that their pieces join exactly. */
export const UNITS_A_CELL = 1000;
export const UNITS_A_SAMPLE = UNITS_A_CELL / SAMPLES_A_CELL;

export const CENTRE_TO_CORNER_SAMPLE = (1 - 1 / SAMPLES_A_CELL) * Math.SQRT1_2;

/**
 * From a cell's centre to the farthest neighbour of its samples, which is 5 half spacings one way and 3 the other. An
 * edge beyond that passes between none of them.
 */
export const CELL_REACH = Math.sqrt(5 * 5 + 3 * 3) / (2 * SAMPLES_A_CELL);

/** Distances are cut off at one sample's spacing: an outline needs no more, and farther shapes can be ignored. */
export const BAND = 1 / SAMPLES_A_CELL;

/**
 * Every point is measured this far up and left of where it lies. An edge drawn on the grid then never passes exactly
 * through one, so shapes that abut leave no seam, and a strip one cell wide covers one row of tiles.
 */
export const NUDGE_X = 1e-6;
export const NUDGE_Y = 0.618034e-6;
