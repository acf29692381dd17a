import { clamp } from '../../../core/base/math.ts';
import { shapeKind } from '../../../core/editing/objects/shape-kind.ts';
import { roundStored } from '../../../core/project/create.ts';
import { ROLES, type Role } from '../../../core/project/schema/shape.ts';
import { chooseTool, concludeWith, currentTool } from '../../commands/pointer.ts';
import { viewCentre } from '../../state/camera.ts';
import { grouped, type Command } from '../../state/command.ts';
import { editSelected, selectedOf } from '../../state/selection.ts';
import { studio, type StudioState } from '../../state/store.ts';
import { setBrush, useBrushes, WIDTH_RANGE } from './brushes.ts';
import { MODES_OF } from './modes.ts';

function paintedRole({ toolId }: StudioState = studio()): Role | undefined {
  return ROLES.find((role) => role === toolId);
}

function hasStrokes(state: StudioState): boolean {
  return paintedRole(state) !== undefined || selectedOf(shapeKind, state).some(({ kind }) => kind === 'path');
}

/** The next stroke of a painting tool, and with any other tool the selected paths. */
function widen(steps: number): void {
  const role = paintedRole();
  const { min, typedMax, step } = WIDTH_RANGE;
  const wider = (width: number): number => clamp(roundStored(width + steps * step), Math.min(min, width), typedMax);
  if (role) return setBrush(role, { width: wider(useBrushes.getState()[role].width) });
  editSelected('Change width', shapeKind, (shape) =>
    shape.kind === 'path' ? { ...shape, width: wider(shape.width) } : shape,
  );
}

function nextMode(): void {
  const role = paintedRole()!;
  const modes = MODES_OF[role];
  chooseTool(role);
  setBrush(role, { mode: modes[(modes.indexOf(useBrushes.getState()[role].mode) + 1) % modes.length]! });
}

function placeOrFinish(): void {
  if (studio().interaction) concludeWith((interaction) => (interaction.finish ? interaction.finish() : 'continue'));
  else currentTool().placeAt?.(viewCentre());
}

export const TOOL_COMMANDS: Command[] = grouped(
  { menu: 'Tools', group: 'brush', enabled: (state) => paintedRole(state) !== undefined },
  [
    { id: 'brush.mode', label: 'Next way of drawing', keys: ['Q'], run: nextMode },
    { id: 'brush.wider', label: 'Wider stroke', keys: [']'], enabled: hasStrokes, run: () => widen(1) },
    { id: 'brush.narrower', label: 'Narrower stroke', keys: ['['], enabled: hasStrokes, run: () => widen(-1) },
    {
      id: 'tool.place',
      label: 'Place or finish',
      keys: ['Enter'],
      enabled: (state) => currentTool(state).placeAt !== undefined,
      run: placeOrFinish,
    },
  ],
);
