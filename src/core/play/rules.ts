// What markers mean to a player. Play and the checks both follow these.
import type { TileGrid } from '../cave/cave-map.ts';
import type { Size } from '../cave/chunks.ts';
import type { Marker } from '../project/marker-schema.ts';
import { fieldValuesOf } from '../project/marker-types.ts';
import type { Level, Project } from '../project/schema.ts';
import type { Bounds } from '../shapes/bounds.ts';
import { isRectangle } from '../structure/marker-kind.ts';
import { playerOf } from './player.ts';

export type Rules = Pick<Project, 'style' | 'player' | 'markerTypes'>;

/** Cells of passage that a door with no size will bar. */
const WIDEST_DOORWAY = 8;

export function bodyOf(rules: Rules, { view }: Pick<Level, 'view'>): Size {
  const { width, height } = playerOf(rules);
  return { width, height: view === 'side' ? height : width };
}

export function boxAround(x: number, y: number, { width, height }: Size): Bounds {
  return { minX: x - width / 2, minY: y - height / 2, maxX: x + width / 2, maxY: y + height / 2 };
}

/** Where the player picks a marker up or sets it off. A point counts as one cell. */
export function touchBox(marker: Marker): Bounds {
  return boxAround(marker.x, marker.y, isRectangle(marker) ? marker : { width: 1, height: 1 });
}

function targetOf(rules: Rules, marker: Marker, type: string, field: string): string | undefined {
  const target = marker.type === type && fieldValuesOf(rules, marker)[field];
  return typeof target === 'string' && target !== '' ? target : undefined;
}

/** The id of the marker that opens a door. */
export function keyOf(rules: Rules, marker: Marker): string | undefined {
  return targetOf(rules, marker, 'door', 'key');
}

/** The id of the level that an exit leads to. */
export function destinationOf(rules: Rules, marker: Marker): string | undefined {
  return targetOf(rules, marker, 'exit', 'level');
}

/** The open tiles in line with a point, the shorter way across, or its own tile in a wide room. */
function doorwayAt({ x, y }: Marker, { width, height, tiles }: TileGrid, jamb: number): Bounds {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const isOpen = (c: number, r: number): boolean => c >= 0 && c < width && r < height && tiles[r * width + c] === 0;
  const run = (dx: number, dy: number): number => {
    let count = 0;
    while (count < WIDEST_DOORWAY && isOpen(column + dx * (count + 1), row + dy * (count + 1))) count++;
    return count;
  };
  const [left, right, up, down] = [run(-1, 0), run(1, 0), run(0, -1), run(0, 1)];
  const tile = { minX: column, minY: row, maxX: column + 1, maxY: row + 1 };
  if (Math.min(left + right, up + down) >= WIDEST_DOORWAY) return tile;
  return left + right < up + down
    ? { ...tile, minX: column - left - jamb, maxX: tile.maxX + right + jamb }
    : { ...tile, minY: row - up - jamb, maxY: tile.maxY + down + jamb };
}

/** What a shut door blocks. */
export function doorBox({ style }: Rules, door: Marker, grid: TileGrid): Bounds {
  // An outline may lie up to half a cell beyond the last open tile.
  if (!isRectangle(door)) return doorwayAt(door, grid, style === 'smooth' ? 0.5 : 0);
  const box = touchBox(door);
  if (style === 'smooth') return box;
  const covered = (min: number, max: number): [number, number] =>
    Math.round(min) < Math.round(max)
      ? [Math.round(min), Math.round(max)]
      : [Math.floor((min + max) / 2), Math.floor((min + max) / 2) + 1];
  const [[minX, maxX], [minY, maxY]] = [covered(box.minX, box.maxX), covered(box.minY, box.maxY)];
  return { minX, minY, maxX, maxY };
}
