import {
  AlignCenterHorizontal,
  AlignCenterVertical,
  AlignEndHorizontal,
  AlignEndVertical,
  AlignStartHorizontal,
  AlignStartVertical,
  ArrowDown,
  ArrowDownToLine,
  ArrowUp,
  ArrowUpToLine,
  Dices,
  FlipHorizontal2,
  FlipVertical2,
  RotateCcw,
  RotateCw,
  Spline,
  type LucideIcon,
} from 'lucide-react';
import type { FlipWay } from '../../../core/editing/objects/object-kind.ts';
import { reorderObjects, type Reordering } from '../../../core/editing/objects/reorder.ts';
import { randomSeed, shapeKind } from '../../../core/editing/objects/shape-kind.ts';
import { aligning, flipping, frameOfAll, moving, turning } from '../../../core/editing/objects/transform.ts';
import type { Reorientation } from '../../../core/editing/tiles/hand-tile-stamps.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { currentTool } from '../../commands/pointer.ts';
import { panBy } from '../../state/camera.ts';
import { grouped, type Command } from '../../state/command.ts';
import { editLevel } from '../../state/history.ts';
import {
  editSelected,
  entered,
  hasSelection,
  selectedBatches,
  selectedOf,
  selectedUnits,
  transformSelection,
} from '../../state/selection.ts';
import { studio, type StudioState } from '../../state/store.ts';
import {
  chosenPoints,
  editedShape,
  insertAfterChosenPoint,
  nudgePoints,
  shapeWithPoints,
  startEditingPoints,
  stopEditingPoints,
} from './point-editing.ts';
import { reorientSelection } from './upright.ts';

type Entry = Omit<Command, 'menu' | 'group'>;

const NUDGES = [
  { prefix: '', name: 'Nudge', cells: 0.25, panPixels: 48 },
  { prefix: 'Shift+', name: 'Move a cell', cells: 1, panPixels: 240 },
];
const WAYS: Record<string, Point> = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] };

function hasOrdered(state: StudioState): boolean {
  return selectedBatches(state).some(({ kind }) => ['shape', 'prefab', 'prop'].includes(kind.name));
}

function hasShapes(state: StudioState): boolean {
  return selectedOf(shapeKind, state).length > 0;
}

function canReorient(state: StudioState): boolean {
  return hasSelection(state) || 'reorient' in currentTool(state);
}

function reorient(way: Reorientation, ...ofSelection: Parameters<typeof reorientSelection>): void {
  const tool = currentTool();
  if (tool.reorient && !hasSelection(studio())) tool.reorient(way);
  else reorientSelection(...ofSelection);
}

function flip(way: FlipWay, keys: string[], icon: LucideIcon): Entry {
  const run = (): void => reorient(way, 'Flip', (selected) => flipping(frameOfAll(selected), way));
  return { id: `flip.${way}`, label: `Flip ${way}`, keys, icon, run };
}

function rotate(way: 'left' | 'right', degrees: number, key: string, icon: LucideIcon): Entry {
  const run = (): void => reorient(way, 'Rotate', (selected) => turning(frameOfAll(selected), degrees));
  return { id: `rotate.${way}`, label: `Rotate ${way}`, keys: [key], icon, run };
}

function reorder(way: Reordering, label: string, key: string, icon: LucideIcon): Entry {
  const run = (): boolean =>
    editLevel(label, (level) => reorderObjects(studio().project, level, studio().selection, way));
  return { id: `order.${way}`, label, keys: [key], icon, run };
}

function align(edge: string, axis: 'x' | 'y', share: number, icon: LucideIcon): Entry {
  const run = (): void => transformSelection('Align', (selected) => aligning(selected, axis, share, entered()));
  return { id: `align.${edge}`, label: `Align ${edge}`, icon, run };
}

/** With nothing selected, the same keys pan. */
const nudges = NUDGES.flatMap(({ prefix, name, cells, panPixels }) =>
  Object.entries(WAYS).map(([way, [x, y]]): Entry => ({
    id: `nudge.${way.toLowerCase()}.${cells}`,
    label: `${name} ${way.toLowerCase()}`,
    keys: [`${prefix}Arrow${way}`],
    run() {
      if (!hasSelection(studio())) panBy(x * panPixels, y * panPixels);
      else if (chosenPoints().size > 0) nudgePoints([x * cells, y * cells]);
      else {
        transformSelection('Move', (selected) => {
          const step = selected.some(({ kind }) => kind.wholeCells) ? 1 : cells;
          return moving([x * step, y * step]);
        });
      }
    },
  })),
);

export const ARRANGE_COMMANDS: Command[] = [
  ...grouped({ menu: 'Arrange', group: 'shape', contextual: true }, [
    {
      id: 'points.edit',
      label: 'Edit points',
      keys: ['E'],
      icon: Spline,
      enabled: (state) => shapeWithPoints(state) !== undefined,
      checked: (state) => editedShape(state) !== undefined,
      run: () => (editedShape() ? stopEditingPoints() : startEditingPoints()),
    },
    {
      id: 'points.insert',
      label: 'Insert point',
      keys: ['I'],
      enabled: (state) => chosenPoints(state).size > 0,
      run: insertAfterChosenPoint,
    },
    {
      id: 'shape.reroll',
      label: 'Reroll roughness',
      keys: ['Shift+R'],
      icon: Dices,
      enabled: hasShapes,
      run: () => editSelected('Reroll roughness', shapeKind, (shape) => ({ ...shape, seed: randomSeed() })),
    },
  ]),
  ...grouped({ menu: 'Arrange', group: 'turn', contextual: true, enabled: canReorient }, [
    // The icons are named for their axis.
    flip('horizontally', ['Shift+H', 'X'], FlipVertical2),
    flip('vertically', ['Shift+V', 'Y'], FlipHorizontal2),
    rotate('left', -90, 'Shift+Z', RotateCcw),
    rotate('right', 90, 'Z', RotateCw),
  ]),
  ...grouped({ menu: 'Arrange', group: 'order', contextual: true, enabled: hasOrdered }, [
    reorder('front', 'Bring to front', 'Mod+Shift+]', ArrowUpToLine),
    reorder('forward', 'Bring forward', 'Mod+]', ArrowUp),
    reorder('backward', 'Send backward', 'Mod+[', ArrowDown),
    reorder('back', 'Send to back', 'Mod+Shift+[', ArrowDownToLine),
  ]),
  ...grouped(
    {
      menu: 'Arrange',
      group: 'align',
      submenu: 'Align',
      contextual: true,
      enabled: (state) => selectedUnits(state).length > 1,
    },
    [
      align('left', 'x', 0, AlignStartVertical),
      align('centres', 'x', 0.5, AlignCenterVertical),
      align('right', 'x', 1, AlignEndVertical),
      align('top', 'y', 0, AlignStartHorizontal),
      align('middles', 'y', 0.5, AlignCenterHorizontal),
      align('bottom', 'y', 1, AlignEndHorizontal),
    ],
  ),
  ...grouped({ menu: 'Arrange', group: 'align', submenu: 'Nudge' }, nudges),
];
