import { draggedBox } from '../../canvas/snapping.ts';
import { dragging } from '../../commands/pointer.ts';
import type { Interaction, Pointer } from '../../state/tool.ts';
import type { Draft } from './draft.ts';

export function dragBox(draft: Draft, start: Pointer): Interaction {
  return dragging(start, {
    move(pointer) {
      const { x, y, width, height } = draggedBox(start, pointer);
      draft.showBox([x, y], [width, height]);
    },
    drop: () => draft.commit(),
  });
}
