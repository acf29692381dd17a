import type { CaveMap, TileGrid } from '../../terrain/grid/cave-map.ts';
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
