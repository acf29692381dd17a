import type { Bounds } from '../../base/bounds.ts';
import { clamp, hypot } from '../../base/math.ts';
import { WALL_REACH, type Wall } from './wall-lines.ts';

const BUCKET = 2;
/** Cells within which a point counts as on a wall. */
const TOUCHING = 1e-7;
/** Walls no more than this much farther than the nearest also turn a point's normal, which smooths the ridge between them. */
const BLEND = 0.25;

/** A point of the floor plan, and how it lies to the nearest wall. */
export interface Spot {
  x: number;
  y: number;
  /** Cells to the wall, on either side of it, up to `WALL_REACH`. */
  depth: number;
  /** Away from the wall, and on it toward open ground. Shorter than 1 between walls. */
  awayX: number;
  awayY: number;
  /** The nearest point of a wall. */
  footX: number;
  footY: number;
}

/** Measures from points in a box to the walls. Two boxes give the same answer where they meet. */
export class WallFinder {
  private readonly box: Bounds;
  private readonly columns: number;
  private readonly buckets: Wall[][];

  constructor(box: Bounds, walls: readonly Wall[]) {
    this.box = box;
    this.columns = Math.floor((box.maxX - box.minX) / BUCKET) + 1;
    const rows = Math.floor((box.maxY - box.minY) / BUCKET) + 1;
    this.buckets = Array.from({ length: this.columns * rows }, () => []);
    for (const wall of walls) {
      const left = Math.max(0, Math.floor((wall.minX - WALL_REACH - box.minX) / BUCKET));
      const top = Math.max(0, Math.floor((wall.minY - WALL_REACH - box.minY) / BUCKET));
      const right = Math.min(this.columns - 1, (wall.maxX + WALL_REACH - box.minX) / BUCKET);
      const bottom = Math.min(rows - 1, (wall.maxY + WALL_REACH - box.minY) / BUCKET);
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) this.buckets[row * this.columns + column]!.push(wall);
      }
    }
  }

  depthAt(x: number, y: number): number {
    let least = WALL_REACH * WALL_REACH;
    for (const wall of this.bucketAt(x, y)) {
      const share = shareAlong(wall, x, y);
      const dx = x - wall.x - (wall.endX - wall.x) * share;
      const dy = y - wall.y - (wall.endY - wall.y) * share;
      if (dx * dx + dy * dy < least) least = dx * dx + dy * dy;
    }
    return Math.sqrt(least);
  }

  spotAt(x: number, y: number, depth = this.depthAt(x, y)): Spot {
    const isOnWall = depth < TOUCHING;
    const spot = { x, y, depth: isOnWall ? 0 : depth, awayX: 0, awayY: 0, footX: x, footY: y };
    const limit = Math.min(WALL_REACH, isOnWall ? TOUCHING : depth + Math.min(BLEND, depth));
    let total = 0;
    for (const wall of depth < WALL_REACH ? this.bucketAt(x, y) : []) {
      if (x < wall.minX - limit || x > wall.maxX + limit || y < wall.minY - limit || y > wall.maxY + limit) continue;
      const share = shareAlong(wall, x, y);
      const dx = x - wall.x - (wall.endX - wall.x) * share;
      const dy = y - wall.y - (wall.endY - wall.y) * share;
      const distance = hypot(dx, dy);
      if (distance >= limit) continue;
      if (isOnWall) {
        // The longer wall has the say, so that a straight one stays flat right up to its corner.
        spot.awayX += wall.y - wall.endY;
        spot.awayY += wall.endX - wall.x;
        total = hypot(spot.awayX, spot.awayY);
        continue;
      }
      if (distance === depth) {
        spot.footX = x - dx;
        spot.footY = y - dy;
      }
      const weight = (limit - distance) * (limit - distance);
      spot.awayX += (weight * dx) / distance;
      spot.awayY += (weight * dy) / distance;
      total += weight;
    }
    spot.awayX /= total || 1;
    spot.awayY /= total || 1;
    return spot;
  }

  private bucketAt(x: number, y: number): Wall[] {
    const { minX, minY } = this.box;
    return this.buckets[Math.floor((y - minY) / BUCKET) * this.columns + Math.floor((x - minX) / BUCKET)]!;
  }
}

function shareAlong({ x: fromX, y: fromY, endX, endY }: Wall, x: number, y: number): number {
  const dx = endX - fromX;
  const dy = endY - fromY;
  return clamp(((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy), 0, 1);
}
