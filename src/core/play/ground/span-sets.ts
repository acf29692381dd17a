// Spans as sets of places.
import { buildSpans, forEachOverlap, type Spans, type Window } from './spans.ts';

export type AddSpan = (row: number, left: number, right: number) => void;
type Rows = Pick<Spans, 'rows' | 'rowsACell'>;

/** Units. A stretch's two ends share one number, so that a plain sort puts a row in order. */
const RANGE = 2 ** 24;

/** All that some stretches cover. They may come in any order, overlap, and lie outside the rows. */
export function united({ rows, rowsACell }: Rows, list: (add: AddSpan) => void): Spans {
  const byRow: (number[] | undefined)[] = Array.from({ length: rows });
  const packed = (units: number): number => Math.min(RANGE - 1, Math.max(0, units + RANGE / 2));
  list((row, left, right) => {
    if (row >= 0 && row < rows) (byRow[row] ??= []).push(packed(Math.floor(left)) * RANGE + packed(Math.ceil(right)));
  });
  return buildSpans({ rows, rowsACell }, rows, (row, add) => {
    if (!byRow[row]) return;
    let [from, to] = [0, 0];
    for (const stretch of new Float64Array(byRow[row]).sort()) {
      const left = Math.floor(stretch / RANGE);
      if (left > to) {
        add(from - RANGE / 2, to - RANGE / 2);
        from = left;
      }
      to = Math.max(to, stretch - left * RANGE);
    }
    add(from - RANGE / 2, to - RANGE / 2);
  });
}

export function addWindow(add: AddSpan, { top, bottom, left, right }: Window, { rows }: Rows): void {
  for (let row = Math.max(0, top); row < Math.min(rows, bottom); row++) add(row, left, right);
}

export function shared(a: Spans, b: Spans): Spans {
  return buildSpans(a, Math.min(a.count, b.count), (row, add) => forEachOverlap(a, row, b, row, add));
}

/** Visits what a row of `a` has and a row of `b` lacks, from left to right. Some stretches may be empty. */
export function forEachLack(
  a: Spans,
  rowOfA: number,
  b: Spans,
  rowOfB: number,
  visit: (left: number, right: number) => void,
): void {
  a.forEachInRow(rowOfA, -Infinity, Infinity, (span) => {
    let from = a.lefts[span]!;
    b.forEachInRow(rowOfB, from, a.rights[span]!, (other) => {
      visit(from, b.lefts[other]!);
      from = b.rights[other]!;
    });
    visit(from, a.rights[span]!);
  });
}

export function without(a: Spans, b: Spans): Spans {
  return b.count === 0 ? a : buildSpans(a, a.count, (row, add) => forEachLack(a, row, b, row, add));
}

export function windowsOverlap(a: Window, b: Window): boolean {
  return a.top < b.bottom && b.top < a.bottom && a.left < b.right && b.left < a.right;
}

export function windowHolds(outer: Window, inner: Window): boolean {
  return (
    outer.top <= inner.top && outer.bottom >= inner.bottom && outer.left <= inner.left && outer.right >= inner.right
  );
}

export function windowAround(a: Window, b: Window): Window {
  return {
    top: Math.min(a.top, b.top),
    bottom: Math.max(a.bottom, b.bottom),
    left: Math.min(a.left, b.left),
    right: Math.max(a.right, b.right),
  };
}

export function grownWindow({ top, bottom, left, right }: Window, rows: number, units: number): Window {
  return { top: top - rows, bottom: bottom + rows, left: left - units, right: right + units };
}
