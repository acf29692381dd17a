import { approach, FEELER, hullAt, SKIN, STEP_SECONDS, type Course } from './gait.ts';
import type { Mover } from './mover.ts';
import { STEEPEST } from './rules.ts';

/** Cells a second squared: while a jump is held, after it is let go, and on the way down. */
export const GRAVITY = { held: 60, released: 170, falling: 85 };
/** Cells a second. */
export const FASTEST_FALL = 28;
export const SECONDS_TO_FULL_SPEED = { ground: 0.08, air: 0.14 };
/** Cells. A slope of tiles is a flight of steps, each one tile high. */
export const STEP_HEIGHT = { tiles: 1.01, smooth: 0.5 };
/** Cells by which a jump may fall short of a ledge, or clip an overhang, and still get past. */
export const NEAR_MISS = 0.25;
const UP = [0, -1] as const;
const RIGHT = [1, 0] as const;

/** Moves along, up any slope and any step of at most `stepHeight`. */
export function stride(mover: Mover, stepHeight: number): void {
  const distance = mover.motion.velocityX * STEP_SECONDS;
  const left = distance * (1 - mover.sweep(distance, 0));
  if (left === 0) return;
  const way = Math.sign(left);
  const isSlope = mover.clearance(way * FEELER, 0, UP, FEELER * STEEPEST) !== undefined;
  // A step has a tread beyond it, which a steep wall lacks.
  const mayClimb = isSlope || mover.clearance((way * stepHeight) / STEEPEST, 0, UP, stepHeight) !== undefined;
  const height = mayClimb ? mover.clearance(left, 0, UP, Math.max(stepHeight, Math.abs(left) * STEEPEST)) : undefined;
  if (height !== undefined && mover.fitsAt(0, -height)) {
    mover.sweep(0, -height);
    mover.sweep(left, 0);
  } else if (!mover.wriggle(way * FEELER, 0, STEEPEST)) {
    mover.motion.velocityX = 0;
  }
}

function rise(mover: Mover, distance: number): void {
  const left = distance * (1 - mover.sweep(0, distance));
  if (left === 0) return;
  const aside = mover.sidestep(0, Math.min(left, -FEELER), RIGHT, NEAR_MISS);
  if (aside !== undefined && mover.sweep(aside, 0) === 1 && mover.sweep(0, left) === 1) return;
  if (!mover.wriggle(0, -FEELER, STEEPEST)) mover.motion.velocityY = 0;
}

/** Gives whether the player has come to rest on a wall. They slide down what is too steep. */
function fall(mover: Mover, distance: number, { surroundings }: Course): boolean {
  const left = distance * (1 - mover.sweep(0, distance));
  if (left === 0) return false;
  const aside = surroundings.hasSlopes ? mover.sidestep(0, FEELER, RIGHT, FEELER / STEEPEST) : undefined;
  if (aside === undefined) return true;
  const { y } = mover.motion;
  mover.sweep((aside * left) / FEELER, 0);
  // The edge of a ledge is as steep as can be, and is left by the whole sidestep at once.
  if (mover.sweep(0, left) > 0.5 || (mover.sweep(aside, 0) > 0 && mover.sweep(0, left) > 0.5)) return false;
  // A bend in a steep wall slows a fall, and is nothing to stand on.
  return mover.motion.y === y || mover.sidestep(0, FEELER, RIGHT, FEELER / STEEPEST) === undefined;
}

/** How far below the feet the highest top of a platform or ladder lies, within a range. Above them is negative. */
function dropToLedge({ motion }: Mover, { body, surroundings }: Course, from: number, to: number): number | undefined {
  const hull = hullAt(motion.x, motion.y, body);
  const top = surroundings.highestTop(['platform', 'ladder'], {
    ...hull,
    minY: hull.maxY + from,
    maxY: hull.maxY + to,
  });
  return top === undefined ? undefined : top - hull.maxY;
}

/** Gives whether the player has come to rest on a platform or a ladder, at most `lift` above their feet. */
function alight(mover: Mover, course: Course, lift: number, distance: number): boolean {
  if (mover.motion.dropsFor > 0) return false;
  return [lift, SKIN].some((above) => {
    const drop = dropToLedge(mover, course, -above, distance);
    return drop !== undefined && mover.fitsAt(0, drop) && mover.sweep(0, drop) === 1;
  });
}

/** One step under gravity: on the ground, or through the air. `isLeaping` is whether a jump is held. */
export function run(mover: Mover, way: number, isLeaping: boolean, course: Course): void {
  const { motion } = mover;
  const { speed } = course.player;
  const isGrounded = motion.stance === 'standing';
  const stepHeight = isGrounded ? STEP_HEIGHT[course.surroundings.style] : NEAR_MISS;
  // A platform is a step to one who comes up to it, and not to one who is already walking under it.
  const lift = isGrounded && dropToLedge(mover, course, -stepHeight, -SKIN) !== undefined ? SKIN : stepHeight;
  const change = (speed * STEP_SECONDS) / SECONDS_TO_FULL_SPEED[isGrounded ? 'ground' : 'air'];
  motion.velocityX = approach(motion.velocityX, way * speed, change);
  stride(mover, stepHeight);

  const before = motion.velocityY;
  const gravity = before >= 0 ? GRAVITY.falling : isLeaping ? GRAVITY.held : GRAVITY.released;
  motion.velocityY = Math.min(FASTEST_FALL, before + gravity * STEP_SECONDS);
  motion.stance = 'airborne';
  const drop = ((before + motion.velocityY) / 2) * STEP_SECONDS;
  if (drop < 0) return rise(mover, drop);
  // Feet follow a slope downhill, where gravity alone would skip.
  const reach = drop + (isGrounded ? Math.abs(motion.velocityX) * STEP_SECONDS * STEEPEST : 0);
  if (alight(mover, course, lift, reach) || fall(mover, mover.fitsAt(0, reach) ? drop : reach, course)) {
    motion.velocityY = 0;
    motion.stance = 'standing';
  }
}
