import { boundsOfPoints } from '../../base/bounds.ts';
import { lerp } from '../../base/math.ts';
import type { CaveMap, Ring, TileGrid } from '../../terrain/grid/cave-map.ts';
import { UNITS_A_CELL } from '../../terrain/grid/lattice.ts';
import { connectedParts, type Parts } from './parts.ts';
import { buildSpans, Spans } from './spans.ts';

/** Every other row runs through the samples that outlines were traced from, so no wall or crack is too thin to see. */
const ROWS_A_CELL = 8;
const UNITS_A_ROW = UNITS_A_CELL / ROWS_A_CELL;

/** The open tiles, in parts that are joined by edges. */
export function tileGround({ width, height, tiles }: TileGrid): Parts {
  const spans = buildSpans({ rows: height, rowsACell: 1 }, height, (row, add) => {
    const line = tiles.subarray(row * width, (row + 1) * width);
    for (let left = line.indexOf(0); left >= 0;) {
      const rock = line.indexOf(1, left);
      const right = rock < 0 ? width : rock;
      add(left * UNITS_A_CELL, right * UNITS_A_CELL);
      left = line.indexOf(0, right);
    }
  });
  return connectedParts(spans);
}

/** Visits each place where a row passes from rock into a region, or back. */
function forEachCrossing({ regions }: CaveMap, visit: (row: number, x: number, region: number) => void): void {
  for (const [region, { outline, holes }] of regions.entries()) {
    for (const ring of [outline, ...holes]) {
      let fromX = Math.round(ring.at(-2)! * UNITS_A_CELL);
      let fromY = Math.round(ring.at(-1)! * UNITS_A_CELL);
      for (let at = 0; at < ring.length; at += 2) {
        const toX = Math.round(ring[at]! * UNITS_A_CELL);
        const toY = Math.round(ring[at + 1]! * UNITS_A_CELL);
        const end = Math.max(fromY, toY);
        for (let row = Math.ceil(Math.min(fromY, toY) / UNITS_A_ROW); row * UNITS_A_ROW < end; row++) {
          visit(row, Math.round(fromX + ((toX - fromX) * (row * UNITS_A_ROW - fromY)) / (toY - fromY)), region);
        }
        fromX = toX;
        fromY = toY;
      }
    }
  }
}

/** The inside of the outlines, with one part for each region. */
export function outlineGround(map: CaveMap): Parts {
  const rows = map.height * ROWS_A_CELL;
  const firsts = new Int32Array(rows + 1);
  forEachCrossing(map, (row) => firsts[row + 1]!++);
  for (let row = 0; row < rows; row++) firsts[row + 1]! += firsts[row]!;

  // One number holds a crossing's place and its region, so that a plain sort puts a row in order.
  const count = map.regions.length;
  const crossings = new Float64Array(firsts[rows]!);
  const next = firsts.slice();
  forEachCrossing(map, (row, x, region) => (crossings[next[row]!++] = x * count + region));
  for (let row = 0; row < rows; row++) crossings.subarray(firsts[row], firsts[row + 1]).sort();

  const total = crossings.length / 2;
  const [lefts, rights, partOf] = [new Int32Array(total), new Int32Array(total), new Int32Array(total)];
  for (let span = 0; span < total; span++) {
    lefts[span] = crossings[2 * span]! / count;
    rights[span] = crossings[2 * span + 1]! / count;
    partOf[span] = crossings[2 * span]! - lefts[span]! * count;
  }
  const starts = firsts.map((first) => first / 2);
  return { spans: new Spans(ROWS_A_CELL, starts, lefts, rights), partOf, count };
}

/** The stretches of the line at `y` that lie in a ring, in units. */
function chordsOf(ring: Ring, y: number): [left: number, right: number][] {
  const crossings: number[] = [];
  for (let at = 0; at < ring.length; at += 2) {
    const [fromX, fromY, toX, toY] = [ring.at(at - 2)!, ring.at(at - 1)!, ring[at]!, ring[at + 1]!];
    if (fromY < y !== toY < y) crossings.push(Math.round(lerp(fromX, toX, (y - fromY) / (toY - fromY)) * UNITS_A_CELL));
  }
  crossings.sort((a, b) => a - b);
  return Array.from({ length: crossings.length / 2 }, (_, at) => [crossings[2 * at]!, crossings[2 * at + 1]!]);
}

/** A ground on the fine rows of outlines, less some walls. A row is cut at both its edges, so that no wall is too thin to see. */
export function carvedGround({ spans }: Parts, walls: readonly Ring[]): Parts {
  const finer = ROWS_A_CELL / spans.rowsACell;
  const cuts = new Map<number, [number, number][]>();
  for (const ring of walls) {
    const { minY, maxY } = boundsOfPoints(Array.from({ length: ring.length / 2 }, (_, at) => [0, ring[2 * at + 1]!]));
    const last = Math.min(maxY * ROWS_A_CELL, spans.rows * finer);
    for (let row = Math.max(0, Math.floor(minY * ROWS_A_CELL)); row < last; row++) {
      const lines = [0.01, 0.5, 0.99].map((share) => (row + share) / ROWS_A_CELL);
      cuts.getOrInsert(row, []).push(...lines.flatMap((y) => chordsOf(ring, y)));
    }
  }
  const rows = { rows: spans.rows * finer, rowsACell: ROWS_A_CELL };
  const carved = buildSpans(rows, spans.count * finer, (row, add) => {
    // From right to left, so that the next is the last.
    const ahead = cuts.get(row)?.sort((a, b) => b[0] - a[0]) ?? [];
    let from = 0;
    spans.forEachInRow(Math.floor(row / finer), -Infinity, Infinity, (span) => {
      from = Math.max(from, spans.lefts[span]!);
      while (ahead.length > 0 && ahead.at(-1)![0] < spans.rights[span]!) {
        const [left, right] = ahead.pop()!;
        add(from, left);
        from = Math.max(from, right);
      }
      add(from, spans.rights[span]!);
    });
  });
  return connectedParts(carved);
}
