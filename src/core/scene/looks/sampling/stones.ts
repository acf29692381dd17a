import type { Bounds } from '../../../base/bounds.ts';
import { hash } from '../../../base/hash.ts';
import { Voronoi } from '../../../base/voronoi.ts';
import type { EdgeField } from './edge-field.ts';

/**
 * The level's rock broken into stones: each is the ground nearest to one point of a jittered grid. They are fixed to
 * the level, so an edit uncovers other stones and moves none.
 */
export class Stones extends Voronoi {
  /** How far each stone's point is into the rock. */
  readonly depth: Float32Array;
  /** Two numbers from 0 to 1 for each stone, to tell it from the others. */
  readonly tone: Float32Array;
  readonly grain: Float32Array;
  private readonly perCell: number;
  private readonly firstColumn: number;
  private readonly firstRow: number;
  private readonly columns: number;

  constructor(area: Bounds, size: number, field: EdgeField) {
    const [firstColumn, firstRow] = [Math.floor(area.minX / size) - 2, Math.floor(area.minY / size) - 2];
    const columns = Math.floor(area.maxX / size) + 3 - firstColumn;
    const count = columns * (Math.floor(area.maxY / size) + 3 - firstRow);
    super(count);
    this.perCell = 1 / size;
    this.firstColumn = firstColumn;
    this.firstRow = firstRow;
    this.columns = columns;
    this.depth = new Float32Array(count);
    this.tone = new Float32Array(count);
    this.grain = new Float32Array(count);
    for (let stone = 0; stone < count; stone++) {
      const column = this.firstColumn + (stone % this.columns);
      const row = this.firstRow + Math.floor(stone / this.columns);
      this.x[stone] = Math.fround((column + 0.1 + 0.8 * hash(column, row, 1)) * size);
      this.y[stone] = Math.fround((row + 0.1 + 0.8 * hash(column, row, 2)) * size);
      this.depth[stone] = field.at(this.x[stone]!, this.y[stone]!);
      this.tone[stone] = hash(column, row, 3);
      this.grain[stone] = hash(column, row, 4);
    }
  }

  /** The stone whose point shares a square of the grid with (x, y). */
  inSquare(x: number, y: number): number {
    return (
      (Math.floor(y * this.perCell) - this.firstRow) * this.columns + Math.floor(x * this.perCell) - this.firstColumn
    );
  }

  /** The stone that (x, y) lies on, which is in its square or in one of the eight around. */
  find(x: number, y: number): number {
    return this.nearest(x, y, this.inSquare(x, y) - this.columns - 1, 3, 3, this.columns);
  }
}
