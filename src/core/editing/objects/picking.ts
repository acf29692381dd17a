import { boundsOfPoints, boundsOverlap, growBounds, type Bounds } from '../../base/bounds.ts';
import { PlaceIndex } from '../../base/place-index.ts';
import { sameValue } from '../../base/same-value.ts';
import type { Identified } from '../../project/collections.ts';
import { roundStored } from '../../project/create.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Point } from '../../project/schema/shape.ts';
import { areaOf, boundsOf, distanceTo, outlineOf, type ObjectKind } from './object-kind.ts';
import { leanOf, sidesOf } from './points.ts';

/** In CSS pixels: how near a click must come to an edge, and to a thing with no size. */
const REACH = { edge: 4, point: 12 };

const latestIndexes = new WeakMap<ObjectKind, { index: PlaceIndex<Identified>; sizedBy?: unknown[] }>();

/** Objects whose bounds overlap the area, from the bottom up. */
export function objectsNear<T extends Identified>(kind: ObjectKind<T>, level: Level, area: Bounds): T[] {
  const objects = kind.objects(level);
  const [latest, sizedBy] = [latestIndexes.get(kind), kind.sizedBy?.()];
  const index =
    latest && sameValue(latest.sizedBy, sizedBy)
      ? latest.index.after(objects)
      : new PlaceIndex<Identified>(objects, (each) => boundsOf(kind, each));
  latestIndexes.set(kind, { index, sizedBy });
  return index.search(area) as T[];
}

export interface Hit {
  kind: ObjectKind;
  object: Identified;
  /** In square cells. */
  area: number;
  /** How many other hits lie on top of it. */
  depth: number;
}

/**
 * What lies under a point, the smallest first, since a large thing can be clicked elsewhere. Among points the nearest
 * is first, and among other equals the top one. `pixel` is the size of a CSS pixel in cells.
 */
export function hitsAt(kinds: ObjectKind[], level: Level, point: Point, pixel: number): Hit[] {
  const around = growBounds(boundsOfPoints([point]), REACH.point * pixel);
  const hits: (Hit & { miss: number })[] = [];
  for (const kind of kinds.toSorted((a, b) => b.height - a.height)) {
    for (const object of objectsNear(kind, level, around).reverse()) {
      const { minX, minY, maxX, maxY } = boundsOf(kind, object);
      const [isPoint, distance] = [minX === maxX && minY === maxY, distanceTo(kind, object, point)];
      if (distance > (isPoint ? REACH.point : REACH.edge) * pixel) continue;
      const area = roundStored(areaOf(kind, object));
      hits.push({ kind, object, area, depth: hits.length, miss: isPoint ? distance : 0 });
    }
  }
  return hits.sort((a, b) => a.area - b.area || a.miss - b.miss);
}

function sideCrosses(side: [Point, Point], box: Bounds): boolean {
  if (!boundsOverlap(boundsOfPoints(side), box)) return false;
  const leans = [box.minX, box.maxX].flatMap((x) => [box.minY, box.maxY].map((y) => leanOf(side, [x, y])));
  return Math.min(...leans) <= 0 && Math.max(...leans) >= 0;
}

function touches(kind: ObjectKind, object: Identified, box: Bounds): boolean {
  const { minX, minY, maxX, maxY } = boundsOf(kind, object);
  if (minX >= box.minX && maxX <= box.maxX && minY >= box.minY && maxY <= box.maxY) return true;
  const { points, closed } = outlineOf(kind, object);
  const grown = growBounds(box, kind.margin?.(object) ?? 0);
  return sidesOf(points, closed || points.length === 1).some((side) => sideCrosses(side, grown));
}

/** Ids of what lies in the box or has its outline crossed by it. */
export function idsInBox(kinds: ObjectKind[], level: Level, box: Bounds): string[] {
  return kinds.flatMap((kind) =>
    objectsNear(kind, level, box)
      .filter((object) => touches(kind, object, box))
      .map(({ id }) => id),
  );
}
