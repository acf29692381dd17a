import { clamp } from '../../base/math.ts';

/** What the player is pressing. */
export interface Controls {
  /** -1 for left, 1 for right. */
  x: number;
  /** -1 for up, 1 for down. */
  y: number;
  jump: boolean;
}

/** A way of moving. */
export interface Gait {
  /** In cells a second. */
  readonly velocity: { x: number; y: number };
  /** `seconds` is a short step: a small part of a frame. */
  step(controls: Controls, seconds: number): void;
}

/** Cells ahead that a gait feels for a slope or a corner. */
export const FEELER = 1 / 16;

export function approach(value: number, target: number, most: number): number {
  return value + clamp(target - value, -most, most);
}
