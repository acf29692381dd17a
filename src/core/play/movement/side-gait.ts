import { climb, hasHold } from './climbing.ts';
import { STEPS_A_SECOND, type Controls, type Course, type Gait, type Motion, type Stance } from './gait.ts';
import { Mover } from './mover.ts';
import { GRAVITY, run } from './running.ts';
import { isAtSurface, isImmersed, swim } from './swimming.ts';
import { PACES } from './walking.ts';

/** A jump still counts this many steps after running off an edge, and this many before landing. */
export const GRACE_STEPS = { late: Math.round(0.1 * STEPS_A_SECOND), early: Math.round(0.12 * STEPS_A_SECOND) };
/** Platforms give way for this long after Down is let go, so that a tap is enough to fall clear of one. */
export const DROP_STEPS = 12;

/** Cells a second at the start of a jump of some height. */
export function takeOffSpeed(jump: number): number {
  return Math.sqrt(2 * GRAVITY.held * jump);
}

function stanceFor(motion: Motion, { y }: Controls, isHolding: boolean, course: Course): Stance {
  const { stance, velocityY } = motion;
  if (stance === 'climbing' && isHolding) return stance;
  // A jump carries on past a ladder, and out of a liquid, until it has slowed.
  if (stance === 'airborne' && velocityY < -course.player.speed * PACES.climbing.share) return stance;
  if (isHolding && (y < 0 || (y > 0 && !motion.isDownSpent))) return 'climbing';
  if (isImmersed(motion.x, motion.y, course)) return 'swimming';
  return stance === 'standing' ? stance : 'airborne';
}

function mayJump(motion: Motion, course: Course): boolean {
  return motion.stance === 'swimming' ? isAtSurface(motion, course) : motion.stance !== 'airborne';
}

/** The side view's gait: it chooses between running, swimming and climbing, and jumps from any of them. */
export const sideGait: Gait = (motion, controls, course) => {
  const { x, y, jump } = controls;
  const isHolding = (y !== 0 || motion.stance === 'climbing') && hasHold(motion, y, course);
  const before = motion.stance;
  motion.stance = stanceFor(motion, controls, isHolding, course);
  // A ladder stops a fall at once, and its top is stepped onto with no hop.
  if ((before === 'climbing') !== (motion.stance === 'climbing')) motion.velocityY = 0;
  // Up that was pressed just short of a ladder was meant for the ladder, and is no early jump.
  if (motion.stance === 'climbing' && before !== 'climbing') motion.velocityX = motion.wantsJumpFor = 0;

  const isPressed = (jump && !motion.heldJump) || (y < 0 && !motion.heldUp && !isHolding);
  motion.wantsJumpFor = isPressed ? GRACE_STEPS.early : Math.max(0, motion.wantsJumpFor - 1);
  motion.mayJumpFor = mayJump(motion, course) ? GRACE_STEPS.late : Math.max(0, motion.mayJumpFor - 1);
  motion.isDownSpent = y > 0 && (motion.isDownSpent || motion.stance === 'climbing');
  motion.dropsFor = y > 0 && !motion.isDownSpent ? DROP_STEPS : Math.max(0, motion.dropsFor - 1);
  motion.heldJump = jump;
  motion.heldUp = y < 0;
  if (motion.stance !== 'airborne') motion.airJumpsUsed = 0;
  const isInAir = motion.stance === 'airborne' && motion.mayJumpFor === 0;
  const isAirJump = isPressed && isInAir && motion.airJumpsUsed < course.airJumps;
  if (isAirJump) motion.airJumpsUsed++;
  if (isAirJump || (motion.wantsJumpFor > 0 && motion.mayJumpFor > 0)) {
    motion.velocityY = -takeOffSpeed(course.player.jump);
    motion.stance = 'airborne';
    motion.wantsJumpFor = motion.mayJumpFor = 0;
  }

  const mover = new Mover(motion, course.fits);
  if (motion.stance === 'climbing') climb(mover, controls, course);
  else if (motion.stance === 'swimming') swim(mover, { x, y: jump ? -1 : y }, course);
  else run(mover, x, jump || y < 0, course);
};
