import type { Player } from '../../project/schema/player.ts';
import type { Style } from '../../project/schema/project.ts';
import { approach, FEELER, type Controls, type Gait } from './gait.ts';
import type { Mover } from './mover.ts';

/** Cells a second squared: while a jump is held, after it is let go, and on the way down. */
const GRAVITY = { held: 60, released: 170, falling: 85 };
const FASTEST_FALL = 28;
const SECONDS_TO_FULL_SPEED = { ground: 0.08, air: 0.14 };
/** A jump still counts this long after running off an edge, and this long before landing. */
const GRACE_SECONDS = { late: 0.1, early: 0.12 };
/** Rise over run, about 55 degrees. The player slides down anything steeper. */
const STEEPEST = 1.45;
/** Cells. A slope of tiles is a flight of steps, each one tile high. */
const STEP_HEIGHT = { tiles: 1.01, smooth: 0.5 };
/** Cells by which a jump may fall short of a ledge, or clip an overhang, and still get past. */
const NEAR_MISS = 0.25;
const UP = [0, -1] as const;
const RIGHT = [1, 0] as const;

/** The side view's gait: gravity, slopes, steps and jumps. */
export class Running implements Gait {
  readonly velocity = { x: 0, y: 0 };
  private readonly mover: Mover;
  private readonly player: Player;
  private readonly style: Style;
  private secondsInAir = Infinity;
  private secondsSincePress = Infinity;
  private wasPressed = false;

  constructor(mover: Mover, player: Player, style: Style) {
    this.mover = mover;
    this.player = player;
    this.style = style;
  }

  step({ x, jump }: Controls, seconds: number): void {
    const { velocity, player } = this;
    this.secondsSincePress = jump && !this.wasPressed ? 0 : this.secondsSincePress + seconds;
    this.wasPressed = jump;
    if (this.secondsSincePress < GRACE_SECONDS.early && this.secondsInAir < GRACE_SECONDS.late) {
      velocity.y = -Math.sqrt(2 * GRAVITY.held * player.jump);
      this.secondsInAir = this.secondsSincePress = Infinity;
    }

    const isGrounded = this.secondsInAir === 0;
    const change = (player.speed * seconds) / SECONDS_TO_FULL_SPEED[isGrounded ? 'ground' : 'air'];
    velocity.x = approach(velocity.x, x * player.speed, change);
    this.run(velocity.x * seconds, isGrounded ? STEP_HEIGHT[this.style] : NEAR_MISS);

    const before = velocity.y;
    const gravity = before >= 0 ? GRAVITY.falling : jump ? GRAVITY.held : GRAVITY.released;
    velocity.y = Math.min(FASTEST_FALL, before + gravity * seconds);
    const drop = ((before + velocity.y) / 2) * seconds;
    // Feet follow a slope downhill, where gravity alone would skip.
    const cling = isGrounded ? Math.abs(velocity.x) * seconds * STEEPEST : 0;
    this.secondsInAir += seconds;
    if (drop < 0) this.rise(drop);
    else this.fall(this.mover.fitsAt(0, drop + cling) ? drop : drop + cling);
  }

  private run(distance: number, stepHeight: number): void {
    const { mover } = this;
    const left = distance * (1 - mover.sweep(distance, 0));
    if (left === 0) return;
    const way = Math.sign(left);
    const isSlope = mover.clearance(way * FEELER, 0, UP, FEELER * STEEPEST) !== undefined;
    // A step has a tread beyond it, which a steep wall lacks.
    const mayClimb = isSlope || mover.clearance((way * stepHeight) / STEEPEST, 0, UP, stepHeight) !== undefined;
    const rise = mayClimb ? mover.clearance(left, 0, UP, Math.max(stepHeight, Math.abs(left) * STEEPEST)) : undefined;
    if (rise !== undefined && mover.fitsAt(0, -rise)) {
      mover.sweep(0, -rise);
      mover.sweep(left, 0);
    } else if (!mover.wriggle(way * FEELER, 0, STEEPEST)) {
      this.velocity.x = 0;
    }
  }

  private rise(distance: number): void {
    const { mover } = this;
    const left = distance * (1 - mover.sweep(0, distance));
    if (left === 0) return;
    const aside = mover.sidestep(0, Math.min(left, -FEELER), RIGHT, NEAR_MISS);
    if (aside !== undefined && mover.sweep(aside, 0) === 1 && mover.sweep(0, left) === 1) return;
    if (!mover.wriggle(0, -FEELER, STEEPEST)) this.velocity.y = 0;
  }

  private fall(distance: number): void {
    const { mover } = this;
    const left = distance * (1 - mover.sweep(0, distance));
    if (left === 0) return;
    const aside = this.style === 'smooth' ? mover.sidestep(0, FEELER, RIGHT, FEELER / STEEPEST) : undefined;
    if (aside !== undefined) {
      mover.sweep((aside * left) / FEELER, 0);
      // The edge of a ledge is as steep as can be, and is left by the whole sidestep at once.
      if (mover.sweep(0, left) > 0.5 || (mover.sweep(aside, 0) > 0 && mover.sweep(0, left) > 0.5)) return;
    }
    this.velocity.y = 0;
    this.secondsInAir = 0;
  }
}
