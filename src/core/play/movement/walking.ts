import { hypot } from '../../base/math.ts';
import type { Player } from '../../project/schema/player.ts';
import { approach, FEELER, type Controls, type Gait } from './gait.ts';
import type { Mover } from './mover.ts';

const SECONDS_TO_FULL_SPEED = 0.08;
/** Cells that the player is led aside, round a corner that they would have clipped. */
const CORNER_HELP = 0.45;

/** The top view's gait: it slides along walls and round corners. */
export class Walking implements Gait {
  readonly velocity = { x: 0, y: 0 };
  private readonly mover: Mover;
  private readonly player: Player;

  constructor(mover: Mover, player: Player) {
    this.mover = mover;
    this.player = player;
  }

  step({ x, y }: Controls, seconds: number): void {
    const { mover, velocity, player } = this;
    const scale = player.speed / Math.max(1, hypot(x, y));
    const change = (player.speed * seconds) / SECONDS_TO_FULL_SPEED;
    velocity.x = approach(velocity.x, x * scale, change);
    velocity.y = approach(velocity.y, y * scale, change);

    const speed = hypot(velocity.x, velocity.y);
    const left = speed * seconds * (1 - mover.sweep(velocity.x * seconds, velocity.y * seconds));
    if (left === 0) return;
    const [aheadX, aheadY] = [velocity.x / speed, velocity.y / speed];
    const aside = mover.sidestep(aheadX * FEELER, aheadY * FEELER, [-aheadY, aheadX], CORNER_HELP);
    if (aside === undefined) return;
    const share = Math.min(1, left / hypot(FEELER, aside));
    mover.sweep(-aheadY * aside * share, aheadX * aside * share);
    mover.sweep(aheadX * FEELER * share, aheadY * FEELER * share);
  }
}
