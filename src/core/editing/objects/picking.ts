import { boundsOfPoints, boundsOverlap, growBounds, type Bounds } from '../../base/bounds.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { Identified } from './lists.ts';
import { boundsOf, distanceTo, outlineOf, type ObjectKind } from './object-kind.ts';
import { sidesOf } from './points.ts';

/** In CSS pixels: how near a click must come to an edge, and to a thing with no size. */
const REACH = { edge: 4, point: 12 };

interface Boxes {
  objects: readonly Identified[];
  /** minX, minY, maxX, maxY of each object. */
  boxes: Float64Array;
}

const latestBoxes = new WeakMap<ObjectKind, Boxes>();

/** Scanning a flat array costs less than rebuilding a tree after every edit, and an edit only patches the array. */
export function boxesOf(kind: ObjectKind, level: Level): Boxes {
  const objects = kind.objects(level);
  const last = latestBoxes.get(kind) ?? { objects: [], boxes: new Float64Array() };
  if (last.objects === objects) return last;
  const boxes = new Float64Array(objects.length * 4);
  const shift = last.objects.length - objects.length;
  for (let index = 0; index < objects.length; index++) {
    const object = objects[index]!;
    const was = last.objects[index] === object ? index : last.objects[index + shift] === object ? index + shift : -1;
    if (was >= 0) {
      for (let part = 0; part < 4; part++) boxes[index * 4 + part] = last.boxes[was * 4 + part]!;
    } else {
      const { minX, minY, maxX, maxY } = boundsOf(kind, object);
      boxes.set([minX, minY, maxX, maxY], index * 4);
    }
  }
  latestBoxes.set(kind, { objects, boxes });
  return { objects, boxes };
}

/** Objects whose bounds overlap the area, from the bottom up. `accept` is asked only of those partly outside it. */
export function objectsNear<T extends Identified>(
  kind: ObjectKind<T>,
  level: Level,
  { minX, minY, maxX, maxY }: Bounds,
  accept: (object: T) => boolean = () => true,
): T[] {
  const { objects, boxes } = boxesOf(kind, level);
  return (objects as T[]).filter((object, index) => {
    const [left, top, right, bottom] = [
      boxes[index * 4]!,
      boxes[index * 4 + 1]!,
      boxes[index * 4 + 2]!,
      boxes[index * 4 + 3]!,
    ];
    if (left > maxX || right < minX || top > maxY || bottom < minY) return false;
    return (left >= minX && right <= maxX && top >= minY && bottom <= maxY) || accept(object);
  });
}

export interface Hit {
  kind: ObjectKind;
  object: Identified;
}

/** What lies under a point, from the top down. `pixel` is the size of a CSS pixel in cells. */
export function* hitsAt(kinds: ObjectKind[], level: Level, point: Point, pixel: number): Generator<Hit, undefined> {
  const area = growBounds(boundsOfPoints([point]), REACH.point * pixel);
  for (const kind of kinds.toSorted((a, b) => b.height - a.height)) {
    for (const object of objectsNear(kind, level, area).reverse()) {
      const { minX, minY, maxX, maxY } = boundsOf(kind, object);
      const reach = minX === maxX && minY === maxY ? REACH.point : REACH.edge;
      if (distanceTo(kind, object, point) <= reach * pixel) yield { kind, object };
    }
  }
}

function sideCrosses([from, to]: [Point, Point], box: Bounds): boolean {
  if (!boundsOverlap(boundsOfPoints([from, to]), box)) return false;
  const leans = [box.minX, box.maxX].flatMap((x) =>
    [box.minY, box.maxY].map((y) => (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0])),
  );
  return Math.min(...leans) <= 0 && Math.max(...leans) >= 0;
}

/** Ids of what lies in the box or has its outline crossed by it. */
export function idsInBox(kinds: ObjectKind[], level: Level, box: Bounds): string[] {
  return kinds.flatMap((kind) =>
    objectsNear(kind, level, box, (object) => {
      const { points, closed } = outlineOf(kind, object);
      const grown = growBounds(box, kind.margin?.(object) ?? 0);
      return sidesOf(points, closed || points.length === 1).some((side) => sideCrosses(side, grown));
    }).map(({ id }) => id),
  );
}
