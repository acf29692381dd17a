import Flatbush from 'flatbush';
import type { Bounds } from '../../base/bounds.ts';
import { DEFAULT_TOLERANCE } from '../../project/schema/export-limits.ts';
import type { Project } from '../../project/schema/project.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import type { TileGrid } from '../../terrain/grid/cave-map.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import { simplifyRegions } from '../../terrain/outlines/simplify.ts';

/** A level's rock as it is exported. It is plain data, so a worker can make it. */
export interface Rock {
  grid: TileGrid;
  /** In the smooth style: x0, y0, x1, y1 for each side of the simplified outlines, and an index of them. */
  outlines?: { sides: Float64Array; index: ArrayBufferLike };
}

export interface Collision {
  /** Whether a box meets a wall. A box that lies wholly in rock may not. */
  blocks(box: Bounds): boolean;
  isOpen(x: number, y: number): boolean;
}

export function rockOf(cave: Cave, project: Pick<Project, 'style' | 'export'>): Rock {
  const grid = cave.tilesIn(wholeLevel(cave));
  if (project.style === 'tiles') return { grid };
  const regions = simplifyRegions(cave.toMap(), project.export?.tolerance ?? DEFAULT_TOLERANCE);
  const rings = regions.flatMap(({ outline, holes }) => [outline, ...holes]);
  // With no outline, every tile is rock or as good as.
  if (rings.length === 0) return { grid };
  const sides = new Float64Array(2 * rings.reduce((total, { length }) => total + length, 0));
  const index = new Flatbush(sides.length / 4);
  for (const ring of rings) {
    for (let at = 0; at < ring.length; at += 2) {
      const [ax, ay, bx, by] = [ring.at(at - 2)!, ring.at(at - 1)!, ring[at]!, ring[at + 1]!];
      const side = index.add(Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by));
      sides.set([ax, ay, bx, by], 4 * side);
    }
  }
  index.finish();
  return { grid, outlines: { sides, index: index.data } };
}

function tileCollision({ width, height, tiles }: TileGrid): Collision {
  const isOpen = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && tiles[Math.floor(y) * width + Math.floor(x)] === 0;
  return {
    isOpen,
    blocks({ minX, minY, maxX, maxY }) {
      for (let y = Math.floor(minY); y < maxY; y++) {
        for (let x = Math.floor(minX); x < maxX; x++) if (!isOpen(x, y)) return true;
      }
      return false;
    },
  };
}

function outlineCollision(sides: Float64Array, index: Flatbush): Collision {
  /** Twice the area of the triangle from a side to a point. Its sign tells which hand the point is on. */
  const turn = (side: number, x: number, y: number): number => {
    const [ax, ay] = [sides[4 * side]!, sides[4 * side + 1]!];
    return (sides[4 * side + 2]! - ax) * (y - ay) - (sides[4 * side + 3]! - ay) * (x - ax);
  };
  return {
    isOpen(x, y) {
      const passesOnTheLeft = (side: number): boolean => {
        const [startsAbove, endsAbove] = [sides[4 * side + 1]! <= y, sides[4 * side + 3]! <= y];
        return startsAbove !== endsAbove && turn(side, x, y) < 0 === startsAbove;
      };
      return index.search(-Infinity, y, x, y, passesOnTheLeft).length % 2 === 1;
    },
    blocks({ minX, minY, maxX, maxY }) {
      const partsCorners = (side: number): boolean =>
        turn(side, minX, minY) * turn(side, maxX, maxY) < 0 || turn(side, minX, maxY) * turn(side, maxX, minY) < 0;
      return index.search(minX, minY, maxX, maxY, partsCorners).length > 0;
    },
  };
}

export function collisionOf({ grid, outlines }: Rock): Collision {
  return outlines ? outlineCollision(outlines.sides, Flatbush.from(outlines.index)) : tileCollision(grid);
}
