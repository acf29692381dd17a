import type { Bounds } from '../../base/bounds.ts';
import { clamp } from '../../base/math.ts';
import type { Point } from '../../project/schema/shape.ts';
import { UNITS_A_CELL } from '../../terrain/grid/lattice.ts';

/** Rows from `top` up to `bottom`, and units from `left` to `right`. */
export interface Window {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export const EVERYWHERE: Window = { top: 0, bottom: Infinity, left: -Infinity, right: Infinity };

/**
 * Part of a level, as the stretches that it covers of each row. Its size follows the length of the walls and not the
 * level's area. A span is known by its index, counted row by row from the left.
 */
export class Spans {
  readonly rowsACell: number;
  /** The index of each row's first span, and then the number of spans. */
  readonly starts: Int32Array;
  readonly lefts: Int32Array;
  readonly rights: Int32Array;

  constructor(rowsACell: number, starts: Int32Array, lefts: Int32Array, rights: Int32Array) {
    this.rowsACell = rowsACell;
    this.starts = starts;
    this.lefts = lefts;
    this.rights = rights;
  }

  get rows(): number {
    return this.starts.length - 1;
  }

  get count(): number {
    return this.lefts.length;
  }

  windowOf({ minX, minY, maxX, maxY }: Bounds): Window {
    const [top, bottom] = [Math.floor(minY * this.rowsACell), Math.ceil(maxY * this.rowsACell)];
    return { top, bottom, left: Math.round(minX * UNITS_A_CELL), right: Math.round(maxX * UNITS_A_CELL) };
  }

  pointAt(row: number, units: number): Point {
    return [units / UNITS_A_CELL, (row + 0.5) / this.rowsACell];
  }

  /** The row's first span that ends after `units`, or else the start of the next row. */
  firstAfter(row: number, units: number): number {
    let low = this.starts[row]!;
    for (let high = this.starts[row + 1]!; low < high;) {
      const middle = (low + high) >>> 1;
      if (this.rights[middle]! > units) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /** The span that holds a point in cells, or -1. */
  at(x: number, y: number): number {
    const row = Math.floor(y * this.rowsACell);
    if (row < 0 || row >= this.rows) return -1;
    const span = this.firstAfter(row, x * UNITS_A_CELL);
    return span < this.starts[row + 1]! && this.lefts[span]! <= x * UNITS_A_CELL ? span : -1;
  }

  forEachInRow(row: number, left: number, right: number, visit: (span: number, row: number) => void): void {
    if (row < 0 || row >= this.rows) return;
    const end = this.starts[row + 1]!;
    for (let span = this.firstAfter(row, left); span < end && this.lefts[span]! < right; span++) visit(span, row);
  }

  forEachIn({ top, bottom, left, right }: Window, visit: (span: number, row: number) => void): void {
    const end = Math.min(bottom, this.rows);
    for (let row = Math.max(top, 0); row < end; row++) this.forEachInRow(row, left, right, visit);
  }

  /** The span in a window that comes closest to a point, if any is `allowed`. */
  nearest([x, y]: Point, window: Window, allowed?: (span: number, row: number) => boolean): Found | undefined {
    let found: Found | undefined;
    let least = Infinity;
    this.forEachIn(window, (span, row) => {
      const point = this.pointAt(row, clamp(x * UNITS_A_CELL, this.lefts[span]!, this.rights[span]!));
      const distance = Math.abs(point[0] - x) + Math.abs(point[1] - y);
      if (distance >= least || allowed?.(span, row) === false) return;
      least = distance;
      found = { span, row };
    });
    return found;
  }

  /** Visits each pair of spans in neighbouring rows that share more than a corner. */
  forEachJoin(visit: (upper: number, lower: number) => void): void {
    const { starts, lefts, rights } = this;
    for (let row = 1; row < this.rows; row++) {
      const [middle, end] = [starts[row]!, starts[row + 1]!];
      for (let upper = starts[row - 1]!, lower = middle; upper < middle && lower < end;) {
        if (lefts[upper]! < rights[lower]! && lefts[lower]! < rights[upper]!) visit(upper, lower);
        if (rights[upper]! < rights[lower]!) upper++;
        else lower++;
      }
    }
  }
}

export interface Found {
  span: number;
  row: number;
}

/** Makes spans from a function that adds each row's, from left to right. Empty ones are dropped. */
export function buildSpans(
  { rows, rowsACell }: Pick<Spans, 'rows' | 'rowsACell'>,
  capacity: number,
  addRow: (row: number, add: (left: number, right: number) => void) => void,
): Spans {
  const starts = new Int32Array(rows + 1);
  let lefts: Int32Array = new Int32Array(capacity + 1);
  let rights: Int32Array = new Int32Array(capacity + 1);
  let count = 0;
  const add = (left: number, right: number): void => {
    if (left >= right) return;
    if (count === lefts.length) [lefts, rights] = [doubled(lefts), doubled(rights)];
    lefts[count] = left;
    rights[count++] = right;
  };
  for (let row = 0; row < rows; row++) {
    addRow(row, add);
    starts[row + 1] = count;
  }
  return new Spans(rowsACell, starts, lefts.subarray(0, count), rights.subarray(0, count));
}

function doubled(numbers: Int32Array): Int32Array {
  return new Int32Array((numbers.buffer as ArrayBuffer).transfer(numbers.byteLength * 2));
}

/** Visits what a row of `a` shares with a row of `b`, from left to right. */
export function forEachOverlap(
  a: Spans,
  rowOfA: number,
  b: Spans,
  rowOfB: number,
  visit: (left: number, right: number, spanOfA: number, spanOfB: number) => void,
): void {
  if (rowOfA < 0 || rowOfB < 0 || rowOfA >= a.rows || rowOfB >= b.rows) return;
  const [endOfA, endOfB] = [a.starts[rowOfA + 1]!, b.starts[rowOfB + 1]!];
  for (let first = a.starts[rowOfA]!, second = b.starts[rowOfB]!; first < endOfA && second < endOfB;) {
    const left = Math.max(a.lefts[first]!, b.lefts[second]!);
    const right = Math.min(a.rights[first]!, b.rights[second]!);
    if (left < right) visit(left, right, first, second);
    if (a.rights[first] === right) first++;
    else second++;
  }
}
