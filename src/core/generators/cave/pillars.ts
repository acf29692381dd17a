import type { BoxShape, Point } from '../../project/schema/shape.ts';
import { distanceToShape } from '../../terrain/shapes/field.ts';
import type { Dice } from '../kit/dice.ts';
import { distance, step, TURN } from './plane.ts';
import { NARROWEST, type Quarry, type Station } from './quarry.ts';
import type { Room } from './rooms.ts';

// There is a walkable gap round every pillar and past every spur. So none cuts the cave in two.

function gapFor({ geology }: Quarry): number {
  return 1.4 + geology.roughness * 1.4;
}

function raiseColonnade(quarry: Quarry, vault: BoxShape): void {
  const [long, short] = [Math.max(vault.width, vault.height), Math.min(vault.width, vault.height)];
  if (short < 8) return;
  const side = Math.max(1, Math.round(short / 10));
  const aisle = Math.max(2, Math.floor(short / 5));
  const nave = short / 2 - aisle - side / 2;
  for (let along = long / 2 - aisle - side / 2; along >= side / 2 + 1; along -= side + aisle) {
    for (const [u, v] of [
      [along, nave],
      [along, -nave],
      [-along, nave],
      [-along, -nave],
    ] as Point[]) {
      quarry.raiseColumn(vault.width >= vault.height ? [vault.x + u, vault.y + v] : [vault.x + v, vault.y + u], side);
    }
  }
}

/** Returns the reach of the island, or 0 if the room is too cramped for one. */
function raiseIsland(dice: Dice, quarry: Quarry, room: Room): number {
  const { centre } = room.site;
  const depth = -distanceToShape(room.shape, ...centre);
  const radius = Math.min(depth * 0.68, depth - gapFor(quarry) - quarry.geology.roughness);
  if (radius < 2) return 0;
  const corners = Array.from({ length: 9 }, (_, index) =>
    step(centre, (index / 9) * TURN, radius * dice.between(0.6, 1)),
  );
  quarry.raiseIsland(corners);
  return radius;
}

/** Where in a room rock can still stand. */
class FloorSpace {
  readonly #room: Room;
  readonly #gap: number;
  readonly #taken: Station[];

  constructor(room: Room, gap: number, clearing: Point) {
    this.#room = room;
    this.#gap = gap;
    this.#taken = [{ at: clearing, width: 0 }];
  }

  isFree({ at, width }: Station): boolean {
    return this.#taken.every((other) => distance(at, other.at) >= (width + other.width) / 2 + this.#gap);
  }

