import { boundsOverlap, type Bounds } from '../../../core/base/bounds.ts';
import { adoptDressing } from '../../../core/editing/dressing/definitions.ts';
import {
  copiesOf,
  copyable,
  insertObjects,
  readClipboard,
  writeClipboard,
} from '../../../core/editing/objects/copying.ts';
import { frameAround } from '../../../core/editing/objects/frame.ts';
import { outOfGroups } from '../../../core/editing/objects/groups.ts';
import { offset } from '../../../core/editing/objects/points.ts';
import { boundsOfAll, changeObjects, idsOf, moving, transformed } from '../../../core/editing/objects/transform.ts';
import { adoptPrefabs } from '../../../core/editing/prefabs/edits.ts';
import { adoptMaterials } from '../../../core/editing/structure/material-edits.ts';
import { adoptTypes } from '../../../core/editing/structure/type-edits.ts';
import { updateLevel } from '../../../core/project/prefabs.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { takeClipboardEvent } from '../../commands/keyboard.ts';
import { chooseTool, useHover } from '../../commands/pointer.ts';
import { viewBounds, viewCentre } from '../../state/camera.ts';
import { contributed } from '../../state/feature.ts';
import { edit, editLevel, finishGesture } from '../../state/history.ts';
import { notifyError } from '../../state/notify.ts';
import { entered, selectedBatches } from '../../state/selection.ts';
import { studio, type StudioState } from '../../state/store.ts';

export function canCopy(state: StudioState): boolean {
  return copyable(selectedBatches(state)).length > 0;
}

export function copySelection(): string {
  const within = entered();
  const loose = transformed(copyable(selectedBatches()), (object) => outOfGroups(object, within));
  return writeClipboard(loose, studio().project);
}

export function removeCopied(): void {
  editLevel('Cut', (level) => changeObjects(level, copyable(selectedBatches()), () => null));
}

export function pointedCell(): Point | undefined {
  return useHover.getState().pointer?.point;
}

/** To the pointer; failing that, to where it was copied if that is in view. By whole cells, so that it keeps its tiles. */
function pasteOffset(bounds: Bounds, pointed: Point | undefined): Point {
  const target = pointed ?? (boundsOverlap(bounds, viewBounds()) ? undefined : viewCentre());
  const { x, y } = frameAround(bounds);
  return target ? (offset([x, y], target).map(Math.round) as Point) : [0, 0];
}

export function pasteText(text: string, pointed: Point | undefined = pointedCell()): void {
  finishGesture();
  const copied = readClipboard(text, contributed('kinds'));
  const { batches, markerTypes, materials, pictures } = copied;
  const { levelId, layerId } = studio();
  const defined = adoptDressing(adoptMaterials(adoptTypes(studio().project, markerTypes), materials, pictures), copied);
  const project = adoptPrefabs(defined, copied.prefabs, contributed('kinds'));
  const copies = copiesOf(batches, project);
  const placed = transformed(copies, moving(pasteOffset(boundsOfAll(copies), pointed)));
  const pasted = (): Project => updateLevel(project, levelId, (level) => insertObjects(level, placed, layerId));
  if (edit('Paste', pasted, { selection: idsOf(placed) })) chooseTool('select');
}

/** The keys raise these events, which reach the clipboard without asking for permission. */
export function handleClipboardEvent(event: ClipboardEvent): void {
  const { type, clipboardData } = event;
  if (!clipboardData || !takeClipboardEvent(event)) return;
  event.preventDefault();
  try {
    if (type === 'paste') pasteText(clipboardData.getData('text/plain'));
    else clipboardData.setData('text/plain', copySelection());
    if (type === 'cut') removeCopied();
  } catch (error) {
    notifyError(error);
  }
}
