import type { Player } from '../../project/schema/player.ts';
import type { Point } from '../../project/schema/shape.ts';
import { restingAt, type Course } from './gait.ts';
import { sideGait } from './side-gait.ts';
import type { Environs } from './surroundings.ts';

const OPEN_AIR: Environs = {
  style: 'tiles',
  hasSlopes: false,
  blocks: () => false,
  isOpen: () => true,
  has: () => false,
  touching: () => undefined,
  highestTop: () => undefined,
  offers: () => false,
};

/** The places that a full running jump from a point passes in open air, until it is `depth` cells below it. */
export function jumpArc(player: Player, from: Point, way: -1 | 1, depth = 4): Point[] {
  const course: Course = { player, airJumps: 0, body: player, surroundings: OPEN_AIR, fits: () => true };
  const motion = { ...restingAt(from), velocityX: way * player.speed, stance: 'standing' as const };
  const points = [from];
  while (motion.y < from[1] + depth) {
    sideGait(motion, { x: way, y: 0, jump: true }, course);
    points.push([motion.x, motion.y]);
  }
  return points;
}