  fits(disc: Station): boolean {
    return this.isFree(disc) && -distanceToShape(this.#room.shape, ...disc.at) >= disc.width / 2 + this.#gap;
  }

  take(discs: Station[]): void {
    this.#taken.push(...discs);
  }
}

function somewhereIn(dice: Dice, { site, wallAt }: Room): Point {
  const angle = dice.between(0, TURN);
  return step(site.centre, angle, wallAt(angle) * dice.between(0.05, 0.6));
}

/** A line that bends steadily one way. */
function arcFrom(dice: Dice, from: Point, heading: number, length: number, widths: number[]): Station[] {
  const bend = dice.between(-1.5, 1.5) / widths.length;
  let at = from;
  return widths.map((width, index) => {
    if (index > 0) at = step(at, heading + bend * index, length / (widths.length - 1));
    return { at, width: Math.max(NARROWEST, width * dice.between(0.8, 1.2)) };
  });
}

/** A tongue of rock from a stretch of wall that has no door, which parts the room into bays. */
function raiseSpur(dice: Dice, quarry: Quarry, room: Room, space: FloorSpace): boolean {
  const angle = dice.between(0, TURN);
  const wall = room.wallAt(angle);
  const root = wall * dice.between(0.35, 0.5);
  const widths = [1.5, 0.9, 0.65, 0.7, 0.3].map((share) => share * root);
  const from = step(room.site.centre, angle, wall + root * 0.4);
  const spur = arcFrom(dice, from, angle + Math.PI + dice.between(-0.5, 0.5), wall * dice.between(0.7, 1.1), widths);
  const discs = quarry.along(spur);
  const barsNothing = (disc: Station): boolean =>
    space.isFree(disc) && quarry.isClear(disc.at, disc.width / 2 + gapFor(quarry), room.owner);
  // A throat to the next room bears this room's mark, so only untouched rock behind the root shows that there is none.
  if (!quarry.isClear(step(room.site.centre, angle, wall + root + 1), root * 0.8)) return false;
  if (!spur.slice(-2).every((disc) => space.fits(disc)) || !discs.every(barsNothing)) return false;
  space.take(discs);
  quarry.raiseRidge(spur);
  return true;
}

/** A long island, along the grain of the room. */
function raiseRib(dice: Dice, quarry: Quarry, room: Room, space: FloorSpace): boolean {
  const length = room.site.radius * dice.between(0.45, 0.95);
  const girth = length * dice.between(0.3, 0.6);
  const heading = room.axis + dice.between(-0.5, 0.5) + dice.pick([0, Math.PI]);
  const from = step(somewhereIn(dice, room), heading, -length / 2);
  const rib = arcFrom(
    dice,
    from,
    heading,
    length,
    [0.5, 1, 0.7, 0.3].map((share) => share * girth),
  );
  const discs = quarry.along(rib);
  if (length < 3.5 || !discs.every((disc) => space.fits(disc))) return false;
  space.take(discs);
  quarry.raiseRidge(rib);
  return true;
}

/** One of a huddle of pillars. */
function raiseStump(dice: Dice, quarry: Quarry, room: Room, space: FloorSpace, grove: Point): boolean {
  const { radius } = room.site;
  const at = step(grove, dice.between(0, TURN), dice.between(0, 3 + radius * 0.45));
  const width = Math.max(NARROWEST, radius * dice.between(0.25, 0.6) * dice.between(0.2, 0.7));
  if (!space.fits({ at, width })) return false;
  space.take([{ at, width }]);
  const breadth = Math.max(NARROWEST, width * dice.between(0.5, 0.9));
  quarry.raisePillar(at, width, breadth, room.axis + dice.between(-0.6, 0.6));
  return true;
}

/** Furnishes a room, and returns a place in it that is sure to stay open. */
export function raisePillars(dice: Dice, quarry: Quarry, room: Room): Point {
  const { centre, rank } = room.site;
  if (room.shape.kind === 'rect') {
    raiseColonnade(quarry, room.shape);
    return [room.shape.x, room.shape.y];
  }
  const island = room.character === 'ring' ? raiseIsland(dice, quarry, room) : 0;
  if (island > 0) return step(centre, room.axis, (island - distanceToShape(room.shape, ...centre)) / 2);

  const isHall = rank === 'hall';
  // The middle of a hall is the only place with room for a large mass.
  const aside = step(centre, room.axis, room.wallAt(room.axis) * 0.6);
  const clearing = isHall && distanceToShape(room.shape, ...aside) < -2.5 ? aside : centre;
  const space = new FloorSpace(room, gapFor(quarry), clearing);
  const upTo = (wanted: number, raise: () => boolean): void => {
    for (let tries = wanted * 24, left = wanted; tries > 0 && left > 0; tries--) if (raise()) left--;
  };
  upTo(dice.pick(isHall ? [0, 1, 1, 2] : [0, 1]), () => raiseRib(dice, quarry, room, space));
  upTo(dice.pick(isHall ? [1, 1, 2] : [0, 0, 1]), () => raiseSpur(dice, quarry, room, space));
  const grove = somewhereIn(dice, room);
  upTo(dice.pick(isHall ? [2, 3, 4, 7] : [0, 0, 1, 2, 3]), () => raiseStump(dice, quarry, room, space, grove));
  return clearing;
}
