import { clamp } from '../../core/base/math.ts';
import type { Point } from '../../core/project/schema/shape.ts';
import { ownerOf } from '../commands/focus.ts';
import { IS_MAC } from '../commands/keys.ts';
import { currentTool, forgetHover, pointerDown, pointerMove, pointerUp } from '../commands/pointer.ts';
import { cellAt, currentCamera, panBy, zoomBy } from '../state/camera.ts';
import { contributed } from '../state/feature.ts';
import { cancelGesture, finishGesture } from '../state/history.ts';
import { usePreferences } from '../state/preferences.ts';
import { studio } from '../state/store.ts';
import type { Interaction, Pointer } from '../state/tool.ts';
import { panTool } from './pan-tool.ts';

const BUTTON = { main: 0, middle: 1 };
/** The same buttons, as bits of `buttons`. */
const HELD = { main: 1, middle: 4 };
/** These change what the pointer does for as long as they are down. */
const HELD_KEYS = new Set(['Shift', 'Alt', 'Control', 'Meta', ' ']);
const PIXELS_A_LINE = 16;

type Modifiers = Pick<MouseEvent, 'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey'>;

/** A factor to zoom by, or CSS pixels to pan by. */
export function wheelTurn(event: WheelEvent): number | Point {
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE;
  const [right, down]: Point = [event.deltaX * unit, event.deltaY * unit];
  // A pinch arrives as a wheel with Ctrl, in small steps. The clamp tames a mouse's large ones.
  if (event.ctrlKey || event.metaKey || (usePreferences.getState().wheelZooms && !event.shiftKey))
    return Math.exp(-clamp(down, -20, 20) / 100);
  return event.shiftKey && right === 0 ? [down, 0] : [right, down];
}

/** Turns the DOM's events on the canvas into calls on the chosen tool and the camera. Gives back its undoing. */
export function attachInput(canvas: HTMLElement): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let press: { pointerId: number; held: number; pan?: Interaction } | undefined;
  let last: MouseEvent | undefined;
  let spaceHeld = false;

  function pointerOf(event: MouseEvent, keys: Modifiers = event): Pointer {
    const { left, top } = canvas.getBoundingClientRect();
    return {
      point: cellAt([event.clientX - left, event.clientY - top]),
      pixel: 1 / currentCamera().zoom,
      pressure: event instanceof PointerEvent && event.pointerType === 'pen' ? event.pressure : undefined,
      constrain: keys.shiftKey,
      alternate: keys.altKey,
      snap: usePreferences.getState().snap !== (IS_MAC ? keys.metaKey : keys.ctrlKey),
    };
  }

  /** Also called when the keys or the view change under a still pointer. */
  function track(keys?: Modifiers): void {
    if (!last) return;
    press?.pan?.move(pointerOf(last));
    const pointer = pointerOf(last, keys);
    if (!press?.pan) pointerMove(pointer);
    if (press?.pan || spaceHeld) canvas.style.cursor = press ? 'grabbing' : 'grab';
    else if (!press) canvas.style.cursor = currentTool().cursor?.(pointer) ?? 'crosshair';
  }

  function release(event: MouseEvent): void {
    const wasPanning = press?.pan;
    press = undefined;
    // A lifted pen reports no pressure, which is not how the stroke ended.
    if (!wasPanning) pointerUp({ ...pointerOf(event), pressure: last && pointerOf(last).pressure });
    track();
  }

  function abandon(): void {
    // Points that were clicked out wait for the next.
    if (press && !press.pan && !studio().interaction?.finish) cancelGesture();
    press = undefined;
  }

  function onPointerDown(event: PointerEvent): void {
    const macMenuClick = IS_MAC && event.ctrlKey;
    if (press || macMenuClick || (event.button !== BUTTON.main && event.button !== BUTTON.middle)) return;
    canvas.focus();
    canvas.setPointerCapture(event.pointerId);
    last = event;
    const pans = event.button === BUTTON.middle || spaceHeld;
    const held = event.button === BUTTON.middle ? HELD.middle : HELD.main;
    press = { pointerId: event.pointerId, held, pan: pans ? panTool.press(pointerOf(event)) : undefined };
    if (pans) event.preventDefault();
    else pointerDown(pointerOf(event));
    track();
  }

  /** Only now does it show that the press was the end of a double click on a menu or dialog that has since closed. */
  function onMouseDown(event: MouseEvent): void {
    if (!event.defaultPrevented) return;
    cancelGesture();
    press = undefined;
  }

  function onPointerMove(event: PointerEvent): void {
    if (press && event.pointerId !== press.pointerId) return;
    // With two buttons down, or after a release that never reached us, the release comes as a move.
    if (press && !(event.buttons & press.held)) release(last ?? event);
    if (press && !press.pan)
      for (const passed of event.getCoalescedEvents()) studio().interaction?.trace?.(pointerOf(passed));
    last = event;
    track();
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    const turn = wheelTurn(event);
    if (typeof turn === 'number') zoomBy(turn, pointerOf(event).point);
    else panBy(...turn);
    track();
  }

  function onKey(event: KeyboardEvent): void {
    if (event.code === 'Space')
      spaceHeld = event.type === 'keydown' && !['popup', 'field', 'stage'].includes(ownerOf('Space'));
    // Alt alone would move the focus to the window's menu.
    if (event.key === 'Alt' && last) event.preventDefault();
    if (event.type === 'keyup' || HELD_KEYS.has(event.key)) track(event);
  }

  function onContextMenu(event: MouseEvent): void {
    if (press || studio().interaction) {
      event.preventDefault();
      event.stopPropagation();
      if (!press) finishGesture();
    } else if (event.button >= 0) {
      pointerMove(pointerOf(event));
      for (const aim of contributed('beforeMenu')) aim(pointerOf(event));
    }
  }

  function onLeave(): void {
    last = undefined;
    // Paste, in the context menu, still needs to know where.
    if (canvas.dataset.state !== 'open') forgetHover();
  }

  function onBlur(): void {
    abandon();
    spaceHeld = false;
  }

  function onDrag(event: DragEvent): void {
    const taker = contributed('drops').find(({ type }) => event.dataTransfer?.types.includes(type));
    if (!taker) return;
    event.preventDefault();
    if (event.type === 'drop') taker.drop(event.dataTransfer!.getData(taker.type), pointerOf(event).point);
  }

  /** A click on a panel ends a polygon in progress. A switch to another app leaves it waiting. */
  function onFocusOut(): void {
    if (!press && document.hasFocus()) finishGesture();
  }

  canvas.addEventListener('focusout', onFocusOut, options);
  canvas.addEventListener('dragover', onDrag, options);
  canvas.addEventListener('drop', onDrag, options);
  canvas.addEventListener('pointerdown', onPointerDown, options);
  canvas.addEventListener('mousedown', onMouseDown, options);
  canvas.addEventListener('pointermove', onPointerMove, options);
  canvas.addEventListener('pointerup', (event) => event.pointerId === press?.pointerId && release(event), options);
  canvas.addEventListener('pointercancel', (event) => event.pointerId === press?.pointerId && abandon(), options);
  canvas.addEventListener('pointerleave', onLeave, options);
  canvas.addEventListener('dblclick', (event) => currentTool().doubleClick?.(pointerOf(event)), options);
  canvas.addEventListener('contextmenu', onContextMenu, options);
  canvas.addEventListener('wheel', onWheel, { ...options, passive: false });
  addEventListener('keydown', onKey, options);
  addEventListener('keyup', onKey, options);
  addEventListener('blur', onBlur, options);
  return () => {
    finishGesture();
    listening.abort();
  };
}
