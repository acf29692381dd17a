import type { CaveMap, Region, Ring } from '../../terrain/grid/cave-map.ts';
import { BLOCK_CELLS } from '../../terrain/outlines/simplify.ts';
import { sweepBlock, TICKS_A_CELL, type Edge } from './sweep-block.ts';

/** Cuts the side from a to b where it crosses the lines between blocks. Lengths are in TICKS_A_CELL. */
function cutSide(ax: number, ay: number, bx: number, by: number, side: number): Edge[] {
  const shares = [0, 1];
  for (const [from, to] of [
    [ax, bx],
    [ay, by],
  ] as const) {
    for (let line = (Math.floor(Math.min(from, to) / side) + 1) * side; line < Math.max(from, to); line += side) {
      shares.push((line - from) / (to - from));
    }
  }
  const points = shares
    .sort((a, b) => a - b)
    .map((share) => [Math.round(ax + (bx - ax) * share), Math.round(ay + (by - ay) * share)] as const);
  return points.slice(1).flatMap(([x, y], index) => {
    const [lastX, lastY] = points[index]!;
    // An upright side bounds no slab of the sweep.
    if (x === lastX) return [];
    return x > lastX
      ? { left: lastX, leftY: lastY, right: x, rightY: y }
      : { left: x, leftY: y, right: lastX, rightY: lastY };
  });
}

function flip(set: Set<number>, x: number): void {
  if (!set.delete(x)) set.add(x);
}

/**
 * All the rock of a level as simple polygons without holes, each within one square block BLOCK_CELLS a side, by block
 * in row order. Blocks keep polygons small for physics engines, and keep an edit from changing distant ones.
 */
export function rockPolygons(map: Omit<CaveMap, 'tiles'>): Ring[][][] {
  return polygonsByBlock(map, 'outside');
}

/** One region, cut as rock is. It costs only the blocks around it. */
export function regionPolygons({ outline, holes }: Region): Ring[] {
  const span = (axis: number): [start: number, length: number] => {
    const values = outline.filter((_, at) => at % 2 === axis).sort();
    const start = Math.floor(values[0]! / BLOCK_CELLS) * BLOCK_CELLS;
    return [start, Math.ceil(values.at(-1)!) - start];
  };
  const [[left, width], [top, height]] = [span(0), span(1)];
  const moved = (sign: number) => (ring: Ring) => ring.map((value, at) => value + sign * (at % 2 === 0 ? left : top));
  const regions = [{ outline: moved(-1)(outline), holes: holes.map(moved(-1)) }];
  return polygonsByBlock({ regions, width, height }, 'inside')
    .flatMap((row) => joinRectangles(row.flat()))
    .map(moved(1));
}

function polygonsByBlock({ regions, width, height }: Omit<CaveMap, 'tiles'>, kept: 'inside' | 'outside'): Ring[][][] {
  const side = BLOCK_CELLS * TICKS_A_CELL;
  const [columns, rows] = [Math.ceil(width / BLOCK_CELLS), Math.ceil(height / BLOCK_CELLS)];
  const edges = Array.from({ length: columns * rows }, (): Edge[] => []);
  for (const ring of regions.flatMap(({ outline, holes }) => [outline, ...holes])) {
    const snapped = (at: number): number => Math.round(ring[at % ring.length]! * TICKS_A_CELL);
    for (let at = 0; at < ring.length; at += 2) {
      for (const edge of cutSide(snapped(at), snapped(at + 1), snapped(at + 2), snapped(at + 3), side)) {
        const row = Math.min(rows - 1, Math.floor(Math.min(edge.leftY, edge.rightY) / side));
        edges[row * columns + Math.floor(edge.left / side)]!.push(edge);
      }
    }
  }

  // For each column of blocks, the places where rock starts and stops along the top of the next block.
  const rockAbove = Array.from(
    { length: columns },
    (_, column) =>
      new Set(kept === 'inside' ? [] : [column * side, Math.min((column + 1) * side, width * TICKS_A_CELL)]),
  );
  const along = (ends: Set<number>, y: number): Edge[] =>
    [...ends]
      .sort((a, b) => a - b)
      .flatMap((left, index, sorted) =>
        index % 2 === 0 ? { left, leftY: y, right: sorted[index + 1]!, rightY: y } : [],
      );

  return Array.from({ length: rows }, (_, row) =>
    rockAbove.map((ends, column) => {
      const inside = edges[row * columns + column]!;
      const top = along(ends, row * side);
      for (const { left, right } of inside) {
        flip(ends, left);
        flip(ends, right);
      }
      return sweepBlock([...top, ...inside, ...along(ends, Math.min((row + 1) * side, height * TICKS_A_CELL))]);
    }),
  );
}

/** Corners run clockwise from the top left. */
function isRectangle(ring: Ring): boolean {
  return ring.length === 8 && ring[1] === ring[3] && ring[2] === ring[4] && ring[5] === ring[7] && ring[6] === ring[0];
}

/** Makes one polygon of each run of solid blocks in a row, so that a vast level with little in it has few. */
export function joinRectangles(row: readonly Ring[]): Ring[] {
  const joined: Ring[] = [];
  for (const ring of row) {
    const last = joined.at(-1);
    const meets =
      last &&
      isRectangle(last) &&
      isRectangle(ring) &&
      last[2] === ring[0] &&
      last[1] === ring[1] &&
      last[7] === ring[7];
    joined.push(meets ? ring.with(0, joined.pop()![0]!).with(6, last[0]!) : ring);
  }
  return joined;
}
