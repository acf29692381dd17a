import type { Bounds } from '../../base/bounds.ts';
import { clamp } from '../../base/math.ts';
import { SAMPLES_A_CELL } from '../grid/lattice.ts';
import { CHANNELS, toMetres, type Surface } from '../heights/channels.ts';
import type { Cave } from './cave.ts';

/** The floor or the ceiling over an area, read from the canvasser once. It agrees with `floorAt` and `ceilingAt`. */
export class HeightGrid {
  /** The height in metres, if it is the same all over. */
  readonly uniform: number | undefined;
  private readonly values: Float32Array;
  private readonly column: number;
  private readonly row: number;
  private readonly columns: number;
  private readonly rows: number;

  constructor(cave: Cave, surface: Surface, { minX, minY, maxX, maxY }: Bounds) {
    const span = (from: number, to: number, cells: number): [first: number, count: number] => {
      const first = clamp(Math.floor(from * SAMPLES_A_CELL) - 1, 0, cells * SAMPLES_A_CELL - 2);
      return [first, clamp(Math.ceil(to * SAMPLES_A_CELL) + 1, first + 2, cells * SAMPLES_A_CELL) - first];
    };
    const [column, columns] = span(minX, maxX, cave.width);
    const [row, rows] = span(minY, maxY, cave.height);
    [this.column, this.row, this.columns, this.rows] = [column, row, columns, rows];
    this.values = new Float32Array(cave.hasHeights ? columns * rows : 0);
    const value = cave.canvasser.getGrid(
      CHANNELS[surface],
      SAMPLES_A_CELL,
      { column, row, columns, rows },
      this.values,
      columns,
    );
    this.uniform = value === undefined ? undefined : toMetres(value);
  }

  /** Metres, at a point in cells. */
  at(x: number, y: number): number {
    if (this.uniform !== undefined) return this.uniform;
    const { values, columns } = this;
    const sampleX = clamp(x * SAMPLES_A_CELL - 0.5, this.column, this.column + columns - 1);
    const sampleY = clamp(y * SAMPLES_A_CELL - 0.5, this.row, this.row + this.rows - 1);
    const column = Math.min(sampleX | 0, this.column + columns - 2);
    const row = Math.min(sampleY | 0, this.row + this.rows - 2);
    const at = (row - this.row) * columns + column - this.column;
    const upper = values[at]! + (values[at + 1]! - values[at]!) * (sampleX - column);
    const lower = values[at + columns]! + (values[at + columns + 1]! - values[at + columns]!) * (sampleX - column);
    return toMetres(upper + (lower - upper) * (sampleY - row));
  }

  /** Metres gained for each cell to the right. */
  slopeX(x: number, y: number): number {
    return (this.at(x + 0.25, y) - this.at(x - 0.25, y)) * 2;
  }

  slopeY(x: number, y: number): number {
    return (this.at(x, y + 0.25) - this.at(x, y - 0.25)) * 2;
  }
}
