import type { Bounds } from '../../base/bounds.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { Size } from '../../terrain/grid/chunks.ts';
import { UNITS_A_CELL } from '../../terrain/grid/lattice.ts';
import { grownWindow } from '../ground/span-sets.ts';
import type { Window } from '../ground/spans.ts';
import { SKIN } from '../movement/gait.ts';

export const ROWS_A_CELL = 8;
/** Units by which rounding may move an edge. */
const DOUBT = 5;

/**
 * The places of the player's middle in a level: rows an eighth of a cell high, and units across. A level's ground is
 * read along lines as far apart, and from anywhere in a row the player covers the same few of them.
 */
export class Lattice {
  readonly rowsACell = ROWS_A_CELL;
  readonly rows: number;
  readonly body: Size;
  /** The part of the player that collides. */
  readonly hull: Size;
  /** The hull, as high as the lines that it is sure to cover. */
  readonly probe: Size;
  /** Rows above and below the level, where the player may overlap a neighbour. */
  readonly margin: number;
  private readonly shift: number;

  constructor(level: Size, body: Size) {
    this.body = body;
    this.hull = { width: body.width - 2 * SKIN, height: body.height - 2 * SKIN };
    const lines = Math.floor(this.hull.height * ROWS_A_CELL);
    this.probe = { width: this.hull.width, height: lines / ROWS_A_CELL };
    this.margin = lines + 2 * ROWS_A_CELL;
    this.shift = this.margin + (lines % 2 === 0 ? 0.5 : 0);
    this.rows = level.height * ROWS_A_CELL + 2 * this.margin;
  }

  rowOf(y: number): number {
    return Math.floor(y * ROWS_A_CELL + this.shift);
  }

  /** The upper edge of a row. */
  yOf(row: number): number {
    return (row - this.shift) / ROWS_A_CELL;
  }

  /** At least all the places from which a box of some size overlaps an area. */
  maybe({ minX, minY, maxX, maxY }: Bounds, { width, height }: Size = { width: 0, height: 0 }): Window {
    return {
      top: this.rowOf(minY - height / 2),
      bottom: this.rowOf(maxY + height / 2) + 1,
      left: Math.floor((minX - width / 2) * UNITS_A_CELL) - DOUBT,
      right: Math.ceil((maxX + width / 2) * UNITS_A_CELL) + DOUBT,
    };
  }

  /** At most those places. */
  surely(area: Bounds, size: Size): Window {
    return grownWindow(this.maybe(area, size), -1, -2 * DOUBT);
  }

  boundsOf({ top, bottom, left, right }: Window): Bounds {
    return { minX: left / UNITS_A_CELL, minY: this.yOf(top), maxX: right / UNITS_A_CELL, maxY: this.yOf(bottom) };
  }

  middleOf({ top, bottom, left, right }: Window): Point {
    return [(left + right) / 2 / UNITS_A_CELL, this.yOf((top + bottom) / 2)];
  }
}
