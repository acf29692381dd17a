import type { Point } from '../../project/schema/shape.ts';
import type { Ring } from '../../terrain/grid/cave-map.ts';
import { gap } from '../objects/points.ts';

function pointsOf(ring: Ring): Point[] {
  return Array.from({ length: ring.length / 2 }, (_, at): Point => [ring[2 * at]!, ring[2 * at + 1]!]);
}

/**
 * One polygon for an outline and its holes, which run the other way round. It goes to each hole and back along one
 * line, which fills nothing and empties nothing.
 */
export function polygonOf(rings: Ring[]): Point[] {
  const [outline = [], ...holes] = rings.map(pointsOf);
  return holes.reduce((polygon, hole) => {
    const door = hole[0]!;
    const gaps = polygon.map((point) => gap(point, door));
    const nearest = gaps.reduce((best, each, at) => (each < gaps[best]! ? at : best), 0);
    return [...polygon.slice(0, nearest + 1), ...hole, door, ...polygon.slice(nearest)];
  }, outline);
}
