import { connectedParts, type Parts } from '../ground/parts.ts';
import { windowAround } from '../ground/span-sets.ts';
import { buildSpans, EVERYWHERE, type Spans, type Window } from '../ground/spans.ts';
import type { Mark, Piece } from './sweep.ts';

const NO_MARKS: Mark[] = [];

/** The marks whose windows overlap each span, in the order of their gates from the left. */
export function marksBySpan(
  spans: Spans,
  marks: Mark[],
  windowOf: (mark: Mark) => Window | undefined,
): Map<number, Mark[]> {
  const bySpan = new Map<number, Mark[]>();
  for (const mark of marks.toSorted((a, b) => (a.gate?.left ?? 0) - (b.gate?.left ?? 0))) {
    const window = windowOf(mark);
    if (window) spans.forEachIn(window, (span) => bySpan.getOrInsert(span, []).push(mark));
  }
  return bySpan;
}

/** Some places, cut into connected patches, each of which lies wholly in or out of each gate. */
export class Patches implements Parts {
  readonly spans: Spans;
  readonly partOf: Int32Array;
  readonly count: number;
  /** By patch: the marks whose gates it lies in. */
  readonly gatesOf: Mark[][];
  private pieces: Piece[][] | undefined;
  private readonly neighbours = new Map<number, Set<number>>();

  /** With a `grid`, they are cut along that too. */
  constructor(places: Spans, marks: Mark[], grid?: { rows: number; units: number }) {
    const gatesAt = marksBySpan(places, marks, ({ gate }) => gate);
    const gates: Mark[][] = [];
    const squares: number[] = [];
    this.spans = buildSpans(places, places.count, (row, add) => {
      for (let span = places.starts[row]!; span < places.starts[row + 1]!; span++) {
        const over = gatesAt.get(span) ?? NO_MARKS;
        for (let from = places.lefts[span]!; from < places.rights[span]!;) {
          let to = places.rights[span]!;
          if (grid) {
            const column = Math.floor(from / grid.units);
            to = Math.min(to, (column + 1) * grid.units);
            squares.push(Math.floor(row / grid.rows) * 2 ** 12 + column);
          }
          for (const { gate } of over)
            if (gate!.right > from) to = Math.min(to, gate!.left > from ? gate!.left : gate!.right);
          add(from, to);
          gates.push(over.length > 0 ? over.filter(({ gate }) => gate!.left <= from && gate!.right > from) : over);
          from = to;
        }
      }
    });
    const areAlike = (a: number, b: number): boolean =>
      gates[a] === gates[b] ||
      (gates[a]!.length === gates[b]!.length && gates[a]!.every((mark, at) => mark === gates[b]![at]));
    const { partOf, count } = connectedParts(
      this.spans,
      (a, b) => (!grid || squares[a] === squares[b]) && areAlike(a, b),
    );
    this.partOf = partOf;
    this.count = count;
    this.gatesOf = Array.from({ length: count });
    for (let piece = 0; piece < partOf.length; piece++) this.gatesOf[partOf[piece]!] = gates[piece]!;
    if (!grid) for (const { gate } of marks) if (gate) this.linkAround(gate);
  }

  /** Without a grid: the patches that lie against one. */
  neighboursOf(patch: number): ReadonlySet<number> {
    return this.neighbours.get(patch) ?? new Set();
  }

  piecesOf(patch: number): Piece[] {
    if (!this.pieces) {
      const { spans, partOf, count } = this;
      const pieces = (this.pieces = Array.from({ length: count }, (): Piece[] => []));
      spans.forEachIn(EVERYWHERE, (piece, row) =>
        pieces[partOf[piece]!]!.push({ row, left: spans.lefts[piece]!, right: spans.rights[piece]! }),
      );
    }
    return this.pieces[patch]!;
  }

  windowOf(patch: number): Window {
    return this.piecesOf(patch)
      .map(({ row, left, right }) => ({ top: row, bottom: row + 1, left, right }))
      .reduce(windowAround);
  }

  private linkAround(gate: Window): void {
    const { spans, partOf, neighbours } = this;
    spans.forEachIn(gate, (piece, row) => {
      const link = (other: number): void => {
        neighbours.getOrInsert(partOf[piece]!, new Set()).add(partOf[other]!);
        neighbours.getOrInsert(partOf[other]!, new Set()).add(partOf[piece]!);
      };
      const [left, right] = [spans.lefts[piece]!, spans.rights[piece]!];
      spans.forEachInRow(row, left - 1, right + 1, link);
      for (const next of [row - 1, row + 1]) spans.forEachInRow(next, left, right, link);
    });
  }
}
