import Flatbush from 'flatbush';
import { clamp, hypot } from '../../base/math.ts';
import type { CaveMap, Ring, Region } from '../grid/cave-map.ts';

function distanceToChord(x: number, y: number, ring: Ring, from: number, to: number): number {
  const end = (to * 2) % ring.length;
  const [dx, dy] = [ring[end]! - ring[from * 2]!, ring[end + 1]! - ring[from * 2 + 1]!];
  const [px, py] = [x - ring[from * 2]!, y - ring[from * 2 + 1]!];
  const share = clamp((px * dx + py * dy) / (dx * dx + dy * dy), 0, 1);
  return hypot(px - dx * share, py - dy * share);
}

/** Whether any point but those from `from` to `to` of the ring lies within `reach` of the chord between them. */
type IsCrowded = (from: number, to: number, reach: number) => boolean;

/** Whether a point must stay, given the point before it. */
type Pins = (x: number, y: number, lastX: number, lastY: number) => boolean;

function isPinnedAt(ring: Ring, at: number, pins: Pins): boolean {
  return pins(ring[at]!, ring[at + 1]!, ring.at(at - 2)!, ring.at(at - 1)!);
}

function fromFirstPin(ring: Ring, pins: Pins): Ring {
  const start = Math.max(
    0,
    ring.findIndex((_, at) => at % 2 === 0 && isPinnedAt(ring, at, pins)),
  );
  return ring.map((_, at) => ring[(at + start) % ring.length]!);
}

function simplifyRing(ring: Ring, tolerance: number, isPinned: (point: number) => boolean, isCrowded: IsCrowded): Ring {
  const count = ring.length / 2;
  const kept = new Uint8Array(count + 1);
  for (let point = 0; point < count; point++) if (point === 0 || isPinned(point)) kept[point] = 1;
  // Three points at least, so that a ring never flattens.
  if (kept.reduce((sum, keep) => sum + keep) < 3) kept[Math.floor(count / 3)] = kept[Math.floor((count * 2) / 3)] = 1;
  kept[count] = 1;

  const points: number[] = [];
  for (let from = 0; from < count;) {
    const to = kept.indexOf(1, from + 1);
    let farthest = from;
    let stray = 0;
    for (let point = from + 1; point < to; point++) {
      const distance = distanceToChord(ring[point * 2]!, ring[point * 2 + 1]!, ring, from, to);
      if (distance > stray) [farthest, stray] = [point, distance];
    }
    if (stray > tolerance || (stray > 0 && isCrowded(from, to, stray * 2))) {
      kept[farthest] = 1;
    } else {
      points.push(ring[from * 2]!, ring[from * 2 + 1]!);
      from = to;
    }
  }
  return Float64Array.from(points);
}

/**
 * Douglas and Peucker's method, with one more rule: a short cut is refused when another point of any outline is near it.
 * No point then changes sides, so outlines cannot come to cross, passages stay open and walls stay shut.
 */
export function simplifyRings(rings: Ring[], tolerance: number, pins: Pins): Ring[] {
  if (rings.length === 0) return [];
  const index = new Flatbush(rings.reduce((count, ring) => count + ring.length / 2, 0));
  for (const ring of rings) for (let at = 0; at < ring.length; at += 2) index.add(ring[at]!, ring[at + 1]!);
  index.finish();

  let pointsBefore = 0;
  function simplify(ring: Ring): Ring {
    const count = ring.length / 2;
    const first = pointsBefore;
    pointsBefore += count;
    const isPinned = (point: number): boolean => isPinnedAt(ring, point * 2, pins);
    return simplifyRing(ring, tolerance, isPinned, (from, to, reach) => {
      const [ax, ay, bx, by] = [
        ring[from * 2]!,
        ring[from * 2 + 1]!,
        ring[(to % count) * 2]!,
        ring[(to % count) * 2 + 1]!,
      ];
      const isOwn = (point: number): boolean => (point >= from && point < to) || point === to % count;
      const isNear = (id: number, x: number, y: number): boolean =>
        !isOwn(id - first) && distanceToChord(x, y, ring, from, to) <= reach;
      return (
        index.search(
          Math.min(ax, bx) - reach,
          Math.min(ay, by) - reach,
          Math.max(ax, bx) + reach,
          Math.max(ay, by) + reach,
          isNear,
        ).length > 0
      );
    });
  }
  return rings.map(simplify);
}

/** Points on the level's edge stay. So does the first in each block, so that an edit changes no distant wall. */
export function simplifyRegions({ regions, width, height }: Omit<CaveMap, 'tiles'>, tolerance: number): Region[] {
  const block = (place: number): number => Math.floor(place / BLOCK_CELLS);
  const pins: Pins = (x, y, lastX, lastY) =>
    x % width === 0 || y % height === 0 || block(x) !== block(lastX) || block(y) !== block(lastY);
  const rings = regions.flatMap(({ outline, holes }) => [outline, ...holes]).map((ring) => fromFirstPin(ring, pins));
  const simple = simplifyRings(rings, tolerance, pins).values();
  const next = (): Ring => simple.next().value!;
  return regions.map(({ holes }) => ({ outline: next(), holes: holes.map(next) }));
}

export const BLOCK_CELLS = 16;
