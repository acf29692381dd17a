import type { Bounds } from '../../base/bounds.ts';
import { clamp } from '../../base/math.ts';
import type { Player } from '../../project/schema/player.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { Size } from '../../terrain/grid/chunks.ts';
import type { Environs } from './surroundings.ts';

/** What the player is pressing. */
export interface Controls {
  /** -1 for left, 1 for right. */
  x: number;
  /** -1 for up, 1 for down. From the side, up also jumps where there is nothing to climb. */
  y: number;
  jump: boolean;
}

export type Stance = 'standing' | 'airborne' | 'wading' | 'swimming' | 'climbing';

/** All that one step hands to the next. It is flat, so a spread copies it, and the same controls repeat the same way. */
export interface Motion {
  /** The middle of the player's box. */
  x: number;
  y: number;
  /** In cells a second. */
  velocityX: number;
  velocityY: number;
  stance: Stance;
  /** Steps for which a jump is still allowed, a press of it still counts, and platforms still give way. */
  mayJumpFor: number;
  wantsJumpFor: number;
  dropsFor: number;
  /** Since the player was last on their feet, swimming or climbing. */
  airJumpsUsed: number;
  heldJump: boolean;
  heldUp: boolean;
  /** Down has been held since a ladder, so it does not drop the player through the platform at its foot. */
  isDownSpent: boolean;
}

/** The player, and what they move among. A gait changes none of it. */
export interface Course {
  player: Player;
  airJumps: number;
  body: Size;
  surroundings: Environs;
  /** Whether there is room for the player with their middle here. */
  fits: (x: number, y: number) => boolean;
}

/** A way of moving. It carries a motion one step on. */
export type Gait = (motion: Motion, controls: Controls, course: Course) => void;

export const STEPS_A_SECOND = 120;
export const STEP_SECONDS = 1 / STEPS_A_SECOND;
/** Cells ahead that a gait feels for a slope or a corner. */
export const FEELER = 1 / 16;
/** Cells taken off each side of the player, so that it can enter a gap of exactly its own size. */
export const SKIN = 0.01;

export function restingAt([x, y]: Point): Motion {
  const timers = { mayJumpFor: 0, wantsJumpFor: 0, dropsFor: 0, airJumpsUsed: 0 };
  const keys = { heldJump: false, heldUp: false, isDownSpent: false };
  return { x, y, velocityX: 0, velocityY: 0, stance: 'airborne', ...timers, ...keys };
}

/** The part of the player that collides. */
export function hullAt(x: number, y: number, { width, height }: Size): Bounds {
  const [across, down] = [width / 2 - SKIN, height / 2 - SKIN];
  return { minX: x - across, minY: y - down, maxX: x + across, maxY: y + down };
}

export function approach(value: number, target: number, most: number): number {
  return value + clamp(target - value, -most, most);
}
