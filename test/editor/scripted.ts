// The real editor with no window: its store, tools and commands, driven by pointer positions in cells and by keys.
import { toast } from 'sonner';
import { vi } from 'vitest';
import { createProject } from '../../src/core/project/create.ts';
import { writeProject } from '../../src/core/project/file/write.ts';
import { levelSchema } from '../../src/core/project/schema/project.ts';
import { commandForKey } from '../../src/studio/commands/keyboard.ts';
import { IS_MAC } from '../../src/studio/commands/keys.ts';
import { currentTool, pointerDown, pointerMove, pointerUp, useHover } from '../../src/studio/commands/pointer.ts';
import { runCommand } from '../../src/studio/commands/registry.ts';
import { useBrushes } from '../../src/studio/features/drawing/brushes.ts';
import { FEATURES } from '../../src/studio/shell/features.ts';
import { installFeatures } from '../../src/studio/state/feature.ts';
import { replaceProject } from '../../src/studio/state/history.ts';
import { currentLevel, studio, useStudio } from '../../src/studio/state/store.ts';

installFeatures(FEATURES);

/** What the user has been told was refused. */
export const refusals = [];
vi.spyOn(toast, 'error').mockImplementation((message) => refusals.push(message));

/** `layers` holds lists of shapes, or whole layers. */
export function start(layers = [[]], markers = []) {
  const level = levelSchema.parse({
    id: 'level',
    width: 64,
    height: 48,
    layers: layers.map((each, index) => ({ id: `layer${index}`, ...(Array.isArray(each) ? { shapes: each } : each) })),
    markers,
  });
  startWith(createProject('Test', level));
}

export function startWith(project) {
  useStudio.setState(useStudio.getInitialState());
  useBrushes.setState(useBrushes.getInitialState());
  useHover.setState({ pointer: undefined });
  refusals.length = 0;
  replaceProject(project);
}

export const at = (point, held = {}) => ({
  point,
  pixel: 0.1,
  constrain: false,
  alternate: false,
  snap: false,
  ...held,
});
export const hover = (point, held) => pointerMove(at(point, held));
export const lift = (point, held) => pointerUp(at(point, held));

/** Presses at the first point and moves through the rest, leaving the button down. */
export function hold([first, ...rest], held) {
  pointerDown(at(first, held));
  for (const point of rest) hover(point, held);
}

export function drag(points, held) {
  hold(points, held);
  lift(points.at(-1), held);
}

export const click = (point, held) => drag([point], held);

export function doubleClick(point) {
  click(point);
  click(point);
  currentTool().doubleClick?.(at(point));
}

/** Such as `press('Mod+Shift+z', 'Delete')`. */
export function press(...shortcuts) {
  for (const shortcut of shortcuts) {
    const parts = shortcut.split('+');
    const mod = parts.includes('Mod');
    const keys = { ctrlKey: mod && !IS_MAC, metaKey: mod && IS_MAC, shiftKey: parts.includes('Shift'), altKey: false };
    runCommand(commandForKey({ key: parts.at(-1), code: '', ...keys }).id);
  }
}

export const shapes = () => currentLevel(studio()).layers.flatMap((layer) => layer.shapes);
export const shape = (id) => shapes().find((each) => each.id === id);
export const selected = () => [...studio().selection];
export const steps = () => studio().past.map(({ label }) => label);
export const fileText = () => writeProject(studio().project);

export const rect = (id, x, y, width, height, more) => ({
  id,
  role: 'room',
  kind: 'rect',
  x,
  y,
  width,
  height,
  ...more,
});
export const path = (id, points, more) => ({ id, role: 'passage', kind: 'path', points, width: 2, ...more });
