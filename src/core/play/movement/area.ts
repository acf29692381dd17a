import Flatbush from 'flatbush';
import { growBounds, type Bounds } from '../../base/bounds.ts';
import { clamp, lerp } from '../../base/math.ts';
import type { Ring } from '../../terrain/grid/cave-map.ts';
import type { Size } from '../../terrain/grid/chunks.ts';
import { STEEPEST } from './rules.ts';

/** A part of a level, such as its walls or its water. */
export interface Area {
  has(x: number, y: number): boolean;
  /** Whether a box reaches into it from outside. A box that lies wholly in it may not count. */
  stops(box: Bounds): boolean;
  /** The least y in a box at which something of the box's width could stand on it, or else Infinity. */
  highestTop(box: Bounds): number;
}

/** x0, y0, x1, y1 for each side of some rings, and an index of them. */
export interface Sides {
  ends: Float64Array;
  index: ArrayBufferLike | undefined;
}

export function sidesOf(rings: readonly Ring[]): Sides {
  const ends = new Float64Array(2 * rings.reduce((total, { length }) => total + length, 0));
  if (ends.length === 0) return { ends, index: undefined };
  const index = new Flatbush(ends.length / 4);
  for (const ring of rings) {
    for (let at = 0; at < ring.length; at += 2) {
      const [ax, ay, bx, by] = [ring.at(at - 2)!, ring.at(at - 1)!, ring[at]!, ring[at + 1]!];
      const side = index.add(Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by));
      ends.set([ax, ay, bx, by], 4 * side);
    }
  }
  index.finish();
  return { ends, index: index.data };
}

/** The cells that `includes` takes, by their place in the grid. `beyond` is whether it has all outside the level too. */
export function cellArea({ width, height }: Size, includes: (cell: number) => boolean, beyond = false): Area {
  const has = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height ? includes(Math.floor(y) * width + Math.floor(x)) : beyond;
  return {
    has,
    stops({ minX, minY, maxX, maxY }) {
      for (let y = Math.floor(minY); y < maxY; y++) {
        for (let x = Math.floor(minX); x < maxX; x++) if (has(x, y)) return true;
      }
      return false;
    },
    highestTop({ minX, minY, maxX, maxY }) {
      for (let y = Math.ceil(minY); y <= maxY; y++) {
        for (let x = Math.floor(minX); x < maxX; x++) if (has(x, y) && !has(x, y - 1)) return y;
      }
      return Infinity;
    },
  };
}

/** Cells. */
const VICINITY = 0.6;

/** What lies inside some rings, whose outlines run clockwise and whose holes run the other way. */
export function ringArea({ ends, index: data }: Sides): Area {
  const index = data && Flatbush.from(data);
  const sidesIn = ({ minX, minY, maxX, maxY }: Bounds): number[] => index?.search(minX, minY, maxX, maxY) ?? [];
  // One step asks about many boxes that are nearly the same, so the sides around the last are kept.
  let vicinity: Bounds = { minX: 0, minY: 0, maxX: -1, maxY: -1 };
  let nearby: number[] = [];
  /** Twice the area of the triangle from a side to a point. Its sign tells which hand the point is on. */
  const turn = (side: number, x: number, y: number): number => {
    const [ax, ay] = [ends[4 * side]!, ends[4 * side + 1]!];
    return (ends[4 * side + 2]! - ax) * (y - ay) - (ends[4 * side + 3]! - ay) * (x - ax);
  };
  return {
    has(x, y) {
      let winding = 0;
      for (const side of sidesIn({ minX: -Infinity, minY: y, maxX: x, maxY: y })) {
        const [startsAbove, endsAbove] = [ends[4 * side + 1]! <= y, ends[4 * side + 3]! <= y];
        if (startsAbove !== endsAbove && turn(side, x, y) < 0 === startsAbove) winding += startsAbove ? -1 : 1;
      }
      return winding !== 0;
    },
    stops(box) {
      const { minX, minY, maxX, maxY } = box;
      if (!(minX >= vicinity.minX && minY >= vicinity.minY && maxX <= vicinity.maxX && maxY <= vicinity.maxY)) {
        vicinity = growBounds(box, VICINITY);
        nearby = sidesIn(vicinity);
      }
      for (const side of nearby) {
        const [ax, ay, bx, by] = [ends[4 * side]!, ends[4 * side + 1]!, ends[4 * side + 2]!, ends[4 * side + 3]!];
        if (
          (ax < minX && bx < minX) ||
          (ax > maxX && bx > maxX) ||
          (ay < minY && by < minY) ||
          (ay > maxY && by > maxY)
        )
          continue;
        if (turn(side, minX, minY) * turn(side, maxX, maxY) < 0 || turn(side, minX, maxY) * turn(side, maxX, minY) < 0)
          return true;
      }
      return false;
    },
    highestTop(box) {
      let highest = Infinity;
      for (const side of sidesIn(box)) {
        const [ax, ay, bx, by] = [ends[4 * side]!, ends[4 * side + 1]!, ends[4 * side + 2]!, ends[4 * side + 3]!];
        if (bx <= ax || Math.abs(by - ay) > STEEPEST * (bx - ax)) continue;
        const y = lerp(ay, by, clamp(((ay < by ? box.minX : box.maxX) - ax) / (bx - ax), 0, 1));
        if (y >= box.minY && y <= box.maxY) highest = Math.min(highest, y);
      }
      return highest;
    },
  };
}
