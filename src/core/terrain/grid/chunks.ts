import { overlapOf, squareAt, type Bounds } from '../../base/bounds.ts';
import { CHUNK } from './lattice.ts';

/** A level's size in cells. */
export interface Size {
  width: number;
  height: number;
}

export function chunksAcross(cells: number): number {
  return Math.ceil(cells / CHUNK);
}

/** The chunks that an area of cells overlaps, as whole columns and rows; the maxima are one past the last. */
function chunkRange({ width, height }: Size, area: Bounds): Bounds {
  return {
    minX: Math.max(0, Math.floor(area.minX / CHUNK)),
    minY: Math.max(0, Math.floor(area.minY / CHUNK)),
    maxX: Math.min(chunksAcross(width), Math.ceil(area.maxX / CHUNK)),
    maxY: Math.min(chunksAcross(height), Math.ceil(area.maxY / CHUNK)),
  };
}

export function wholeLevel({ width, height }: Size): Bounds {
  return { minX: 0, minY: 0, maxX: width, maxY: height };
}

/** The cells of a chunk that are inside the level. */
export function chunkCells(size: Size, column: number, row: number): Bounds {
  return overlapOf(wholeLevel(size), squareAt(column * CHUNK, row * CHUNK, CHUNK));
}

export function forEachChunk(
  size: Size,
  area: Bounds,
  visit: (column: number, row: number, index: number) => void,
): void {
  const { minX, minY, maxX, maxY } = chunkRange(size, area);
  const columns = chunksAcross(size.width);
  for (let row = minY; row < maxY; row++) {
    for (let column = minX; column < maxX; column++) visit(column, row, row * columns + column);
  }
}

/** Something that is worked out for a chunk when it is first asked for, and kept until that chunk is forgotten. */
export class ChunkCache<Value extends {}> {
  private readonly size: Size;
  private readonly compute: (column: number, row: number) => Value;
  private readonly values: (Value | undefined)[];

  constructor(size: Size, compute: (column: number, row: number) => Value) {
    this.size = size;
    this.compute = compute;
    this.values = Array.from({ length: chunksAcross(size.width) * chunksAcross(size.height) });
  }

  at(column: number, row: number): Value {
    return (this.values[row * chunksAcross(this.size.width) + column] ??= this.compute(column, row));
  }

  /** For the chunks that an area overlaps, in row order. */
  within(area: Bounds): Value[] {
    const found: Value[] = [];
    forEachChunk(this.size, area, (column, row) => found.push(this.at(column, row)));
    return found;
  }

  forget(area: Bounds): void {
    forEachChunk(this.size, area, (_column, _row, index) => (this.values[index] = undefined));
  }
}
