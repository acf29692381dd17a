import { boundsOfPoints, growBounds, type Bounds } from '../../base/bounds.ts';
import { sameValue } from '../../base/same-value.ts';
import type { PathShape } from '../../project/schema/shape.ts';
import type { Coat } from './coat.ts';

/** A smoothed corner depends on its two neighbours. */
const POINTS_OF_INFLUENCE = 2;

/**
 * Where a path differs from the one that it replaces, if they start alike. A stroke that grows under the pointer then
 * costs the same at its five-thousandth point as at its fifth.
 */
export function changedStretch(was: Coat, now: Coat): Bounds | undefined {
  const [before, after] = [was.shape, now.shape];
  if (before.kind !== 'path' || after.kind !== 'path' || after.rotation !== 0) return undefined;
  // Such a curve swings outside the box around its points.
  if (after.throughPoints) return undefined;
  if (was.field.leastRadius !== now.field.leastRadius || !sameValue(finishOf(before), finishOf(after)))
    return undefined;

  let shared = 0;
  while (
    shared < Math.min(before.points.length, after.points.length) &&
    before.points[shared]![0] === after.points[shared]![0] &&
    before.points[shared]![1] === after.points[shared]![1] &&
    before.pressures?.[shared] === after.pressures?.[shared]
  ) {
    shared++;
  }
  if (shared < POINTS_OF_INFLUENCE) return undefined;
  const rest = [before, after].flatMap(({ points }) => points.slice(shared - POINTS_OF_INFLUENCE));
  return growBounds(boundsOfPoints(rest), after.width / 2);
}

function finishOf({ points: _points, pressures: _pressures, ...finish }: PathShape): unknown {
  return finish;
}
