// The DOM's events on the World view.
import type { Point } from '../../../core/project/schema/shape.ts';
import { wheelTurn } from '../../canvas/input.ts';
import { focusCanvas } from '../../commands/focus.ts';
import { commandForKey, joinEditsWhileHeld } from '../../commands/keyboard.ts';
import { IS_MAC } from '../../commands/keys.ts';
import { concludeWith } from '../../commands/pointer.ts';
import { panned, zoomed } from '../../state/camera.ts';
import { cancelGesture } from '../../state/history.ts';
import { studio, useStudio } from '../../state/store.ts';
import type { Pointer } from '../../state/tool.ts';
import {
  addLevelBeside,
  addLevelIn,
  cardAt,
  chooseAll,
  chooseTowards,
  deleteChosen,
  fitWorld,
  gapFor,
  leaveWorldView,
  moveChosen,
  moveChosenInDepth,
  pressInWorld,
  showPlane,
  useWorldView,
} from './world-view.ts';

const view = useWorldView.getState;
const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const DEPTH_KEYS: Record<string, number | undefined> = { BracketLeft: -1, BracketRight: 1 };
const FAR_CELLS = 8;
const PAN_PIXELS = 48;

function pan(right: number, down: number): void {
  useWorldView.setState({ camera: panned(view().camera, right, down) });
}

export function zoomWorld(factor: number, about?: Point): void {
  const { camera, viewport } = view();
  const middle: Point = [camera.x + viewport.width / camera.zoom / 2, camera.y + viewport.height / camera.zoom / 2];
  useWorldView.setState({ camera: zoomed(camera, factor, about ?? middle) });
}

function enterOpenLevel(): void {
  leaveWorldView();
  requestAnimationFrame(focusCanvas);
}

/** What the keys of the canvas's commands do here. */
const COMMANDS: Record<string, (() => void) | undefined> = {
  'zoom.in': () => zoomWorld(Math.SQRT2),
  'zoom.out': () => zoomWorld(Math.SQRT1_2),
  'zoom.level': fitWorld,
  'select.all': chooseAll,
  'select.none': () => cancelGesture() || enterOpenLevel(),
  'edit.delete': deleteChosen,
};

function actionFor(event: KeyboardEvent): (() => void) | undefined {
  const { key, code, shiftKey, altKey, repeat } = event;
  const [way, step] = [ARROWS[key], DEPTH_KEYS[code]];
  if (way && altKey) return () => chooseTowards(way);
  if (way && (event.ctrlKey || event.metaKey || view().chosen.size === 0))
    return () => pan(way[0] * PAN_PIXELS, way[1] * PAN_PIXELS);
  if (way) {
    return () => {
      if (!repeat) joinEditsWhileHeld();
      moveChosen(way.map((cells) => cells * (shiftKey ? FAR_CELLS : 1)) as Point);
    };
  }
  if (step && shiftKey) return () => moveChosenInDepth(step);
  if (step) return () => showPlane({ ...view().plane, depth: view().plane.depth + step });
  if (key === 'Enter') return enterOpenLevel;
  if (key === 'a' && !event.ctrlKey && !event.metaKey) return addLevelBeside;
  return COMMANDS[commandForKey(event)?.id ?? ''];
}

export function attachWorldInput(element: HTMLElement, signal: AbortSignal): void {
  let spaceHeld = false;
  let panning: MouseEvent | undefined;

  function pointerOf(event: MouseEvent): Pointer {
    const [{ left, top }, { x, y, zoom }] = [element.getBoundingClientRect(), view().camera];
    return {
      point: [x + (event.clientX - left) / zoom, y + (event.clientY - top) / zoom],
      pixel: 1 / zoom,
      constrain: event.shiftKey,
      alternate: event.altKey,
      // Levels that miss each other by a cell are not joined, so this does not wait for the canvas's preference.
      snap: !(IS_MAC ? event.metaKey : event.ctrlKey),
    };
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button > 1 || studio().interaction) return;
    element.focus();
    element.setPointerCapture(event.pointerId);
    if (event.button === 1 || spaceHeld) panning = event;
    else useStudio.setState({ interaction: pressInWorld(pointerOf(event)) });
  }

  function onPointerMove(event: PointerEvent): void {
    const [pointer, { interaction }] = [pointerOf(event), studio()];
    if (panning) {
      pan(panning.clientX - event.clientX, panning.clientY - event.clientY);
      panning = event;
    } else if (interaction) interaction.move(pointer);
    else useWorldView.setState({ gap: gapFor(pointer.point) });
    element.style.cursor = panning || spaceHeld ? 'grabbing' : view().gap ? 'default' : 'move';
  }

  function onPointerUp(event: PointerEvent): void {
    panning = undefined;
    concludeWith((interaction) => interaction.release(pointerOf(event)));
  }

  function abandon(): void {
    [panning, spaceHeld] = [undefined, false];
    cancelGesture();
  }

  function onDoubleClick(event: MouseEvent): void {
    const { point } = pointerOf(event);
    if (event.shiftKey) return;
    if (cardAt(point)) enterOpenLevel();
    else addLevelIn(gapFor(point)!);
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    const turn = wheelTurn(event);
    if (typeof turn === 'number') zoomWorld(turn, pointerOf(event).point);
    else pan(...turn);
    if (view().gap) useWorldView.setState({ gap: undefined });
  }

  function onKeyDown(event: KeyboardEvent): void {
    spaceHeld ||= event.code === 'Space';
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    const mayRepeat = event.key in ARROWS || event.ctrlKey || event.metaKey;
    if ((mayRepeat || !event.repeat) && (!studio().interaction || event.key === 'Escape')) action();
  }

  element.addEventListener('pointerdown', onPointerDown, { signal });
  element.addEventListener('pointermove', onPointerMove, { signal });
  element.addEventListener('pointerup', onPointerUp, { signal });
  element.addEventListener('pointercancel', abandon, { signal });
  element.addEventListener('blur', abandon, { signal });
  element.addEventListener('pointerleave', () => useWorldView.setState({ gap: undefined }), { signal });
  element.addEventListener('dblclick', onDoubleClick, { signal });
  element.addEventListener('wheel', onWheel, { signal, passive: false });
  element.addEventListener('keydown', onKeyDown, { signal });
  element.addEventListener('keyup', (event) => (spaceHeld &&= event.code !== 'Space'), { signal });
}
