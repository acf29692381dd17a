import { growBounds, type Bounds } from '../../base/bounds.ts';
import type { TileGrid } from '../../terrain/grid/cave-map.ts';
import { tileCell } from '../layers/cells.ts';
import type { TileLayer } from '../layers/scene.ts';
import type { CellKind, TileSheet } from '../layers/tile-sheet.ts';
import { blobMask, rockAround } from './blob.ts';
import { scramble } from './noise.ts';

export const OPEN = 0;
export const ROCK = 1;
export const CAVE_KINDS: readonly CellKind[] = [
  { name: 'open', color: '#c9ab7e', solid: false },
  { name: 'rock', color: '#4a4038', solid: true },
];

const VARIANTS = 64;

/** A sheet that knows which tile goes where in a cave. */
export interface Tileset extends TileSheet {
  /** The tile for each kind, pattern of rock neighbours and variant. */
  choices: Uint16Array;
}

/** The blob mask of the neighbours that are of a cell's own kind. */
function likeNeighbours(kind: number, rock: number): number {
  return blobMask(kind === ROCK ? rock : rock ^ 255);
}

/** `fitting` lists the tiles for a kind and a mask. One listed twice comes up twice as often. */
export function tabulateChoices(
  fitting: (kind: number, mask: number) => readonly number[],
  maskOf = likeNeighbours,
): Uint16Array {
  const choices = new Uint16Array(2 * 256 * VARIANTS);
  for (const kind of [OPEN, ROCK]) {
    const firstWithMask = new Map<number, number>();
    for (let rock = 0; rock < 256; rock++) {
      const mask = maskOf(kind, rock);
      const start = (kind * 256 + rock) * VARIANTS;
      const twin = firstWithMask.get(mask);
      if (twin !== undefined) {
        choices.copyWithin(start, twin, twin + VARIANTS);
        continue;
      }
      firstWithMask.set(mask, start);
      const tiles = fitting(kind, mask);
      for (let variant = 0; variant < VARIANTS; variant++) choices[start + variant] = tiles[variant % tiles.length]!;
    }
  }
  return choices;
}

/** `rock` has a bit for each neighbour that is rock; `variant` is any integer. */
export function tileForPattern(tileset: Tileset, kind: number, rock: number, variant: number): number {
  return tileset.choices[(kind * 256 + rock) * VARIANTS + (variant & (VARIANTS - 1))]!;
}

/** The tile that a cell shows. It depends only on the cell's place and neighbours, so edits stay local. */
export function tileAt(tileset: Tileset, grid: TileGrid, column: number, row: number): number {
  return tileForPattern(
    tileset,
    grid.tiles[row * grid.width + column]!,
    rockAround(grid, column, row),
    scramble(column, row),
  );
}

function autoTile(tileset: Tileset, grid: TileGrid, { minX, minY, maxX, maxY }: Bounds): Uint32Array {
  const cells = new Uint32Array((maxX - minX) * (maxY - minY));
  for (let row = minY, at = 0; row < maxY; row++) {
    for (let column = minX; column < maxX; column++) cells[at++] = tileCell(tileAt(tileset, grid, column, row));
  }
  return cells;
}

/** Rock and open space as tiles. `rockIn` gives a grid that is right for at least the area asked. */
export function caveTiles(tileset: () => Tileset, rockIn: (area: Bounds) => TileGrid): TileLayer {
  return {
    kind: 'tiles',
    name: 'Cave',
    collides: true,
    sheets: () => [tileset()],
    cellsIn: (area) => autoTile(tileset(), rockIn(growBounds(area, 1)), area),
  };
}
