import { MousePointer2 } from 'lucide-react';
import { idsInBox } from '../../../core/editing/objects/picking.ts';
import { worldPoints } from '../../../core/terrain/shapes/geometry.ts';
import { bearing } from '../../canvas/snapping.ts';
import { contributed } from '../../state/feature.ts';
import { previewGesture } from '../../state/history.ts';
import { select, selectedBatches } from '../../state/selection.ts';
import { currentLevel, NOTHING, studio } from '../../state/store.ts';
import type { Interaction, Pointer, Tool } from '../../state/tool.ts';
import { ArrangeOptions } from './ArrangeOptions.tsx';
import { dragMarquee, dragToMove, dragToResize, dragToTurn } from './drags.tsx';
import { grabbed, handleAt, selectionFrame } from './handles.ts';
import { hitsUnder, targetOf } from './hits.ts';
import {
  choosePoints,
  editedShape,
  insertPointAt,
  pressOnPoints,
  shapeWithPoints,
  splitHandles,
  startEditingPoints,
} from './point-editing.ts';
import { SelectOverlay } from './SelectOverlay.tsx';

const RESIZE_CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize'];

/** Shift adds or removes; Alt steps on to the next larger thing than the selected one. */
function clickToSelect(pointer: Pointer): void {
  const { selection } = studio();
  const ids = hitsUnder(pointer).map(({ object }) => object.id);
  const id = ids[pointer.alternate ? (ids.findIndex((each) => selection.has(each)) + 1) % ids.length : 0];
  const clicked = new Set(id === undefined ? [] : [id]);
  select(pointer.constrain ? selection.symmetricDifference(clicked) : clicked);
}

function press(pointer: Pointer): Interaction {
  const { selection } = studio();
  const click = (): void => clickToSelect(pointer);
  const edited = editedShape();
  if (edited) {
    const onShape = hitsUnder(pointer).some(({ object }) => object === edited);
    return pressOnPoints(edited, pointer, onShape ? () => choosePoints([]) : click);
  }

  const batches = selectedBatches();
  const handle = handleAt(batches, pointer);
  if (handle) return handle.pulls ? dragToResize(batches, handle.pulls, pointer) : dragToTurn(batches, pointer);

  const hit = targetOf(pointer);
  if (hit)
    return dragToMove(
      selection.has(hit.object.id) ? batches : [{ kind: hit.kind, objects: [hit.object] }],
      pointer,
      click,
    );

  const kept = pointer.constrain ? selection : NOTHING;
  return dragMarquee(
    pointer,
    (box) =>
      previewGesture((level) => level, {
        selection: [...kept, ...idsInBox(contributed('kinds'), currentLevel(studio()), box)],
      }),
    click,
  );
}

function cursor(pointer: Pointer): string {
  const edited = editedShape();
  if (edited) {
    if (grabbed(worldPoints(edited), pointer) >= 0) return 'move';
    return grabbed(
      splitHandles(edited, pointer.pixel).map(({ point }) => point),
      pointer,
    ) >= 0
      ? 'copy'
      : 'default';
  }
  const handle = handleAt(selectedBatches(), pointer);
  if (!handle) return targetOf(pointer) ? 'move' : 'default';
  if (!handle.pulls) return 'grab';
  return RESIZE_CURSORS.at(
    Math.round((bearing([0, 0], handle.pulls) + selectionFrame(selectedBatches()).rotation) / 45) % 4,
  )!;
}

export const selectTool: Tool = {
  id: 'select',
  label: 'Select',
  icon: MousePointer2,
  key: 'V',
  hint() {
    if (editedShape())
      return 'Drag a point, or the middle of a side for a new one. Delete removes points; Esc finishes.';
    const kind = shapeWithPoints(studio())?.kind;
    if (kind === 'path') return 'Drag to move. Double-click to edit points; [ and ] change the width.';
    if (kind) return 'Drag to move, with Alt to copy. Double-click to edit points.';
    return studio().selection.size > 0
      ? 'Drag to move, with Alt to copy. Shift constrains.'
      : 'Click or drag a box to select. Shift adds.';
  },
  cursor,
  press,
  doubleClick(pointer) {
    const edited = editedShape();
    if (edited) insertPointAt(edited, pointer);
    else if (shapeWithPoints(studio())) startEditingPoints();
    else for (const open of contributed('openers')) open();
  },
  Options: ArrangeOptions,
  Overlay: SelectOverlay,
};

/** A right click is about the selection if it lands on it, and otherwise about what it lands on. */
export function selectForMenu(pointer: Pointer): void {
  const id = targetOf(pointer)?.object.id;
  if (editedShape() || (id !== undefined && studio().selection.has(id))) return;
  select(id === undefined ? [] : [id]);
}
