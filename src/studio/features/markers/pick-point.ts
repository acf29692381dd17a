import type { Point } from '../../../core/project/schema/shape.ts';
import { snapPoint } from '../../canvas/snapping.ts';
import { focusCanvas } from '../../commands/focus.ts';
import { cancelGesture } from '../../state/history.ts';
import { notify } from '../../state/notify.ts';
import { useStudio } from '../../state/store.ts';
import type { Interaction } from '../../state/tool.ts';

/** The next click on the canvas gives a point, whatever the tool. Escape calls it off, as it does any gesture. */
export function pickPoint(name: string, take: (point: Point) => void): void {
  const interaction: Interaction = {
    move() {},
    release(pointer) {
      cancelGesture();
      take(snapPoint(pointer, { gridOffset: 0.5 }));
    },
  };
  focusCanvas();
  useStudio.setState({ interaction });
  notify(`Click where “${name}” is.`);
}
