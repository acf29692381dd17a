import { gap } from '../../../core/editing/objects/points.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { Dots, Outlines } from '../../canvas/marks.tsx';
import { atSteppedAngle, gridOffsetFor, snapPoint } from '../../canvas/snapping.ts';
import type { Interaction, Pointer } from '../../state/tool.ts';
import { drawsPath } from './brushes.ts';
import type { Draft } from './draft.ts';

/** In CSS pixels: a click this near a point is a click on it. */
const REACH = 7;

/** A polygon, or a path from point to point. A click on the last point, as in a double click, ends it. */
export function clickPoints(draft: Draft, start: Pointer): Interaction {
  const isPath = drawsPath(draft.brush);
  const least = isPath ? 2 : 3;
  const options = { gridOffset: isPath ? gridOffsetFor(draft.brush.width) : 0 };
  const points = [snapPoint(start, options)];
  let lastClick = start.point;
  let next: Point | undefined;

  const withNext = (): Point[] => (next ? [...points, next] : [...points]);
  const finish = (): void => {
    if (points.length < least) return;
    draft.showPoints(points);
    draft.commit();
  };

  return {
    move(pointer) {
      const [last, snapped] = [points.at(-1)!, snapPoint(pointer, options)];
      const ends = [lastClick, last, ...(isPath ? [] : [points[0]!])];
      next = pointer.constrain ? atSteppedAngle(last, snapped) : snapped;
      if (gap(next, last) === 0 || ends.some((end) => gap(end, pointer.point) <= REACH * pointer.pixel))
        next = undefined;
      draft.showPoints(withNext());
    },
    release(pointer) {
      if (!next) return points.length < least ? 'continue' : finish();
      points.push(next);
      [lastClick, next] = [pointer.point, undefined];
      return 'continue';
    },
    finish,
    stepBack() {
      points.pop();
      if (points.length === 0) return undefined;
      lastClick = points.at(-1)!;
      draft.showPoints(withNext());
      return 'continue';
    },
    Overlay: () => (
      <>
        {withNext().length > 1 && <Outlines outlines={[{ points: withNext(), closed: false }]} />}
        <Dots points={[...points]} />
      </>
    ),
  };
}
