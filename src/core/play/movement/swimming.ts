import { approach, STEP_SECONDS, type Controls, type Course, type Motion } from './gait.ts';
import type { Mover } from './mover.ts';
import { NEAR_MISS, STEP_HEIGHT, stride } from './running.ts';
import { glide, PACES, steer } from './walking.ts';

/** Cells a second squared, by which a liquid brakes a plunge. */
export const DRAG = 160;

/** A ladder or a platform takes the place of the liquid that it stands in, and is no dry spot for that. */
export function isImmersed(x: number, y: number, { surroundings }: Course): boolean {
  if (surroundings.has('liquid', x, y)) return true;
  const isBeside = surroundings.has('liquid', x - 1, y) || surroundings.has('liquid', x + 1, y);
  return (
    (isBeside && surroundings.has('ladder', x, y)) ||
    (surroundings.has('liquid', x, y - 1) && surroundings.has('platform', x, y))
  );
}

/** Whether a swimmer's head is at the air, or all but. */
export function isAtSurface({ x, y }: Motion, course: Course): boolean {
  const above = y - course.body.height / 2 - NEAR_MISS;
  return !isImmersed(x, above, course) && course.surroundings.isOpen(x, above);
}

/** One step in a liquid. A swimmer neither sinks nor rises unasked, and floats with their middle at the surface. */
export function swim(mover: Mover, controls: Pick<Controls, 'x' | 'y'>, course: Course): void {
  const { motion } = mover;
  const { player, surroundings } = course;
  const fastest = player.speed * PACES.swimming.share;
  if (motion.velocityY > fastest) motion.velocityY = approach(motion.velocityY, fastest, DRAG * STEP_SECONDS);
  steer(motion, controls, player.speed, PACES.swimming);
  if (motion.velocityY < 0 && !isImmersed(motion.x, motion.y + motion.velocityY * STEP_SECONDS, course))
    motion.velocityY = 0;
  // At the surface, a low bank is a step like any other.
  if (motion.velocityY === 0 && isAtSurface(motion, course)) stride(mover, STEP_HEIGHT[surroundings.style]);
  else glide(mover);
}
