import { MousePointer2 } from 'lucide-react';
import type { Bounds } from '../../../core/base/bounds.ts';
import { groupsOf, outerGroup } from '../../../core/editing/objects/groups.ts';
import { idsInBox } from '../../../core/editing/objects/picking.ts';
import { idsOf, onlyObject } from '../../../core/editing/objects/transform.ts';
import type { Copy } from '../../../core/project/prefabs.ts';
import { worldPoints } from '../../../core/terrain/shapes/geometry.ts';
import { bearing } from '../../canvas/snapping.ts';
import { contributed } from '../../state/feature.ts';
import { previewGesture } from '../../state/history.ts';
import { entered, openPrefab, select, selectedBatches, selectedUnits, withTheirGroups } from '../../state/selection.ts';
import { currentLevel, NOTHING, studio } from '../../state/store.ts';
import type { Interaction, Pointer, Tool } from '../../state/tool.ts';
import { ArrangeOptions } from './ArrangeOptions.tsx';
import { dragMarquee, dragToMove, dragToResize, dragToTurn } from './drags.tsx';
import { grabbed, handleAt, selectionFrame } from './handles.ts';
import { hitsUnder, targetOf, unitOf } from './hits.ts';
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
  const within = entered();
  const units = Map.groupBy(hitsUnder(pointer), ({ object }) => outerGroup(object, within) ?? object.id);
  const hits = [...units.values()].map(([first]) => first!);
  const hit =
    hits[pointer.alternate ? (hits.findIndex(({ object }) => selection.has(object.id)) + 1) % hits.length : 0];
  const clicked = new Set(hit ? idsOf(unitOf(hit)) : []);
  select(pointer.constrain ? selection.symmetricDifference(clicked) : clicked);
}

function press(pointer: Pointer): Interaction {
  const { selection } = studio();
  const click = (): void => clickToSelect(pointer);
  const edited = editedShape();
  if (edited) {
    const onShape = hitsUnder(pointer).some(({ object }) => object.id === edited.id);
    return pressOnPoints(edited, pointer, onShape ? () => choosePoints([]) : click);
  }

  const batches = selectedBatches();
  const handle = handleAt(batches, pointer);
  if (handle) return handle.pulls ? dragToResize(batches, handle.pulls, pointer) : dragToTurn(batches, pointer);

  const hit = targetOf(pointer);
  if (hit) return dragToMove(selection.has(hit.object.id) ? batches : unitOf(hit), pointer, click);

  const kept = pointer.constrain ? selection : NOTHING;
  const within = entered();
  const choose = (box: Bounds): void => {
    const selection = new Set(idsInBox(contributed('kinds'), currentLevel(studio()), box));
    const touched = withTheirGroups(selectedBatches({ ...studio(), selection }), within);
    previewGesture((level) => level, { selection: [...kept, ...idsOf(touched)] });
  };
  return dragMarquee(pointer, choose, click);
}

/** Goes into the selected group or prefab under the pointer. Gives false if there is none. */
function enter(pointer: Pointer): boolean {
  const { selection } = studio();
  const hit = hitsUnder(pointer).find(({ object }) => selection.has(object.id));
  if (!hit || pointer.constrain || pointer.alternate) return false;
  // A group that holds nothing but another is passed through.
  const within = new Set(entered());
  for (const group of groupsOf(hit.object)) {
    const inner = idsOf(unitOf(hit, within.add(group)));
    if (inner.length >= selection.size) continue;
    select(inner);
    return true;
  }
  if (hit.kind.name !== 'prefab') return false;
  openPrefab((hit.object as Copy).prefab);
  return true;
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
    if (studio().selection.size > 1 && selectedUnits().length === 1)
      return 'Drag to move the group. Double-click to go into it.';
    if (onlyObject(selectedBatches())?.kind.name === 'prefab')
      return 'Drag to move, with Alt to copy. Double-click to edit the prefab.';
    if (entered().size > 0) return 'Inside a group: Esc selects all of it.';
    return studio().selection.size > 0
      ? 'Drag to move, with Alt to copy. Shift constrains.'
      : 'Click or drag a box to select. Shift adds.';
  },
  cursor,
  press,
  doubleClick(pointer) {
    if (enter(pointer)) return;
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
  const hit = targetOf(pointer);
  if (editedShape() || (hit && studio().selection.has(hit.object.id))) return;
  select(hit ? idsOf(unitOf(hit)) : []);
}
