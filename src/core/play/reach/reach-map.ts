import { clamp } from '../../base/math.ts';
import { UNITS_A_CELL } from '../../terrain/grid/lattice.ts';
import type { Exploration } from './exploration.ts';

export const REACH = { rock: 0, reached: 1, narrow: 2, sealed: 3, meant: 4 } as const;

/** How far the player gets with every door open: one of `REACH` for each pixel, row by row. */
export interface ReachMap {
  width: number;
  height: number;
  pixels: Uint8Array;
}

const LONGEST_FINE_SIDE = 2048;
/** Cells. A box never quite touches a curved wall, and the sliver between them counts as reached. */
const FRINGE = 0.5;

export function reachMapOf({ level, spaces, footing, reached, meant }: Exploration): ReachMap {
  const { rowsACell } = spaces.spans;
  const scale = clamp(2 ** (31 - Math.clz32(LONGEST_FINE_SIDE / Math.max(level.width, level.height))), 1, rowsACell);
  const rowsAPixel = rowsACell / scale;
  const [width, height] = [level.width * scale, level.height * scale];
  const columnAt = (units: number): number => clamp(Math.round((units * scale) / UNITS_A_CELL), 0, width);

  const covered = new Uint8Array(width * height).fill(REACH.narrow);
  const fringe = rowsACell === 1 ? 0 : FRINGE;
  const side = footing.reach.side + fringe * UNITS_A_CELL;
  const { starts, lefts, rights } = footing.spans;
  for (const reach of ['meant', 'reached'] as const) {
    const parts = { meant, reached }[reach].footing;
    for (let row = 0; row < footing.spans.rows && parts.size > 0; row++) {
      const top = Math.max(0, Math.floor((row - footing.reach.up - fringe * rowsACell) / rowsAPixel));
      const bottom = Math.min(height - 1, Math.floor((row + footing.reach.down + fringe * rowsACell) / rowsAPixel));
      for (let span = starts[row]!; span < starts[row + 1]!; span++) {
        if (!parts.has(footing.partOf[span]!)) continue;
        const [left, right] = [columnAt(lefts[span]! - side), columnAt(rights[span]! + side)];
        for (let y = top; y <= bottom; y++) covered.fill(REACH[reach], y * width + left, y * width + right);
      }
    }
  }

  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    spaces.spans.forEachInRow(y * rowsAPixel + (rowsAPixel >> 1), -Infinity, Infinity, (span) => {
      const from = y * width + columnAt(spaces.spans.lefts[span]!);
      const to = y * width + columnAt(spaces.spans.rights[span]!);
      const space = spaces.partOf[span]!;
      if (reached.spaces.has(space)) pixels.set(covered.subarray(from, to), from);
      else pixels.fill(meant.spaces.has(space) ? REACH.meant : REACH.sealed, from, to);
    });
  }
  return { width, height, pixels };
}
