import { FEELER, hullAt, SKIN, STEP_SECONDS, type Controls, type Course, type Motion } from './gait.ts';
import type { Mover } from './mover.ts';
import { glide, PACES, steer } from './walking.ts';

/** Cells. A platform is painted over a ladder or ends it, so one this near to a ladder is climbed through. */
export const LANDING_DEPTH = 2;

/** Whether the middle half of the player has something to climb, a little above or below where they are. */
export function hasHold({ x, y }: Motion, way: number, { body, surroundings }: Course): boolean {
  const grip = hullAt(x, y + Math.max(0, way) * FEELER, { width: body.width / 2, height: body.height - SKIN });
  if (surroundings.touching('ladder', grip)) return true;
  const beneath = { ...grip, maxY: grip.maxY + LANDING_DEPTH };
  return Boolean(surroundings.touching('platform', grip) && surroundings.touching('ladder', beneath));
}

/** One step on a ladder. Going down, it ends on the floor or the platform at the ladder's foot. */
export function climb(mover: Mover, controls: Controls, course: Course): void {
  const { motion } = mover;
  const { body, player, surroundings } = course;
  const isOn = (side: number): number =>
    Number(surroundings.has('ladder', motion.x + side * (body.width / 2 - SKIN), motion.y));
  // One who hangs half off a ladder is drawn onto it as they climb.
  const x = controls.x || (Math.abs(controls.y) * (isOn(1) - isOn(-1))) / 3;
  steer(motion, { x, y: controls.y }, player.speed, PACES.climbing);
  const hull = hullAt(motion.x, motion.y, body);
  const feet = { ...hull, minY: hull.maxY - SKIN, maxY: hull.maxY + motion.velocityY * STEP_SECONDS };
  const landing = motion.velocityY > 0 ? surroundings.highestTop(['platform'], feet) : undefined;
  const isAtFoot =
    landing !== undefined &&
    !surroundings.touching('ladder', { ...hull, minY: landing + LANDING_DEPTH / 4, maxY: landing + LANDING_DEPTH });
  const before = motion.y;
  if (isAtFoot) mover.sweep(0, landing - hull.maxY);
  else glide(mover);
  if (isAtFoot || (controls.y > 0 && motion.y === before && !mover.fitsAt(0, FEELER))) {
    motion.velocityY = 0;
    motion.stance = 'standing';
  }
}
