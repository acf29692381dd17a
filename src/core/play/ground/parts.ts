import type { Point } from '../../project/schema/shape.ts';
import { UNITS_A_CELL } from '../../terrain/grid/lattice.ts';
import { type Spans, type Window } from './spans.ts';

/** Union-find over the numbers below a count. A group's root is its lowest member. */
export class Groups {
  private readonly parents: Int32Array;

  constructor(count: number) {
    this.parents = new Int32Array(count);
    for (let member = 0; member < count; member++) this.parents[member] = member;
  }

  rootOf(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) member = parents[member] = parents[parents[member]!]!;
    return member;
  }

  unite(a: number, b: number): void {
    const rootOfA = this.rootOf(a);
    const rootOfB = this.rootOf(b);
    this.parents[Math.max(rootOfA, rootOfB)] = Math.min(rootOfA, rootOfB);
  }
}

/** Spans, sorted into numbered parts. */
export interface Parts {
  spans: Spans;
  /** Each span's part. */
  partOf: Int32Array;
  count: number;
}

/** The connected parts, numbered from the top of the level. */
export function connectedParts(spans: Spans, mayJoin?: (upper: number, lower: number) => boolean): Parts {
  const groups = new Groups(spans.count);
  spans.forEachJoin((upper, lower) => {
    if (!mayJoin || mayJoin(upper, lower)) groups.unite(upper, lower);
  });
  const partOf = new Int32Array(spans.count);
  let count = 0;
  for (let span = 0; span < partOf.length; span++) {
    const root = groups.rootOf(span);
    partOf[span] = root === span ? count++ : partOf[root]!;
  }
  return { spans, partOf, count };
}

export function partsIn({ spans, partOf }: Parts, window: Window): number[] {
  const found = new Set<number>();
  spans.forEachIn(window, (span) => found.add(partOf[span]!));
  return [...found];
}

/** The part at a point in cells, or -1. */
export function partAt({ spans, partOf }: Parts, [x, y]: Point): number {
  return partOf[spans.at(x, y)] ?? -1;
}

export interface Measure {
  /** In square cells. */
  area: number;
  /** A point inside the part, near its middle. */
  middle: Point;
}

export function measureParts({ spans, partOf, count }: Parts): Measure[] {
  const { starts, lefts, rights } = spans;
  const [lengths, sumsX, sumsY] = [new Float64Array(count), new Float64Array(count), new Float64Array(count)];
  for (let row = 0; row < spans.rows; row++) {
    for (let span = starts[row]!; span < starts[row + 1]!; span++) {
      const part = partOf[span]!;
      const length = rights[span]! - lefts[span]!;
      lengths[part]! += length;
      sumsX[part]! += (length * (lefts[span]! + rights[span]!)) / 2;
      sumsY[part]! += length * row;
    }
  }
  const least = new Float64Array(count).fill(Infinity);
  const middles = new Float64Array(2 * count);
  for (let row = 0; row < spans.rows; row++) {
    for (let span = starts[row]!; span < starts[row + 1]!; span++) {
      const part = partOf[span]!;
      const x = (lefts[span]! + rights[span]!) / 2;
      const distance =
        Math.abs(x - sumsX[part]! / lengths[part]!) / UNITS_A_CELL +
        Math.abs(row - sumsY[part]! / lengths[part]!) / spans.rowsACell;
      if (distance >= least[part]!) continue;
      least[part] = distance;
      middles[2 * part] = row;
      middles[2 * part + 1] = x;
    }
  }
  return Array.from(lengths, (length, part) => ({
    area: length / UNITS_A_CELL / spans.rowsACell,
    middle: spans.pointAt(middles[2 * part]!, middles[2 * part + 1]!),
  }));
}
