import { FreehandLine, type Sample } from '../../../core/editing/objects/freehand.ts';
import { areInLine } from '../../../core/editing/objects/points.ts';
import { roundStored } from '../../../core/project/create.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { atSteppedAngle, gridOffsetFor, snapPoint } from '../../canvas/snapping.ts';
import type { Interaction, Pointer } from '../../state/tool.ts';
import { drawsPath } from './brushes.ts';
import type { Draft } from './draft.ts';

/** In CSS pixels: enough to lose a hand's tremor. */
const TOLERANCE = 2;

function sampleOf({ point: [x, y], pressure = 1 }: Pointer): Sample {
  return { x, y, pressure: roundStored(pressure) };
}

/** A stroke, or a lasso. With Shift a stroke is one straight line. */
export function dragFreehand(draft: Draft, start: Pointer): Interaction {
  const line = new FreehandLine(sampleOf(start), TOLERANCE * start.pixel);
  const isPath = drawsPath(draft.brush);
  const points = (): Point[] => line.samples.map(({ x, y }) => [x, y]);
  return {
    trace: (pointer) => line.add(sampleOf(pointer)),
    move(pointer) {
      line.add(sampleOf(pointer));
      if (isPath && pointer.constrain) {
        const options = { gridOffset: gridOffsetFor(draft.brush.width) };
        const from = snapPoint({ ...start, snap: pointer.snap }, options);
        draft.showPoints([from, atSteppedAngle(from, snapPoint(pointer, options))]);
      } else {
        const pressures = start.pressure === undefined ? undefined : line.samples.map(({ pressure }) => pressure);
        draft.showPoints(points(), pressures);
      }
    },
    release() {
      if (isPath || !areInLine(points(), 2 * TOLERANCE * start.pixel)) draft.commit();
    },
  };
}
