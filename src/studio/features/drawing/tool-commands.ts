import { clamp } from '../../../core/base/math.ts';
import { shapeKind } from '../../../core/editing/objects/shape-kind.ts';
import { roundStored } from '../../../core/project/create.ts';
import { ROLES, type Point, type Role } from '../../../core/project/schema/shape.ts';
import { chooseTool, currentTool, useHover } from '../../commands/pointer.ts';
import { viewCentre } from '../../state/camera.ts';
import { grouped, type Command } from '../../state/command.ts';
import { finishGesture } from '../../state/history.ts';
import { editSelected, selectedOf } from '../../state/selection.ts';
import { studio, useStudio, type StudioState } from '../../state/store.ts';
import { chooseNextMaterial, holdEyedropper, pickUpMaterial } from './brush-materials.ts';
import { setBrush, useBrushes, WIDTH_RANGE, type PaintMode } from './brushes.ts';
import { fillSpaceAt } from './click-fill.ts';
import { MODES, MODES_OF } from './modes.ts';

function paintedRole({ toolId }: StudioState = studio()): Role | undefined {
  return ROLES.find((role) => role === toolId);
}

function hasStrokes(state: StudioState): boolean {
  if (paintedRole(state)) return true;
  return !state.interaction && selectedOf(shapeKind, state).some(({ kind }) => kind === 'path');
}

/** The stroke of a painting tool, and with any other tool the selected paths. */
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
  setBrush(role, { mode: modes[(modes.indexOf(useBrushes.getState()[role].mode) + 1) % modes.length]! });
}

function placeOrFinish(): void {
  if (studio().interaction) finishGesture();
  else currentTool().placeAt?.(viewCentre());
}

/** Stays with the tool in hand if that can draw this way. */
function modeCommand(mode: PaintMode): Omit<Command, 'menu' | 'group'> {
  const { label, icon } = MODES[mode];
  const run = (): void => {
    const role = [paintedRole(), ...ROLES].find((each) => each && MODES_OF[each].includes(mode))!;
    chooseTool(role);
    setBrush(role, { mode });
  };
  return { id: `brush.${mode}`, label, icon, submenu: 'Way of drawing', enabled: () => true, run };
}

/** Where a key acts: under the pointer, or with that off the canvas in the middle of the view. */
function aimedPoint(): Point {
  return useHover.getState().pointer?.point ?? viewCentre();
}

/** The eyedropper is put down with the tool that it was taken up in. */
export function putDownEyedropperWithTool(): void {
  useStudio.subscribe((now, before) => now.toolId !== before.toolId && holdEyedropper(false));
}

const WIDENS = { enabled: hasStrokes, worksInGesture: true };

export const TOOL_COMMANDS: Command[] = grouped(
  { menu: 'Tools', group: 'brush', enabled: (state) => paintedRole(state) !== undefined },
  [
    ...(Object.keys(MODES) as PaintMode[]).map(modeCommand),
    { id: 'brush.mode', label: 'Next way of drawing', keys: ['Q'], run: nextMode },
    { id: 'brush.material', label: 'Next material', keys: ['Shift+Q'], run: () => chooseNextMaterial(paintedRole()!) },
    {
      id: 'brush.pick',
      label: 'Pick up material',
      keys: ['K'],
      enabled: () => true,
      run: () => pickUpMaterial(paintedRole(), aimedPoint()),
    },
    {
      id: 'brush.fill',
      label: 'Fill the space',
      keys: ['Shift+F'],
      enabled: (state) => paintedRole(state) === 'fill',
      run: () => fillSpaceAt(aimedPoint()),
    },
    { id: 'brush.wider', label: 'Wider stroke', keys: [']'], ...WIDENS, run: () => widen(1) },
    { id: 'brush.narrower', label: 'Narrower stroke', keys: ['['], ...WIDENS, run: () => widen(-1) },
    {
      id: 'tool.place',
      label: 'Place or finish',
      keys: ['Enter'],
      worksInGesture: true,
      enabled: (state) => (state.interaction ? 'finish' in state.interaction : 'placeAt' in currentTool(state)),
      run: placeOrFinish,
    },
  ],
);
