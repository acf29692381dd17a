import { create } from 'zustand';
import { gap } from '../../core/editing/objects/points.ts';
import { contributed } from '../state/feature.ts';
import { cancelGesture, finishGesture } from '../state/history.ts';
import { studio, useStudio, type StudioState } from '../state/store.ts';
import type { Pointer, Interaction, Tool } from '../state/tool.ts';
import { DOUBLE_PRESS_MS } from './stray-input.ts';

/** In CSS pixels. A press that moves less is a click. */
const DRAG_THRESHOLD = 4;

/** Where the pointer is, while it is over the canvas. Apart from the main store, since it changes all the time. */
export const useHover = create<{ pointer: Pointer | undefined }>(() => ({ pointer: undefined }));

export function forgetHover(): void {
  useHover.setState({ pointer: undefined });
}

export function currentTool({ toolId }: StudioState = studio()): Tool {
  return contributed('tools').find(({ id }) => id === toolId)!;
}

export function chooseTool(toolId: string): void {
  finishGesture();
  useStudio.setState({ toolId });
}

function hasDragged(from: Pointer, to: Pointer): boolean {
  return gap(from.point, to.point) >= DRAG_THRESHOLD * to.pixel;
}

/** Calls the interaction in progress, if any, and ends it unless it asks to continue. */
export function concludeWith(step: (interaction: Interaction) => 'continue' | void): void {
  const { interaction } = studio();
  if (interaction && step(interaction) !== 'continue') cancelGesture();
}

export function pointerMove(pointer: Pointer): void {
  studio().interaction?.move(pointer);
  useHover.setState({ pointer });
}

let lastTakenClick = -Infinity;

/** Where a feature would take a click, the tool hears of the press only once it has become a drag. */
function press(start: Pointer): Interaction | undefined {
  const taken = contributed('clicks')
    .map((take) => take(start))
    .find(Boolean);
  const runsOn = performance.now() - lastTakenClick < DOUBLE_PRESS_MS;
  if (!taken && !runsOn) return currentTool().press(start);
  return dragging(start, {
    move(pointer) {
      useStudio.setState({ interaction: currentTool().press(start) });
      studio().interaction?.move(pointer);
    },
    drop: cancelGesture,
    click() {
      if (runsOn) return;
      lastTakenClick = performance.now();
      taken!();
    },
  });
}

export function pointerDown(pointer: Pointer): void {
  if (!studio().interaction) {
    useGuides.setState({}, true);
    useStudio.setState({ interaction: press(pointer) });
  }
  pointerMove(pointer);
}

export function pointerUp(pointer: Pointer): void {
  pointerMove(pointer);
  concludeWith((interaction) => interaction.release(pointer));
}

/** An interaction that shows `move`'s draft once the pointer has really moved. */
export function dragging(
  start: Pointer,
  drag: { move: (pointer: Pointer) => void; drop: () => void; click?: () => void },
): Interaction {
  let dragged = false;
  return {
    move(pointer) {
      dragged ||= hasDragged(start, pointer);
      if (dragged) drag.move(pointer);
    },
    release: () => (dragged ? drag.drop() : drag.click?.()),
  };
}

/** The lines of other objects that the pointer has caught. */
export const useGuides = create<{ x?: number; y?: number }>(() => ({}));
