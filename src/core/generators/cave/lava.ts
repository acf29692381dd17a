import { boundsOfPoints, growBounds, overlapOf } from '../../base/bounds.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Point } from '../../project/schema/shape.ts';
import { Cave } from '../../terrain/cave/cave.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import type { Dice } from '../kit/dice.ts';
import { distance, step, TURN } from './plane.ts';
import type { Quarry, Station } from './quarry.ts';
import type { Room } from './rooms.ts';

// There is a walkable bank all round every pool, as there is round every pillar. So none cuts the cave in two.

/** Cells from a pool to the middle of any cell that is not bare floor. */
const BANK = 1.9;
/** Cells across. */
const LEAST_POOL = 1.5;
const SOURCES_TRIED = 40;

/** The cells that a pool keeps away from: all but bare floor, and those of markers and earlier pools. */
class Banks {
  readonly #level: Level;
  readonly #taken: Uint8Array;

  constructor(level: Level) {
    this.#level = level;
    const cave = new Cave(level);
    this.#taken = cave.materials.cellsIn(wholeLevel(level)).slice();
    // A spur of rock can be too thin for any tile, and still stop a player in the smooth style.
    for (const ring of cave.toMap().regions.flatMap(({ outline, holes }) => [outline, ...holes])) {
      for (let at = 0; at < ring.length; at += 2)
        this.#taken[Math.floor(ring[at + 1]!) * level.width + Math.floor(ring[at]!)] = 1;
    }
    this.take(level.markers.map(({ x, y }) => ({ at: [x, y], width: 1 })));
  }

  /** The widest that a pool can be about a point, up to `most`. */
  widthAt(at: Point, most: number): number {
    const { width, height } = this.#level;
    let reach = Math.min(most / 2 + BANK, at[0], at[1], width - at[0], height - at[1]);
    this.#visit(at, reach, (cell, away) => (reach = this.#taken[cell] ? Math.min(reach, away) : reach));
    return 2 * (reach - BANK);
  }

  take(discs: Station[]): void {
    for (const { at, width } of discs) this.#visit(at, width / 2 + 0.5, (cell) => (this.#taken[cell] = 1));
  }

  #visit(at: Point, reach: number, visit: (cell: number, away: number) => void): void {
    const area = overlapOf(wholeLevel(this.#level), growBounds(boundsOfPoints([at]), reach));
    for (let y = Math.floor(area.minY); y < area.maxY; y++) {
      for (let x = Math.floor(area.minX); x < area.maxX; x++) {
        const away = distance(at, [x + 0.5, y + 0.5]);
        if (away <= reach) visit(y * this.#level.width + x, away);
      }
    }
  }
}

/** A tongue of lava, which goes wherever there is most room and never turns back, so it closes no ring. */
function flowFrom(dice: Dice, banks: Banks, source: Station, heading: number): Station[] {
  const flow: Station[] = [];
  for (let last = source, turn = 0; flow.length < source.width * 1.5; flow.push(last)) {
    const { at: from, width: before } = last;
    const ways = [-0.35, 0, 0.35].flatMap((bend) => {
      const at = step(from, heading + turn + bend, 1);
      return Math.abs(turn + bend) < 1 ? { at, width: banks.widthAt(at, before * dice.between(0.85, 1.05)), bend } : [];
    });
    const { bend, ...widest } = ways.reduce((a, b) => (b.width > a.width ? b : a));
    if (widest.width < LEAST_POOL) break;
    turn += bend;
    last = widest;
  }
  return flow;
}

function poolIn(dice: Dice, banks: Banks, { site, wallAt }: Room): Station[] | undefined {
  const sources = Array.from({ length: SOURCES_TRIED }, () => {
    const angle = dice.between(0, TURN);
    const at = step(site.centre, angle, wallAt(angle) * dice.between(0, 0.7));
    return { at, width: banks.widthAt(at, site.radius * 1.2) };
  });
  const source = sources.reduce((a, b) => (b.width > a.width ? b : a));
  if (source.width < LEAST_POOL) return undefined;
  const pools = Array.from({ length: 4 }, (_, way) => {
    const heading = (way + dice.roll()) * (TURN / 8);
    return [
      ...flowFrom(dice, banks, source, heading).toReversed(),
      source,
      ...flowFrom(dice, banks, source, heading + TURN / 2),
    ];
  });
  return pools.reduce((a, b) => (b.length > a.length ? b : a));
}

/** Lays a pool in each room that has the space. `level` holds the quarry's shapes so far. */
export function poolLava(dice: Dice, quarry: Quarry, level: Level, rooms: Room[]): void {
  if (rooms.length === 0) return;
  const banks = new Banks(level);
  for (const room of rooms) {
    const pool = poolIn(dice.stream(room.site.index), banks, room);
    if (!pool) continue;
    banks.take(pool);
    quarry.fillPath('lava', pool);
  }
}
