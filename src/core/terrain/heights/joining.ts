import { growBounds } from '../../base/bounds.ts';
import { clamp } from '../../base/math.ts';
import { visibleShapes } from '../../project/layers.ts';
import { FLOOR_RANGE } from '../../project/schema/heights.ts';
import type { Level } from '../../project/schema/project.ts';
import { opensRock, type PathShape, type Point, type Shape } from '../../project/schema/shape.ts';
import { shapeFrame, shapeOutline, worldPoints } from '../shapes/geometry.ts';
import { indexShapes, keptBounds } from '../shapes/shape-index.ts';
import { isRamp } from './ramp.ts';
import { holds, Relief, setsFloor } from './relief.ts';

/** Metres by which an end may miss a floor and still count as meeting it. */
const MEETS = 0.1;

const reliefs = new WeakMap<Level['layers'], Relief | undefined>();

/** Undefined for a level whose floors are all at 0. */
function reliefOf(level: Level): Relief | undefined {
  return reliefs.getOrInsertComputed(level.layers, () => {
    const shapes = visibleShapes(level);
    return shapes.some(setsFloor) ? new Relief(indexShapes(shapes)) : undefined;
  });
}

function stored(metres: number): number {
  return clamp(Math.round(metres * 100) / 100, FLOOR_RANGE.min, FLOOR_RANGE.max) + 0;
}

/** The top opening at a point, or else the top one within `slack`. Passages drawn after `joiner` follow it, so they do not count. */
function openingAt(relief: Relief, [x, y]: Point, slack: number, joiner?: Shape): Shape | undefined {
  const near = relief.index.search(growBounds({ minX: x, minY: y, maxX: x, maxY: y }, slack));
  const own = joiner && near.includes(joiner) ? near.indexOf(joiner) : Infinity;
  const openings = near.filter(
    (shape, place) => opensRock(shape) && shape !== joiner && (place < own || !isRamp(shape)),
  );
  return openings.findLast((shape) => holds(shape, x, y)) ?? openings.findLast((shape) => holds(shape, x, y, slack));
}

function endsOf(passage: PathShape): [Point, Point] {
  const points = worldPoints(passage);
  return [points[0]!, points.at(-1)!];
}

/** The heights of a passage's two ends, stored or not. */
export function endFloors(level: Level, passage: PathShape): [start: number, end: number] {
  if (passage.floor !== undefined && passage.endFloor !== undefined) return [passage.floor, passage.endFloor];
  const floors = reliefOf(level)?.rampOf(passage).floors ?? [0];
  return [floors[0]!, floors.at(-1)!];
}

/**
 * A shape with the floor of what it joins in a level: a passage at each end, and a room at its middle or else its edge.
 * An end that joins nothing is as high as the other. In a level with no heights, the shape stays as it is.
 */
export function withJoinedHeights<S extends Shape>(level: Level, shape: S): S {
  const relief = opensRock(shape) ? reliefOf(level) : undefined;
  if (!relief) return shape;
  const floorAt = (point: Point, slack: number): number | undefined => {
    const opening = openingAt(relief, point, slack, shape);
    return opening && stored(relief.floorOf(opening, ...point));
  };
  if (isRamp(shape)) {
    const [start, end] = endsOf(shape).map((point) => floorAt(point, shape.width / 2));
    return (start ?? end) === undefined ? shape : { ...shape, floor: start ?? end, endFloor: end ?? start };
  }
  const { x, y } = shapeFrame(shape);
  const middle: Point[] = holds(shape, x, y) ? [[x, y]] : [];
  const floors = [...middle, ...shapeOutline(shape)].values().map((point) => floorAt(point, 0));
  const floor = floors.find((found) => found !== undefined);
  return floor !== undefined && floor !== (shape.floor ?? 0) ? { ...shape, floor } : shape;
}

/**
 * After an edit of heights alone, from `before` to `after`: the passages whose ends met a floor that has moved, each
 * changed to meet it again. Branches follow the passages that they leave.
 */
export function passagesFollowing(before: Level, after: Level): Map<string, Shape> {
  const [old, shapes] = [visibleShapes(before), [...visibleShapes(after)]];
  const floorsOf = (shape: Shape): string => `${shape.floor} ${isRamp(shape) && shape.endFloor}`;
  const moved = old.filter((shape, place) => shape !== shapes[place] && floorsOf(shape) !== floorsOf(shapes[place]!));
  // Heights move nothing, so `now` can follow the changes that are made to `shapes` below.
  const [was, now] = [new Relief(indexShapes(old)), new Relief(indexShapes(shapes))];
  const places = new Map(old.map((shape, place) => [shape, place]));
  const nearMoved = new Set(moved.flatMap((shape) => was.index.search(keptBounds(shape))));
  const followers = new Map<string, Shape>();

  old.forEach((passage, place) => {
    if (!isRamp(passage) || shapes[place] !== passage || !nearMoved.has(passage)) return;
    const ends = endsOf(passage).map((point, end) => {
      const host = openingAt(was, point, passage.width / 2, passage);
      const floor = was.rampOf(passage).floors.at(-end)!;
      if (!host || Math.abs(was.floorOf(host, ...point) - floor) > MEETS) return { floor, host, rise: 0 };
      const rise = now.floorOf(shapes[places.get(host)!]!, ...point) - was.floorOf(host, ...point);
      return { floor, host, rise };
    });
    // A dead end keeps its slope.
    const [floor, endFloor] = ends.map((end, index) => stored(end.floor + (end.host ? end : ends[1 - index]!).rise));
    const follower = ends.some(({ rise }) => Math.abs(rise) > 0.005) ? { ...passage, floor, endFloor } : passage;
    if (follower !== passage) followers.set(passage.id, (shapes[place] = follower));
    const { floors } = now.rampOf(follower);
    if (was.rampOf(passage).floors.every((floor, station) => floor === floors[station])) return;
    for (const other of was.index.search(keptBounds(passage))) nearMoved.add(other);
  });
  return followers;
}
