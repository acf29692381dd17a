import type { Dice } from '../kit/dice.ts';
import type { Link } from './links.ts';
import { blob, step, TURN } from './plane.ts';
import type { Quarry, Station } from './quarry.ts';
import type { Room } from './rooms.ts';
import type { Site } from './sites.ts';

// The player wades through water, so it may lie anywhere.

/** The most rooms that one river runs through. */
const LONGEST_RIVER = 7;
const COURSES_TRIED = 12;
/** Cells. */
const THINNEST_RIVER = 1.2;

/** A lake that laps one side of a room, with moss along its shore. */
export function floodRoom(dice: Dice, quarry: Quarry, { site, wallAt }: Room): void {
  const lean = dice.between(0, TURN);
  const centre = step(site.centre, lean, wallAt(lean) * dice.between(0.2, 0.4));
  const share = dice.between(0.6, 0.8);
  const shore = (angle: number): number => (wallAt(angle - 0.3) + wallAt(angle + 0.3)) * 0.5 * share;
  quarry.fillPolygon(
    'moss',
    blob(dice, centre, (angle) => shore(angle) + 1.2),
  );
  quarry.fillPolygon('water', blob(dice, centre, shore));
}

/** A link, from one of its rooms to the other, and the line that was dug for it. */
export interface Channel extends Link {
  stations: Station[];
}

/** Each river follows the passages, through rooms that no other river and nothing in `avoided` has taken. */
export function runRivers(dice: Dice, quarry: Quarry, dug: Channel[], avoided: Iterable<Site>, count: number): void {
  const back = dug.map(({ from, to, stations }) => ({ from: to, to: from, stations: stations.toReversed() }));
  const channels = [...dug, ...back];
  const onward = Map.groupBy(channels, ({ from }) => from);
  const taken = new Set(avoided);
  const wander = (): Channel[] => {
    const course = [dice.pick(channels)];
    while (course.length < LONGEST_RIVER - 1) {
      const here = course.at(-1)!.to;
      const ways = onward.get(here)!.filter(({ to }) => !taken.has(to) && course.every(({ from }) => from !== to));
      if (taken.has(here) || ways.length === 0) break;
      course.push(dice.pick(ways));
    }
    return course;
  };
  const worth = (course: Channel[]): number =>
    course.length - LONGEST_RIVER * [course[0]!.from, course[0]!.to].filter((site) => taken.has(site)).length;

  for (let river = 0; river < count; river++) {
    const course = Array.from({ length: COURSES_TRIED }, wander).reduce((a, b) => (worth(b) > worth(a) ? b : a));
    // In a cramped cave, a river that must end in a taken room stops at its door.
    const line = course.flatMap(({ from, to, stations }, index) =>
      stations.slice(index > 0 || taken.has(from) ? 1 : 0, taken.has(to) ? -1 : undefined),
    );
    const widest = quarry.geology.bore * dice.between(0.6, 0.85);
    const narrowed = line.map(({ at, width }) => ({
      at,
      width: Math.max(THINNEST_RIVER, Math.min(widest, width * 0.6)),
    }));
    quarry.fillPath('water', narrowed);
    // It wells up in a pond and sinks in another.
    for (const { at } of [line[0]!, line.at(-1)!]) quarry.fillPolygon('water', blob(dice, at, 0.8 + widest * 0.7));
    for (const { from, to } of course) taken.add(from).add(to);
  }
}
