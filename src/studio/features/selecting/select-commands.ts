import { boundsOfPoints } from '../../../core/base/bounds.ts';
import { membersOfGroup, sharedGroups } from '../../../core/editing/objects/groups.ts';
import { boundsOfAll, idsOf } from '../../../core/editing/objects/transform.ts';
import { worldPoints } from '../../../core/terrain/shapes/geometry.ts';
import { chooseTool } from '../../commands/pointer.ts';
import { reveal } from '../../state/camera.ts';
import { grouped, type Command } from '../../state/command.ts';
import { cancelGesture } from '../../state/history.ts';
import { entered, hasSelection, select, selectable, selectedBatches } from '../../state/selection.ts';
import { NOTHING, studio } from '../../state/store.ts';
import { holdEyedropper } from '../drawing/brush-materials.ts';
import { useBrushes } from '../drawing/brushes.ts';
import { choosePoints, chosenPoints, editedShape, stopEditingPoints } from './point-editing.ts';

/** For a selection that is being built up by keys, what stays in it while one more object is looked for. */
const keptIn = new WeakMap<ReadonlySet<string>, ReadonlySet<string>>();

function selectableIds(): string[] {
  return idsOf(selectable());
}

function selectAll(): void {
  const edited = editedShape();
  chooseTool('select');
  if (edited) choosePoints(edited.points.keys());
  else select(selectableIds());
}

function stepFrom(index: number, way: 1 | -1, count: number): number {
  return (index < 0 && way < 0 ? count - 1 : index + way + count) % count;
}

function stepThroughObjects(way: 1 | -1, kept: ReadonlySet<string>): void {
  const { selection } = studio();
  const ids = selectableIds().filter((id) => !kept.has(id));
  const from = ids.findLastIndex((id) => selection.has(id));
  const next = ids[stepFrom(from, way, ids.length)];
  if (next === undefined) return;
  reveal(boundsOfAll(selectedBatches({ ...studio(), selection: new Set([next]) })));
  select([...kept, next]);
  keptIn.set(studio().selection, kept);
}

/** Steps through the objects in the order of painting, or through the points being edited. */
function selectNeighbour(way: 1 | -1): void {
  const edited = editedShape();
  chooseTool('select');
  if (!edited) return stepThroughObjects(way, keptIn.get(studio().selection) ?? NOTHING);
  const index = stepFrom([...chosenPoints()].at(-1) ?? -1, way, edited.points.length);
  choosePoints([index]);
  reveal(boundsOfPoints([worldPoints(edited)[index]!]));
}

function selectAnother(): void {
  chooseTool('select');
  stepThroughObjects(1, studio().selection);
}

/** The innermost group that the selection lies in, or nothing. */
function enclosingGroup(): string[] {
  const within = entered();
  const group = sharedGroups(selectedBatches()).findLast((each) => within.has(each));
  return group === undefined ? [] : idsOf(membersOfGroup(selectable(), group));
}

function backOut(): void {
  if (cancelGesture()) return;
  if (useBrushes.getState().isPicking) holdEyedropper(false);
  else if (editedShape()) stopEditingPoints();
  else select(enclosingGroup());
}

export const SELECT_COMMANDS: Command[] = grouped({ menu: 'Edit', group: 'selection' }, [
  { id: 'select.all', label: 'Select all', keys: ['Mod+A'], textAction: 'selectAll', contextual: true, run: selectAll },
  { id: 'select.next', label: 'Select next', keys: ['.'], run: () => selectNeighbour(1) },
  { id: 'select.previous', label: 'Select previous', keys: [','], run: () => selectNeighbour(-1) },
  { id: 'select.another', label: 'Select another', keys: ['A'], enabled: hasSelection, run: selectAnother },
  { id: 'select.none', label: 'Cancel or deselect', keys: ['Escape'], worksInGesture: true, run: backOut },
]);
