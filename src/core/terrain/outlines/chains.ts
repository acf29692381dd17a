import { UNITS_A_CELL } from '../grid/lattice.ts';
import type { Fragment, TracedChunk } from './tracer.ts';

/** Square cells. A smaller ring is a crumb off a sharp tip, well under the half cell that outlines promise to keep. */
const LEAST_AREA = 0.1;

/** Fragments joined end to start. */
export interface Chain {
  fragments: Fragment[];
  /** In square cells: positive around open ground, negative around rock, and 0 for a chain that does not close. */
  area: number;
}

/** One number for a point. The largest level is under 2 ** 23 units across, so no two points share one. */
function keyAt(points: Int32Array, at: number): number {
  return points[at]! * 2 ** 23 + points[at + 1]!;
}

function areaOf(fragments: Fragment[]): number {
  let doubled = 0;
  for (const { points, start, end } of fragments) {
    for (let at = start + 2; at < end; at += 2)
      doubled += (points[at - 2]! + points[at]!) * (points[at + 1]! - points[at - 1]!);
  }
  return doubled / (2 * UNITS_A_CELL * UNITS_A_CELL);
}

/** Joins the chunks' fragments and drops the crumbs. Given a whole level, every chain closes. */
export function joinFragments(chunks: readonly TracedChunk[]): Chain[] {
  const unused = new Map<number, Fragment>();
  for (const chunk of chunks) {
    for (const fragment of chunk.fragments) unused.set(keyAt(fragment.points, fragment.start), fragment);
  }
  const chains: Chain[] = [];
  for (const [firstKey, first] of unused) {
    const fragments: Fragment[] = [];
    let key = firstKey;
    for (let next: Fragment | undefined = first; next; next = unused.get(key)) {
      unused.delete(key);
      fragments.push(next);
      key = keyAt(next.points, next.end - 2);
    }
    const area = key === firstKey ? areaOf(fragments) : 0;
    if (key !== firstKey || Math.abs(area) >= LEAST_AREA) chains.push({ fragments, area });
  }
  return chains;
}
