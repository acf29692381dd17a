import { InputError } from '../../base/errors.ts';
import { TOWER_COLORS } from './colors.ts';
import type { Tower } from './tower.ts';

export const FLOOR_TILES = { outside: 0, wall: 1, floor: 2, core: 3 } as const;

/** In the order of FLOOR_TILES. */
export const FLOOR_KINDS: { name: string; color: string; solid: boolean }[] = [
  { name: 'outside', color: '#000000', solid: false },
  { name: 'wall', color: TOWER_COLORS.shadedWall, solid: true },
  { name: 'floor', color: TOWER_COLORS.roof, solid: false },
  { name: 'core', color: TOWER_COLORS.core, solid: true },
];

export interface FloorMap {
  width: number;
  height: number;
  /** Row-major values of FLOOR_TILES. */
  tiles: Uint8Array;
}

/** A lookup of the floor at which a square's tube ends: 0 off the grid. */
export function tubeTops({ grid, tiers }: Tower): (column: number, row: number) => number {
  const tops = Array.from({ length: grid.rows }, (): number[] => []);
  for (const { topFloor, squares } of tiers) for (const [column, row] of squares) tops[row]![column] = topFloor;
  return (column, row) => tops[row]?.[column] ?? 0;
}

/** One floor, counted from 1. A tile is wall if it touches the outside, even at a corner, so no wall leaks. */
export function towerFloor(tower: Tower, floor: number): FloorMap {
  const { width, depth, floors, squareSize, core } = tower;
  if (!Number.isInteger(floor) || floor < 1 || floor > floors) {
    throw new InputError(`floor must be a whole number from 1 to ${floors}, not ${floor}.`);
  }
  const topOf = tubeTops(tower);
  const inside = (x: number, y: number): boolean =>
    topOf(Math.floor(x / squareSize), Math.floor(y / squareSize)) >= floor;
  const tiles = new Uint8Array(width * depth);
  for (let y = 0; y < depth; y++) {
    for (let x = 0; x < width; x++) {
      if (!inside(x, y)) continue;
      const enclosed = inside(x - 1, y - 1) && inside(x + 1, y - 1) && inside(x - 1, y + 1) && inside(x + 1, y + 1);
      tiles[y * width + x] = enclosed ? FLOOR_TILES.floor : FLOOR_TILES.wall;
    }
  }
  for (let y = core.y; y < core.y + core.depth; y++) {
    tiles.fill(FLOOR_TILES.core, y * width + core.x, y * width + core.x + core.width);
  }
  return { width, height: depth, tiles };
}
