// Makes a move in a side view: first as a player would, and then by trying every key every few steps.
import FlatQueue from 'flatqueue';
import { growBounds } from '../../base/bounds.ts';
import { clamp } from '../../base/math.ts';
import { hasHold } from '../movement/climbing.ts';
import { STEP_SECONDS, STEPS_A_SECOND, type Controls, type Motion } from '../movement/gait.ts';
import { holds } from '../movement/joined.ts';
import { SECONDS_TO_FULL_SPEED, STEP_HEIGHT } from '../movement/running.ts';
import { GRACE_STEPS } from '../movement/side-gait.ts';
import type { Visit } from '../movement/visit.ts';
import { PACES } from '../movement/walking.ts';
import { toward, type Aim, type Foothold, type Outcome, type Trial } from './trial.ts';
import { distanceTo } from './walker.ts';

/** A way of going about a move. */
interface Manner {
  /** Where to go first, in cells from the aim, away from it. */
  runUp?: number;
  /** When to jump: at once, or so many steps after the ground ends. */
  jump?: 'now' | number;
  /** Steps for which the jump is held. */
  hold?: number;
  /** Whether to rise straight up until level with the aim. */
  waits?: boolean;
}

const LATE = GRACE_STEPS.late - 3;
/** Those of the first effort, and of the second. */
const MANNERS: Manner[][] = [
  [{}, { jump: 'now' }, { jump: 0 }],
  [
    { jump: 'now', waits: true },
    { jump: LATE },
    { jump: LATE, waits: true },
    ...[14, 2].flatMap((hold): Manner[] => [
      { jump: 'now', hold },
      { jump: 0, hold },
    ]),
    ...[1.2, 2.5].flatMap((runUp): Manner[] => [
      { runUp, jump: 'now', waits: true },
      { runUp, jump: 'now' },
    ]),
    { runUp: 2 },
  ],
];
/** The states that each later effort tries. */
const SEARCHES = [150, 1500];
export const JUMPING_EFFORTS = MANNERS.length + SEARCHES.length;
/** Steps for which a search holds its keys. */
const BEAT = 6;
/** Steps for which the player may come no nearer, unless they are in the air. */
const PATIENCE = 20;
const LONGEST_MOVE = 60 * STEPS_A_SECOND;

function steering({ motion, course }: Visit, x: number): number {
  const { ground, air } = SECONDS_TO_FULL_SPEED;
  const seconds = {
    standing: ground,
    wading: ground,
    airborne: air,
    swimming: PACES.swimming.seconds,
    climbing: PACES.climbing.seconds,
  };
  return toward(x - motion.x, motion.velocityX, course.player.speed / seconds[motion.stance]);
}

/** Yields for as long as the player keeps getting nearer to a point, or is in the air. */
function* nearing(motion: Motion, x: number, y: number): Generator<undefined> {
  for (let [least, idle, steps] = [Infinity, 0, 0]; idle < PATIENCE && steps < LONGEST_MOVE; steps++) {
    const distance = Math.abs(x - motion.x) + Math.abs(y - motion.y) / 2;
    if (distance < least - 0.005) [least, idle] = [distance, 0];
    if (motion.stance !== 'airborne') idle++;
    yield;
  }
}

