import type { Bounds } from '../../base/bounds.ts';
import { hash } from '../../base/hash.ts';
import type { EdgeField } from './edge-field.ts';

/**
 * The level's rock broken into stones: each is the ground nearest to one point of a jittered grid. They are fixed to
 * the level, so an edit uncovers other stones and moves none.
 */
export class Stones {
  readonly x: Float32Array;
  readonly y: Float32Array;
  /** How far each stone's point is into the rock. */
  readonly depth: Float32Array;
  /** Two numbers from 0 to 1 for each stone, to tell it from the others. */
  readonly tone: Float32Array;
  readonly grain: Float32Array;
  /** Set by `find`: the cells to the border with the next stone, and the direction of that border. */
  toBorder = 0;
  borderX = 0;
  borderY = 0;
  private readonly perCell: number;
  private readonly firstColumn: number;
  private readonly firstRow: number;
  private readonly columns: number;

  constructor(area: Bounds, size: number, field: EdgeField) {
    this.perCell = 1 / size;
    this.firstColumn = Math.floor(area.minX / size) - 2;
    this.firstRow = Math.floor(area.minY / size) - 2;
    this.columns = Math.floor(area.maxX / size) + 3 - this.firstColumn;
    const count = this.columns * (Math.floor(area.maxY / size) + 3 - this.firstRow);
    this.x = new Float32Array(count);
    this.y = new Float32Array(count);
    this.depth = new Float32Array(count);
    this.tone = new Float32Array(count);
    this.grain = new Float32Array(count);
    for (let stone = 0; stone < count; stone++) {
      const column = this.firstColumn + (stone % this.columns);
      const row = this.firstRow + Math.floor(stone / this.columns);
      this.x[stone] = (column + 0.1 + 0.8 * hash(column, row, 1)) * size;
      this.y[stone] = (row + 0.1 + 0.8 * hash(column, row, 2)) * size;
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

  /** The stone that (x, y) lies on. */
  find(x: number, y: number): number {
    const { x: xs, y: ys, columns } = this;
    const middle = this.inSquare(x, y);
    let nearest = middle;
    let next = middle;
    let least = Infinity;
    let nextLeast = Infinity;
    for (let rowMiddle = middle - columns; rowMiddle <= middle + columns; rowMiddle += columns) {
      for (let stone = rowMiddle - 1; stone <= rowMiddle + 1; stone++) {
        const squared = (xs[stone]! - x) * (xs[stone]! - x) + (ys[stone]! - y) * (ys[stone]! - y);
        if (squared >= nextLeast) continue;
        if (squared < least) {
          next = nearest;
          nextLeast = least;
          nearest = stone;
          least = squared;
        } else {
          next = stone;
          nextLeast = squared;
        }
      }
    }
    const apartX = xs[next]! - xs[nearest]!;
    const apartY = ys[next]! - ys[nearest]!;
    const inverse = 1 / Math.sqrt(apartX * apartX + apartY * apartY);
    this.toBorder = 0.5 * (nextLeast - least) * inverse;
    this.borderX = apartX * inverse;
    this.borderY = apartY * inverse;
    return nearest;
  }
}
