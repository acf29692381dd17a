import type { Point } from '../../project/schema/shape.ts';
// A ball that rolls over the line between two polygons catches on their corners. So each long, level floor is taken out
// of the rock as one thin slab, and the lines between the other polygons end beneath it.
import type { Region, Ring } from '../../terrain/grid/cave-map.ts';

/** In cells. The slab's underside is shorter than its top, to stay within rock that slants away. */
const DEPTH = 1 / 8;
const INSET = 1 / 2;
const SHORTEST = 3;

/** Open ground lies to the right of its rings, so a floor runs from right to left. */
function lowerFloors(ring: Ring, isRock: (x: number, y: number) => boolean, slabs: Ring[]): Ring {
  const points = Array.from({ length: ring.length / 2 }, (_, at): Point => [ring[at * 2]!, ring[at * 2 + 1]!]);
  const pointAt = (at: number): Point => points[(at + points.length) % points.length]!;
  const isFloor = (side: number): boolean =>
    pointAt(side)[1] === pointAt(side + 1)[1] && pointAt(side)[0] > pointAt(side + 1)[0];
  const dropped = new Set<Point>();
  const undersides = new Map<Point, number[]>();
  for (const [first, start] of points.entries()) {
    if (!isFloor(first) || isFloor(first - 1)) continue;
    let last = first + 1;
    while (isFloor(last)) last++;
    const [[right, y], [left]] = [start, pointAt(last)];
    let x = left + INSET;
    while (x < right - INSET && isRock(x, y + INSET)) x++;
    if (right - left < SHORTEST || x < right - INSET) continue;
    const underside = [right - INSET, y + DEPTH, left + INSET, y + DEPTH];
    for (let at = first + 1; at < last; at++) dropped.add(pointAt(at));
    undersides.set(start, underside);
    slabs.push(Float64Array.of(left, y, right, y, ...underside));
  }
  return Float64Array.from(
    points.flatMap((point) => (dropped.has(point) ? [] : [...point, ...(undersides.get(point) ?? [])])),
  );
}

/** The open regions with their level floors lowered, and the slabs that fill them up again. */
export function withSlabs(
  regions: readonly Region[],
  isRock: (x: number, y: number) => boolean,
): { regions: Region[]; slabs: Ring[] } {
  const slabs: Ring[] = [];
  const lowered = (ring: Ring): Ring => lowerFloors(ring, isRock, slabs);
  return {
    regions: regions.map(({ outline, holes }) => ({ outline: lowered(outline), holes: holes.map(lowered) })),
    slabs,
  };
}