function* controlsFor(
  visit: Visit,
  { box, event }: Aim,
  { runUp, jump, hold = Infinity, waits }: Manner,
): Generator<Controls> {
  const { motion, course } = visit;
  const inset = Math.min(0.5, (box.maxX - box.minX) / 2);
  const x = clamp(motion.x, box.minX + inset, box.maxX - inset);
  const y = event
    ? clamp(motion.y, box.minY + 0.1, Math.max(box.minY + 0.1, box.maxY - 0.1))
    : (box.minY + box.maxY) / 2;
  const way = Math.sign(x - motion.x) || 1;
  /** Up and Down climb, swim and drop, but Up must not jump. */
  const lean = (): number => {
    const mayClimb = course.surroundings.offers('ladder') && hasHold(motion, -1, course);
    if (motion.stance === 'airborne')
      return mayClimb && (holds(growBounds(box, 0.2), motion.x, motion.y) || (y < motion.y && motion.velocityY >= 0))
        ? -1
        : 0;
    if (y > motion.y + (motion.stance === 'standing' ? 0.3 : 0.05)) return 1;
    return y < motion.y - 0.05 && (mayClimb || motion.stance === 'swimming') ? -1 : 0;
  };

  if (runUp !== undefined) {
    const from = x - way * runUp;
    for (const _ of nearing(motion, from, motion.y)) {
      if (Math.abs(from - motion.x) < 0.1) break;
      yield { x: steering(visit, from), y: 0, jump: false };
    }
  }
  if (typeof jump === 'number') {
    for (const _ of nearing(motion, x, motion.y)) {
      if (motion.stance === 'airborne') break;
      yield { x: way, y: 0, jump: false };
    }
    for (let late = 0; late < jump; late++) yield { x: way, y: 0, jump: false };
  }
  if (jump !== undefined && motion.heldJump && motion.stance !== 'airborne') yield { x: 0, y: 0, jump: false };

  let held = jump === undefined ? Infinity : 0;
  for (const _ of nearing(motion, x, y)) {
    const isRising = motion.velocityY < 0 && motion.stance === 'airborne';
    const hasAirJump = motion.stance === 'airborne' && motion.airJumpsUsed < course.airJumps;
    if (hasAirJump && !isRising && !motion.heldJump && motion.y > y - 0.05) held = 0;
    // A jump that is under way, as over a shared edge, is kept up.
    const isJumping = held === 0 || (isRising && (jump === undefined ? motion.heldJump : held < hold));
    const isWaiting = waits && motion.y > y && (isJumping || hasAirJump);
    held++;
    yield { x: isWaiting ? 0 : steering(visit, x), y: held === 1 ? 0 : lean(), jump: isJumping };
  }
}

function keyOf(
  { x, y, velocityX, velocityY, stance, heldJump, airJumpsUsed, mayJumpFor }: Motion,
  speed: number,
): string {
  const grain = 4 * Math.max(1, 8 / speed);
  const rounded = [x * grain, y * 4, (2 * velocityX) / speed, velocityY / 3].map(Math.round);
  return [...rounded, stance, heldJump, airJumpsUsed, mayJumpFor > 0].join();
}

function search(trial: Trial, aim: Aim, most: number): boolean {
  const { motion, course } = trial.run.visit;
  const { speed } = course.player;
  const hasDepth = (['liquid', 'ladder', 'platform'] as const).some((effect) => course.surroundings.offers(effect));
  const choices = [-1, 0, 1].flatMap((x) => [
    ...[true, false].map((jump) => ({ x, y: 0, jump })),
    ...(hasDepth ? [-1, 1] : []).map((y) => ({ x, y, jump: false })),
  ]);
  const seen = new Set<string>();
  const queue = new FlatQueue<{ foothold: Foothold; beats: number }>();
  queue.push({ foothold: trial.foothold(), beats: 0 }, 0);
  for (let tried = 0, from; tried < most && trial.budget > 0 && (from = queue.pop()); tried++) {
    for (const controls of choices) {
      trial.resume(from.foothold);
      let outcome: Outcome;
      for (let step = 0; step < BEAT && !outcome; step++) outcome = trial.step(controls, aim);
      if (outcome === 'made') return true;
      const key = keyOf(motion, speed);
      if (outcome || seen.has(key)) continue;
      seen.add(key);
      // Where the player is heading counts, and falling past the aim is worse than being over it.
      const [x, y] = [motion.x + motion.velocityX * 0.1, motion.y + motion.velocityY * 0.1];
      const gone = 0.15 * from.beats * BEAT * STEP_SECONDS * speed;
      queue.push(
        { foothold: trial.foothold(), beats: from.beats + 1 },
        distanceTo(aim.box, x, y) + Math.max(0, y - aim.box.maxY) + gone,
      );
    }
  }
  return false;
}

/** Gives whether it made the aim. Each effort tries what those before it did not. */
export function jump(trial: Trial, aim: Aim, effort: number): boolean {
  const manners = MANNERS[effort];
  if (!manners) return search(trial, aim, SEARCHES[effort - MANNERS.length]!);
  const from = trial.foothold();
  const { visit } = trial.run;
  const { motion, course } = visit;
  const isAbove = motion.y - aim.box.maxY > STEP_HEIGHT[course.surroundings.style];
  const mustJump =
    isAbove &&
    motion.stance === 'standing' &&
    !course.surroundings.offers('ladder') &&
    !course.surroundings.offers('liquid');
  // With no hold to jump from, all that is left is to steer.
  const isFalling = motion.stance === 'airborne' && motion.mayJumpFor === 0 && course.airJumps === 0;
  return manners.some((manner) => {
    if (manner.jump === undefined ? mustJump && effort > 0 : isFalling && manner.runUp === undefined && !manner.waits)
      return false;
    trial.resume(from);
    return trial.play(controlsFor(visit, aim, manner), aim);
  });
}
