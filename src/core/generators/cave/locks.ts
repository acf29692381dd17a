import type { TileGrid } from '../../terrain/grid/cave-map.ts';
import { cellAt, endOfRun, withShut } from './cells.ts';
import type { Station } from './quarry.ts';

export interface Lock {
  /** A row or column of cells from wall to wall. */
  door: number[];
  /** From one of those cells to the next. */
  stride: number;
  key: number;
}

/** Cells. */
const WIDEST_DOOR = 8;
/** Each try floods the cave. */
const TRIES_A_PASSAGE = 8;

function stridesAround({ width }: TileGrid): number[] {
  return [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1];
}

/** The open cells that join one, the nearest first. Corners count, since between smooth walls they may let one by. */
function reachFrom(grid: TileGrid, start: number): number[] {
  const [seen, strides] = [grid.tiles.slice(), stridesAround(grid)];
  const reached = [start];
  seen[start] = 1;
  for (const cell of reached) {
    for (const stride of strides) {
      if (seen[cell + stride] !== 0) continue;
      seen[cell + stride] = 1;
      reached.push(cell + stride);
    }
  }
  return reached;
}

/** Where a door could stand across a passage, the narrowest first. */
function doorways(grid: TileGrid, stations: Station[]): Omit<Lock, 'key'>[] {
  const cells = new Set(stations.map(({ at }) => cellAt(grid, at)).filter((cell) => grid.tiles[cell] === 0));
  return [grid.width, 1]
    .flatMap((stride) =>
      Array.from(new Set([...cells].map((cell) => endOfRun(grid, cell, -stride))), (first) => {
        const length = (endOfRun(grid, first, stride) - first) / stride + 1;
        return { stride, door: Array.from({ length }, (_, index) => first + index * stride) };
      }),
    )
    .filter(({ door }) => door.length <= WIDEST_DOOR)
    .sort((a, b) => a.door.length - b.door.length)
    .slice(0, TRIES_A_PASSAGE);
}

/**
 * A door across each of the passages, in their order from the start, that shuts the exit off. Its key lies in the part
 * of the cave that the door before it opens: in the farthest of the `spots` there, if there is one. A passage with no
 * place for such a door gets none.
 */
export function placeLocks(grid: TileGrid, start: number, exit: number, gates: Station[][], spots: number[]): Lock[] {
  const locks: Lock[] = [];
  const free = new Set(spots).difference(new Set([start]));
  const isRoomy = (cell: number): boolean => stridesAround(grid).every((stride) => grid.tiles[cell + stride] === 0);
  let behind = [start];
  for (const stations of gates) {
    for (const { door, stride } of doorways(grid, stations)) {
      const shut = withShut(grid, door);
      const reached = reachFrom(shut, start);
      if (reached.includes(exit) || door.includes(exit)) continue;
      const { tiles: earlier } = withShut(grid, behind);
      if (door.some((cell) => earlier[cell] !== 0)) continue;
      const opened = reached.filter((cell) => earlier[cell] === 0);
      const key = opened.findLast((cell) => free.has(cell)) ?? opened.findLast(isRoomy);
      if (key === undefined) continue;
      locks.push({ door, stride, key });
      behind = [...reached, ...door];
      break;
    }
  }
  return locks;
}
