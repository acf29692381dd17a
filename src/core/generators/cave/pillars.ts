import { clamp } from '../../math.ts';
import type { BoxShape, Point } from '../../project/shape-schema.ts';
import { distanceToShape } from '../../shapes/field.ts';
import type { Dice } from '../dice.ts';
import { distance, step, TURN } from './plane.ts';
import type { Quarry } from './quarry.ts';
import type { Room } from './rooms.ts';

// Every pillar stands free, with a walkable gap all round it. So none can cut the cave in two or seal a corner off.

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

/** Furnishes a room, and returns a place in it that is sure to stay open. */
export function raisePillars(dice: Dice, quarry: Quarry, room: Room): Point {
  const { centre, radius, rank } = room.site;
  if (room.shape.kind === 'rect') {
    raiseColonnade(quarry, room.shape);
    return [room.shape.x, room.shape.y];
  }
  const island = room.character === 'ring' ? raiseIsland(dice, quarry, room) : 0;
  if (island > 0) return step(centre, room.axis, (island - distanceToShape(room.shape, ...centre)) / 2);

  const gap = gapFor(quarry);
  const wanted = rank === 'hall' ? dice.whole(3, 11) : dice.pick([0, 0, 1, 2, 3]);
  const standing = [{ at: centre, reach: 0 }];
  for (let attempt = 0; attempt < wanted * 6 && standing.length <= wanted; attempt++) {
    const angle = dice.between(0, TURN);
    const at = step(centre, angle, room.wallAt(angle) * dice.between(0.2, 0.8));
    // The big ones come first, and the small ones gather round them.
    const reach = Math.max(0.9, (radius * dice.between(0.06, 0.34)) / Math.sqrt(1 + attempt));
    const [breadth, turn] = [
      clamp(reach * dice.between(0.8, 1.7), 1.6, reach * 2),
      room.axis + dice.between(-0.6, 0.6),
    ];
    if (standing.some((other) => distance(at, other.at) < reach + other.reach + gap)) continue;
    if (-distanceToShape(room.shape, ...at) < reach + gap) continue;
    standing.push({ at, reach });
    quarry.raisePillar(at, reach * 2, breadth, turn);
  }
  return centre;
}
