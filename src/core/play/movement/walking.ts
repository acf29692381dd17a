import { hypot } from '../../base/math.ts';
import { approach, FEELER, STEP_SECONDS, type Controls, type Gait, type Motion } from './gait.ts';
import { Mover } from './mover.ts';

/** A way of going wherever the keys point. */
export interface Pace {
  /** Of the player's speed. */
  share: number;
  /** From rest to the player's speed. */
  seconds: number;
}

export const PACES = {
  walking: { share: 1, seconds: 0.08 },
  wading: { share: 0.55, seconds: 0.16 },
  swimming: { share: 0.65, seconds: 0.3 },
  climbing: { share: 0.65, seconds: 0.05 },
} satisfies Record<string, Pace>;

/** Cells that the player is led aside, round a corner that they would have clipped. */
export const CORNER_HELP = 0.45;

/** Turns the velocity toward where the keys point, no faster on a diagonal. */
export function steer(motion: Motion, { x, y }: Pick<Controls, 'x' | 'y'>, speed: number, pace: Pace): void {
  const scale = (speed * pace.share) / Math.max(1, hypot(x, y));
  const change = (speed * STEP_SECONDS) / pace.seconds;
  motion.velocityX = approach(motion.velocityX, x * scale, change);
  motion.velocityY = approach(motion.velocityY, y * scale, change);
}

/** Moves for a step with no gravity, along walls and round corners. */
export function glide(mover: Mover): void {
  const { velocityX, velocityY } = mover.motion;
  const speed = hypot(velocityX, velocityY);
  const left = speed * STEP_SECONDS * (1 - mover.sweep(velocityX * STEP_SECONDS, velocityY * STEP_SECONDS));
  if (left === 0) return;
  const [aheadX, aheadY] = [velocityX / speed, velocityY / speed];
  const aside = mover.sidestep(aheadX * FEELER, aheadY * FEELER, [-aheadY, aheadX], CORNER_HELP);
  if (aside === undefined) return;
  const share = Math.min(1, left / hypot(FEELER, aside));
  mover.sweep(-aheadY * aside * share, aheadX * aside * share);
  mover.sweep(aheadX * FEELER * share, aheadY * FEELER * share);
}

/** The top view's gait. */
export const topGait: Gait = (motion, controls, { player, surroundings, fits }) => {
  const isWading = surroundings.has('liquid', motion.x, motion.y);
  motion.stance = isWading ? 'wading' : 'standing';
  steer(motion, controls, player.speed, isWading ? PACES.wading : PACES.walking);
  glide(new Mover(motion, fits));
};
