import { areInLine, gap } from '../../../core/editing/objects/points.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { Dots, Outlines } from '../../canvas/marks.tsx';
import { atSteppedAngle, gridOffsetFor, snapPoint } from '../../canvas/snapping.ts';
import type { Interaction, Pointer } from '../../state/tool.ts';
import { drawsPath } from './brushes.ts';
import type { Draft } from './draft.ts';

/** In CSS pixels: a click this near a point is a click on it. */
const REACH = 7;
/** In cells: points this near would be stored as one. */
const SAME_POINT = 0.001;

/** A polygon, or a path from point to point. A click on the last point, as in a double click, ends it. */
export function clickPoints(draft: Draft, start: Pointer): Interaction {
  const isPath = drawsPath(draft.brush);
  return clickLine(draft, start, isPath, isPath ? gridOffsetFor(draft.brush.width) : 0);
}

/** The same, for anything that is made of points. */
export function clickLine(
  draft: Pick<Draft, 'showPoints' | 'commit'>,
  start: Pointer,
  isPath: boolean,
  gridOffset: number,
): Interaction {
  const options = { gridOffset };
  const points = [snapPoint(start, options)];
  const clicks = [start.point];
  let next: Point | undefined;

  const withNext = (): Point[] => (next ? [...points, next] : [...points]);
  const isWhole = (): boolean => (isPath ? points.length > 1 : !areInLine(points, start.pixel));
  const finish = (): void => {
    if (!isWhole()) return;
    draft.showPoints(points);
    draft.commit();
  };

  return {
    move(pointer) {
      const [last, snapped] = [points.at(-1)!, snapPoint(pointer, options)];
      next = pointer.constrain ? atSteppedAngle(last, snapped) : snapped;
      // Snapping parts a point from the click that made it, and either of the two may be aimed at again.
      const isOn = (index: number): boolean =>
        gap(points.at(index)!, next!) < SAME_POINT ||
        [points, clicks].some((list) => gap(list.at(index)!, pointer.point) <= REACH * pointer.pixel);
      if (isOn(-1) || (!isPath && isOn(0))) next = undefined;
      draft.showPoints(withNext());
    },
    release(pointer) {
      if (!next) return isWhole() ? finish() : 'continue';
      points.push(next);
      clicks.push(pointer.point);
      next = undefined;
      return 'continue';
    },
    finish,
    stepBack() {
      points.pop();
      clicks.pop();
      if (points.length === 0) return undefined;
      draft.showPoints(withNext());
      return 'continue';
    },
    Overlay: () => (
      <>
        {!isPath && withNext().length > 1 && <Outlines outlines={[{ points: withNext(), closed: false }]} />}
        <Dots points={[...points]} />
      </>
    ),
  };
}
