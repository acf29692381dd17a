// Makes a move in a top view: it finds a way over a lattice of places that have room, and then walks it.
import FlatQueue from 'flatqueue';
import { boundsOverlap, growBounds, type Bounds } from '../../base/bounds.ts';
import { hypot } from '../../base/math.ts';
import { actsAs, hasTrait } from '../../project/marker-traits.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Point } from '../../project/schema/shape.ts';
import { hullAt, SKIN, type Controls } from '../movement/gait.ts';
import { boxAround, doorBox, isUsable, touchBox } from '../movement/rules.ts';
import { GRAZE, type Visit } from '../movement/visit.ts';
import { PACES } from '../movement/walking.ts';
import { toward, type Aim, type Trial } from './trial.ts';

/** In cells, for each effort: between places, kept clear of what ends the move, and left of a stretch before turning. */
const CARE = [
  { pitch: 1 / 2, berth: 0.15, turn: 0.2 },
  { pitch: 1 / 4, berth: 0.08, turn: 0.06 },
  { pitch: 1 / 8, berth: 0.02, turn: 0.05 },
];
export const WALKING_EFFORTS = CARE.length;
const WAYS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
] as const;
/** Steps for which the player may come no nearer. */
const PATIENCE = 60;

interface Place {
  column: number;
  row: number;
  isClear: boolean;
  length: number;
  before?: Place;
  isDone?: boolean;
}

export function distanceTo({ minX, minY, maxX, maxY }: Bounds, x: number, y: number): number {
  return hypot(Math.max(0, minX - x, x - maxX), Math.max(0, minY - y, y - maxY));
}

/** What the player must not touch on the way. */
function boxesToAvoid({ run: { visit, game }, mayTake }: Trial, aim: Aim, berth: number): Bounds[] {
  const { project, keys, held, opened, destinations, abilities } = game;
  const body = boxAround(visit.motion.x, visit.motion.y, visit.body);
  const isWay = (marker: Marker): boolean =>
    hasTrait(marker, 'exit') ||
    (actsAs(project, marker, 'link') && destinations.has(marker) && isUsable(project, marker, abilities));
  return visit.level.markers.flatMap((marker) => {
    const isLocked = keys.has(marker) && !held.has(keys.get(marker)!) && !opened.has(marker);
    if (isLocked && marker !== aim.event) return growBounds(doorBox(project, marker), -SKIN);
    const box = touchBox(marker);
    const isStray = marker !== aim.event && (isWay(marker) || (!held.has(marker) && !mayTake(marker)));
    return isStray && !boundsOverlap(box, body) ? growBounds(box, berth + SKIN) : [];
  });
}

