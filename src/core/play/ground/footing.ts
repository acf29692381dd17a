import type { Bounds } from '../../base/bounds.ts';
import type { Size } from '../../terrain/grid/chunks.ts';
import { UNITS_A_CELL } from '../../terrain/grid/lattice.ts';
import { connectedParts, type Parts } from './parts.ts';
import { buildSpans, forEachOverlap, type Spans, type Window } from './spans.ts';

/** Every place where the middle of a box can be, in parts that the box can move about in. */
export interface Footing extends Parts {
  /** How far the box reaches from such a place: units to each side, and rows up and down. */
  reach: { side: number; up: number; down: number };
}

/** A footing before it is sorted into parts. */
export function placesFitting(ground: Spans, body: Size): Pick<Footing, 'spans' | 'reach'> {
  const rows = Math.ceil(body.height * ground.rowsACell);
  const up = Math.floor(rows / 2);
  // One unit is spared, so that a box fits a gap of exactly its own width.
  const side = Math.round((body.width * UNITS_A_CELL) / 2) - 1;
  // Each row of `fitting` is what `covered` rows of ground share, from `up` rows above it.
  let fitting = buildSpans({ rowsACell: ground.rowsACell, rows: ground.rows + up }, ground.count, (row, add) => {
    if (row < up) return;
    for (let span = ground.starts[row - up]!; span < ground.starts[row - up + 1]!; span++) {
      add(ground.lefts[span]! + side, ground.rights[span]! - side);
    }
  });
  for (let covered = 1; covered < rows; covered *= 2) {
    const [last, step] = [fitting, Math.min(covered, rows - covered)];
    fitting = buildSpans(last, last.count, (row, add) => forEachOverlap(last, row, last, row + step, add));
  }
  return { spans: fitting, reach: { side, up, down: rows - 1 - up } };
}

export function footingOf(ground: Spans, body: Size): Footing {
  const { spans, reach } = placesFitting(ground, body);
  return { ...connectedParts(spans), reach };
}

/** The places from which the box overlaps an area. */
export function windowTouching({ spans, reach }: Footing, area: Bounds): Window {
  const { top, bottom, left, right } = spans.windowOf(area);
  return { top: top - reach.down, bottom: bottom + reach.up, left: left - reach.side, right: right + reach.side };
}
