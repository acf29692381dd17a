import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Reorientation } from '../../core/editing/tiles/hand-tile-stamps.ts';
import type { Point } from '../../core/project/schema/shape.ts';

export interface Pointer {
  /** In cells. */
  point: Point;
  /** The size of one CSS pixel, in cells. */
  pixel: number;
  /** From 0 to 1, for a pen only. */
  pressure?: number;
  /** Shift is held. */
  constrain: boolean;
  /** Alt is held: from the centre, or on a copy. */
  alternate: boolean;
  /** The snapping preference, flipped while Ctrl is held. */
  snap: boolean;
}

/**
 * What a tool is doing, from a press until it is done. It draws with `previewGesture` and ends with `commitGesture`.
 * Cancelling drops it and its draft without a call, so it keeps its state to itself.
 */
export interface Interaction {
  move(pointer: Pointer): void;
  /** The places that the pointer passed between two moves. */
  trace?(pointer: Pointer): void;
  /** 'continue' keeps it going with the button up, as when clicking out a polygon. */
  release(pointer: Pointer): 'continue' | void;
  /** Enter or a right click, for one that continues. */
  finish?(): void;
  /** Backspace, for one that continues. */
  stepBack?(): 'continue' | void;
  /** Konva nodes in cells, rendered after each event. */
  Overlay?: ComponentType;
}

/** A tool gets a button, a command and its key from this. */
export interface Tool {
  id: string;
  label: string;
  icon: LucideIcon;
  key: string;
  /** One line for the status bar on how to use it. */
  hint(): string;
  /** A CSS cursor; a crosshair by default. */
  cursor?(pointer: Pointer): string;
  press(pointer: Pointer): Interaction | undefined;
  doubleClick?(pointer: Pointer): void;
  /** Enter on the canvas: does from the keyboard what a click or a short drag would. */
  placeAt?(point: Point): void;
  /** With nothing selected, the commands that flip and rotate act on what the tool is about to place. */
  reorient?(way: Reorientation): void;
  /** Controls for the bar above the canvas. */
  Options?: ComponentType;
  /** Konva nodes in cells, while the tool is chosen. */
  Overlay?: ComponentType;
}
