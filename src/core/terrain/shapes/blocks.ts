import { overlapOf, squareAt, type Bounds } from '../../base/bounds.ts';

/** Cells along the side of a block, which is small enough to have only an edge or two. */
const SIDE = 4;

/** From a block's middle to its corners. */
export const BLOCK_REACH = (SIDE / 2) * Math.SQRT2;

/**
 * Cuts an area along a grid of blocks, for a field that has no pieces of its own. Each part comes with its block's
 * middle, moved a little off the lines that edges are often drawn along.
 */
export function forEachBlock(area: Bounds, visit: (x: number, y: number, part: Bounds) => void): void {
  for (let minY = Math.floor(area.minY / SIDE) * SIDE; minY < area.maxY; minY += SIDE) {
    for (let minX = Math.floor(area.minX / SIDE) * SIDE; minX < area.maxX; minX += SIDE) {
      const part = overlapOf(area, squareAt(minX, minY, SIDE));
      visit(minX + SIDE / 2 - 1e-3 * Math.SQRT2, minY + SIDE / 2 - 1e-3 * Math.PI, part);
    }
  }
}
