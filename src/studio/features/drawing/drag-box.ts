import { between, offset, shifted } from '../../../core/editing/objects/points.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { snapPoint } from '../../canvas/snapping.ts';
import { dragging } from '../../commands/pointer.ts';
import type { Interaction, Pointer } from '../../state/tool.ts';
import type { Draft } from './draft.ts';

/** A level or upright drag still opens something that shows. In cells. */
const LEAST_SIDE = 1;

export function dragBox(draft: Draft, start: Pointer): Interaction {
  const from = snapPoint(start);
  return dragging(start, {
    move(pointer) {
      const span = offset(from, snapPoint(pointer));
      const longer = Math.max(...span.map(Math.abs));
      const [x, y] = span.map(
        (side) => (side < 0 ? -1 : 1) * Math.max(pointer.constrain ? longer : Math.abs(side), LEAST_SIDE),
      ) as Point;
      if (pointer.alternate) draft.showBox(from, [2 * Math.abs(x), 2 * Math.abs(y)]);
      else draft.showBox(between(from, shifted(from, [x, y]), 0.5), [Math.abs(x), Math.abs(y)]);
    },
    drop: () => draft.commit(),
  });
}
