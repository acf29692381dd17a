import { clamp, lerp, sin } from '../../base/math.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { Dice } from '../kit/dice.ts';
import { bearing, between, distance, spread, step, TURN } from './plane.ts';
import { NARROWEST, type Quarry, type Station } from './quarry.ts';
import type { Room } from './rooms.ts';

export interface Passage {
  owner: number;
  stations: Station[];
}

/** Widths along the way, as multiples of the cave's bore. */
const PROFILES = {
  tunnel: (dice: Dice) => () => dice.between(0.65, 1.55),
  crawl: (dice: Dice) => () => dice.between(0.4, 0.65),
  river: (dice: Dice) => () => dice.between(1.2, 1.9),
  chokepoint: (dice: Dice) => {
    const pinch = dice.between(0.35, 0.65);
    return (share: number) => Math.min(1.7, 0.2 + Math.abs(share - pinch) * 3.2);
  },
} satisfies Record<string, (dice: Dice) => (share: number) => number>;

const ATTEMPTS = 7;

function bezier(points: Point[], share: number): Point {
  if (points.length === 1) return points[0]!;
  return bezier(
    points.slice(1).map((point, index) => between(points[index]!, point, share)),
    share,
  );
}

/** A line that leaves each room square to its wall, by a door off the direct way, and meanders between them. */
function route(dice: Dice, quarry: Quarry, from: Room, to: Room, winding: number, jagged: boolean): Point[] {
  const { bore } = quarry.geology;
  const heading = bearing(from.site.centre, to.site.centre);
  const [out, back] = [heading, heading + Math.PI].map(
    (angle) => angle + dice.sign() * dice.between(0.4, 1.35) * winding,
  ) as Point;
  const first = step(from.site.centre, out, from.wallAt(out) * 0.9);
  const last = step(to.site.centre, back, to.wallAt(back) * 0.9);
  const length = distance(first, last);
  const curve = [first, step(first, out, length * 0.42), step(last, back, length * 0.42), last];
  const bends = length / (bore * dice.between(3.5, 5.5));
  const [phase, swing] = [dice.between(0, TURN), Math.min(length * 0.2, bore * 1.9) * winding];
  const aside = bearing(first, last) + TURN / 4;
  return spread(Math.round(clamp(length / (bore * (jagged ? 1.4 : 0.9)), 3, 18)) + 1, (share, index) => {
    const wave = jagged ? (index % 2 === 0 ? 1 : -1) * dice.between(0.2, 0.7) : sin(phase + share * bends * TURN);
    return step(bezier(curve, share), aside, wave * swing * Math.sqrt(4 * share * (1 - share)));
  });
}

/** Digs the route that breaks into the least on its way. An optional one is given up if it must break into anything. */
export function digPassage(
  dice: Dice,
  quarry: Quarry,
  owner: number,
  from: Room,
  to: Room,
  optional: boolean,
): Passage | undefined {
  const { bore, winding, fracture } = quarry.geology;
  const profile =
    PROFILES[dice.weighted({ tunnel: 4, crawl: optional ? 5 : 1, river: optional ? 0 : 2, chokepoint: 2 })];
  const jagged = dice.chance(fracture * 0.7);
  const mouth = (room: Room, width: number): number =>
    Math.max(width, room.character === 'vault' ? 0 : Math.min(width * 2, room.site.radius * 0.5));

  let best: { stations: Station[]; breaks: number } | undefined;
  for (let attempt = 0; attempt < ATTEMPTS && best?.breaks !== 0; attempt++) {
    const own = dice.stream(attempt);
    const points = route(own, quarry, from, to, winding * lerp(1, 0.25, attempt / ATTEMPTS), jagged);
    const widthAt = profile(own);
    const middle = points.map((at, index) => {
      const width = Math.max(NARROWEST, bore * widthAt(index / (points.length - 1)));
      return { at, width: index === 0 ? mouth(from, width) : index === points.length - 1 ? mouth(to, width) : width };
    });
    const root = (room: Room, door: Station): Station => ({ at: room.site.centre, width: Math.min(door.width, bore) });
    const stations = [
      root(from, middle[0]!),
      ...middle.map(({ at, width }) => ({ at: quarry.inside(at, width / 2), width })),
      root(to, middle.at(-1)!),
    ];
    const inRock = quarry.along(stations.slice(1, -1)).filter(({ at }) => quarry.isClear(at, bore * 0.4));
    const breaks = inRock.filter(
      ({ at, width }) => !quarry.isClear(at, width / 2 + 1 + bore * 0.2, from.owner, to.owner),
    ).length;
    if (!best || breaks < best.breaks) best = { stations, breaks };
  }
  if (optional && best!.breaks > 4) return undefined;
  quarry.digPath(owner, 'passage', best!.stations, jagged ? 0.35 : 1);
  return { owner, stations: best!.stations };
}

/** A broad opening that makes two rooms one space. */
export function digThroat(dice: Dice, quarry: Quarry, from: Room, to: Room, fill: number): Station[] {
  const [a, b] = [from.site, to.site];
  const girth = Math.min(a.radius, b.radius) * fill * dice.between(0.7, 1);
  const bow = dice.sign() * dice.between(0.15, 0.5) * distance(a.centre, b.centre);
  const stations = spread(7, (share, index) => {
    const width = Math.max(NARROWEST, girth * (index % 2 === 0 ? dice.between(0.45, 0.8) : dice.between(0.9, 1.35)));
    const at = step(
      between(a.centre, b.centre, share),
      bearing(a.centre, b.centre) + TURN / 4,
      bow * 2 * share * (1 - share),
    );
    return { at: quarry.inside(at, width / 2), width };
  });
  quarry.digPath(from.owner, 'passage', stations, 1);
  return stations;
}
