import type { Bounds } from '../../base/bounds.ts';
import { InputError } from '../../base/errors.ts';
import { createId } from '../../project/create.ts';
import { LIMITS } from '../../project/schema/limits.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { HandTile } from '../../project/schema/tileset.ts';
import type { Face } from './hand-tile-stamps.ts';

/** What a cell is to hold, from the bottom up. With no faces, the rules have it back. */
export interface CellPaint {
  x: number;
  y: number;
  faces: readonly Face[];
}

type Place = Pick<HandTile, 'layer' | 'x' | 'y'>;

export const NO_HAND_TILES: HandTile[] = [];

/** By layer, row and column: work in two parts of a level then changes two parts of the file, which git can merge. */
function byPlace(a: Place, b: Place): number {
  return a.layer === b.layer ? a.y - b.y || a.x - b.x : a.layer < b.layer ? -1 : 1;
}

const ordered = new WeakMap<readonly HandTile[], HandTile[]>();

/** Those of one cell stay in their order. A list that was written by hand may be in any. */
export function inStoredOrder(tiles: readonly HandTile[]): HandTile[] {
  return ordered.getOrInsertComputed(tiles, () => knownOrdered(tiles.toSorted(byPlace)));
}

function knownOrdered(tiles: HandTile[]): HandTile[] {
  ordered.set(tiles, tiles);
  return tiles;
}

/** Where the tiles of a cell start and end in an ordered list. */
function spanOf(tiles: readonly HandTile[], place: Place): [start: number, end: number] {
  let [start, end] = [0, tiles.length];
  while (start < end) {
    const middle = (start + end) >> 1;
    if (byPlace(tiles[middle]!, place) < 0) start = middle + 1;
    else end = middle;
  }
  while (end < tiles.length && byPlace(tiles[end]!, place) === 0) end++;
  return [start, end];
}

export function handTilesAt({ handTiles = NO_HAND_TILES }: Level, place: Place): HandTile[] {
  const tiles = inStoredOrder(handTiles);
  return tiles.slice(...spanOf(tiles, place));
}

export function withHandTiles(level: Level, tiles: HandTile[]): Level {
  return { ...level, handTiles: tiles.length > 0 ? tiles : undefined };
}

export function checkHandTileCount(count: number): void {
  if (count <= LIMITS.handTiles) return;
  throw new InputError(`A project holds at most ${LIMITS.handTiles.toLocaleString('en')} hand tiles.`);
}

export function isInside({ width, height }: Level, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/**
 * Replaces the hand tiles of some cells of one layer; of two paints for a cell, the later counts. A tile takes the id of
 * the one it replaces, so painting the same again changes nothing in the file.
 */
export function paintCells(level: Level, layer: string, paints: readonly CellPaint[]): Level {
  const before = inStoredOrder(level.handTiles ?? NO_HAND_TILES);
  const cells = paints.filter(({ x, y }) => isInside(level, x, y)).sort((a, b) => a.y - b.y || a.x - b.x);
  const after: HandTile[] = [];
  let kept = 0;
  const keepUpTo = (end: number): void => {
    while (kept < end) after.push(before[kept++]!);
  };
  cells.forEach(({ x, y, faces }, at) => {
    if (cells[at + 1]?.x === x && cells[at + 1]!.y === y) return;
    const [start, end] = spanOf(before, { layer, x, y });
    keepUpTo(start);
    for (const [depth, face] of faces.entries())
      after.push({ id: start + depth < end ? before[start + depth]!.id : createId(), layer, x, y, ...face });
    kept = end;
  });
  keepUpTo(before.length);
  return withHandTiles(level, knownOrdered(after));
}

/** The cells of an area that lie in the level. */
export function cellsWithin(level: Level, { minX, minY, maxX, maxY }: Bounds): Point[] {
  const [left, top] = [Math.max(minX, 0), Math.max(minY, 0)];
  const [width, height] = [Math.min(maxX, level.width) - left, Math.min(maxY, level.height) - top];
  const length = Math.max(0, width) * Math.max(0, height);
  checkHandTileCount(length);
  return Array.from({ length }, (_, at) => [left + (at % width), top + Math.floor(at / width)]);
}

/** The cells that a fill reaches: those joined to `start`, side by side, that are of its kind. */
export function floodedCells(level: Level, start: Point, kindAt: (x: number, y: number) => string): Point[] {
  if (!isInside(level, ...start)) return [];
  const kind = kindAt(...start);
  const isSeen = new Uint8Array(level.width * level.height);
  const cells: Point[] = [];
  const reach = (x: number, y: number): void => {
    if (!isInside(level, x, y) || isSeen[y * level.width + x]) return;
    isSeen[y * level.width + x] = 1;
    if (kindAt(x, y) === kind) checkHandTileCount(cells.push([x, y]));
  };
  reach(...start);
  for (const [x, y] of cells) {
    reach(x - 1, y);
    reach(x + 1, y);
    reach(x, y - 1);
    reach(x, y + 1);
  }
  return cells;
}