function findWay(
  trial: Trial,
  aim: Aim,
  effort: number,
  isGoal: (x: number, y: number) => boolean,
): Point[] | undefined {
  const { motion, body, course, level } = trial.run.visit;
  const { surroundings } = course;
  const { berth } = CARE[effort]!;
  // No wall is then too thin to see.
  const pitch = CARE[effort]!.pitch / (body.width < 0.55 ? 2 : 1);
  const avoided = boxesToAvoid(trial, aim, berth);
  const isClear = (x: number, y: number): boolean => {
    const hull = hullAt(x, y, body);
    trial.budget -= 0.25;
    if (surroundings.blocks(hull) || avoided.some((box) => boundsOverlap(box, hull))) return false;
    if (isGoal(x, y)) return true;
    const isInside = x >= 0 && y >= 0 && x <= level.width && y <= level.height;
    return (
      isInside &&
      (aim.event === 'hurt' || !surroundings.touching('hazard', growBounds(hull, berth - GRAZE[surroundings.style])))
    );
  };
  const places = new Map<number, Place>();
  const placeAt = (column: number, row: number): Place =>
    places.getOrInsertComputed(row * 2 ** 17 + column, () => ({
      column,
      row,
      isClear: isClear(column * pitch, row * pitch),
      length: Infinity,
    }));
  const queue = new FlatQueue<Place>();
  const reach = (place: Place, length: number, before?: Place): void => {
    if (!place.isClear || place.isDone || length >= place.length) return;
    place.length = length;
    place.before = before;
    queue.push(place, length + 1.3 * distanceTo(aim.box, place.column * pitch, place.row * pitch));
  };

  for (const column of [Math.floor(motion.x / pitch), Math.ceil(motion.x / pitch)]) {
    for (const row of [Math.floor(motion.y / pitch), Math.ceil(motion.y / pitch)]) {
      reach(placeAt(column, row), hypot(column * pitch - motion.x, row * pitch - motion.y));
    }
  }
  for (let place; trial.budget > 0 && (place = queue.pop());) {
    const { column, row, before, length, isDone } = place;
    if (isDone) continue;
    place.isDone = true;
    if (isGoal(column * pitch, row * pitch)) return cornersTo(place).map(([x, y]) => [x * pitch, y * pitch]);
    for (const [across, down] of WAYS) {
      if (across && down && !(placeAt(column + across, row).isClear && placeAt(column, row + down).isClear)) continue;
      const turns = before && (column - before.column !== across || row - before.row !== down);
      reach(placeAt(column + across, row + down), length + pitch * (hypot(across, down) + (turns ? 0.5 : 0)), place);
    }
  }
  return undefined;
}

function cornersTo(last: Place): Point[] {
  const corners: Point[] = [[last.column, last.row]];
  for (let [after, place] = [last, last.before]; place; [after, place] = [place, place.before]) {
    const { column, row, before } = place;
    const isStraight = before && before.column + after.column === 2 * column && before.row + after.row === 2 * row;
    if (!isStraight) corners.push([column, row]);
  }
  return corners.reverse();
}

function* along({ motion, course }: Visit, corners: Point[], turn: number): Generator<Controls> {
  for (const [at, [x, y]] of corners.entries()) {
    const near = at === corners.length - 1 ? 0.03 : turn;
    for (let [least, idle] = [Infinity, 0]; Math.max(Math.abs(x - motion.x), Math.abs(y - motion.y)) > near; idle++) {
      const distance = hypot(x - motion.x, y - motion.y);
      if (distance < least - 0.01) [least, idle] = [distance, 0];
      if (idle > PATIENCE) return;
      const braking = course.player.speed / PACES[motion.stance === 'wading' ? 'wading' : 'walking'].seconds;
      yield {
        x: toward(x - motion.x, motion.velocityX, braking),
        y: toward(y - motion.y, motion.velocityY, braking),
        jump: false,
      };
    }
  }
  yield { x: 0, y: 0, jump: false };
}

/** Gives whether it made the aim. Each effort takes more care than the last. */
export function walk(trial: Trial, aim: Aim, effort: number): boolean {
  const { visit } = trial.run;
  const { body, course, level, motion } = visit;
  const { event, box } = aim;
  const go = (isGoal: (x: number, y: number) => boolean): boolean => {
    const corners = findWay(trial, aim, effort, isGoal);
    return corners !== undefined && trial.play(along(visit, corners, CARE[effort]!.turn), aim);
  };
  if (event === 'hurt') {
    const depth = GRAZE[course.surroundings.style] + 0.05;
    return go((x, y) => Boolean(course.surroundings.touching('hazard', growBounds(hullAt(x, y, body), -depth))));
  }
  if (typeof event !== 'object') {
    return go((x, y) => (x < 0 || y < 0 || x > level.width || y > level.height) && distanceTo(box, x, y) <= 0.5);
  }
  const touches = (x: number, y: number, margin: number): boolean =>
    boundsOverlap(touchBox(event), growBounds(boxAround(x, y, body), margin));
  // An exit that the player is on works only once they have stepped off it.
  if (touches(motion.x, motion.y, 0) && go((x, y) => !touches(x, y, 0.05))) return true;
  return go((x, y) => touches(x, y, -0.04));
}
