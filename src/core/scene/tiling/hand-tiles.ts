import { growBounds, squareAt, uniteBounds, type Bounds } from '../../base/bounds.ts';
import { changedItems } from '../../base/list-diff.ts';
import type { Sheet } from '../../project/schema/sheet.ts';
import type { HandTile } from '../../project/schema/tileset.ts';
import { extentOf, type ArtSheet } from '../layers/art-sheet.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../layers/cells.ts';
import type { StackedTile } from '../layers/stacks.ts';

/** The hand tiles of one layer. */
export interface HandLayer {
  rows: Map<number, HandTile[]>;
  sheets: Set<string>;
}

const NONE: readonly HandTile[] = [];
const indexes = new WeakMap<readonly HandTile[], Map<string, HandLayer>>();

/** By the id of their layer. */
export function handLayers(tiles: readonly HandTile[] = NONE): ReadonlyMap<string, HandLayer> {
  return indexes.getOrInsertComputed(tiles, () => {
    const layers = new Map<string, HandLayer>();
    // A stroke makes a new list at every move. It is stored row by row, so each run of a row is looked up once.
    for (let start = 0, end = 0; start < tiles.length; start = end) {
      const { layer, y } = tiles[start]!;
      const { rows, sheets } = layers.getOrInsertComputed(layer, () => ({ rows: new Map(), sheets: new Set() }));
      const row = rows.getOrInsertComputed(y, () => []);
      for (let sheet; tiles[end]?.y === y && tiles[end]!.layer === layer; end++) {
        const tile = tiles[end]!;
        if (tile.sheet !== undefined && tile.sheet !== sheet) sheets.add((sheet = tile.sheet));
        row.push(tile);
      }
    }
    return layers;
  });
}

/** The hand tiles that show in an area, by their cell's place in it. Several in a cell lie in their list's order. */
export function shownHandTiles(
  layer: HandLayer | undefined,
  { minX, minY, maxX, maxY }: Bounds,
  materialAt: (column: number, row: number) => string,
): Map<number, HandTile[]> {
  const shown = new Map<number, HandTile[]>();
  for (let row = minY; layer && row < maxY; row++) {
    for (const tile of layer.rows.get(row) ?? []) {
      const { x, material } = tile;
      if (x < minX || x >= maxX || (material !== undefined && material !== materialAt(x, row))) continue;
      shown.getOrInsertComputed((row - minY) * (maxX - minX) + x - minX, () => []).push(tile);
    }
  }
  return shown;
}

/** Whole cells by which a sheet's tile may stick out of its cell, however it is turned. */
export function handOverhang({
  tileWidth,
  tileHeight,
  cellSize,
}: Pick<Sheet, 'tileWidth' | 'tileHeight' | 'cellSize'>): number {
  return Math.ceil(Math.max(tileWidth, tileHeight) / cellSize) - 1;
}

/** The area under the hand tiles in which two lists differ, if there are any. */
export function changedHandCells(before = NONE, after = NONE, sheets: readonly Sheet[] = []): Bounds[] {
  if (before === after) return [];
  const areas = changedItems(before, after).map(({ x, y, sheet: id }) => {
    const sheet = sheets.find((each) => each.id === id);
    return growBounds(squareAt(x, y, 1), sheet ? handOverhang(sheet) : 0);
  });
  return areas.length > 0 ? [areas.reduce(uniteBounds)] : [];
}

export function flipsOf({ flipX, flipY, flipDiagonal }: Pick<HandTile, 'flipX' | 'flipY' | 'flipDiagonal'>): number {
  return (flipX ? FLIP_X : 0) | (flipY ? FLIP_Y : 0) | (flipDiagonal ? FLIP_DIAGONAL : 0);
}

/** Hand tiles lie over all that rules place, whose order is negative. */
export function stackOfHandTiles(
  tiles: readonly HandTile[],
  sheetNamed: (id: string) => ArtSheet | undefined,
): StackedTile[] {
  return tiles.flatMap((hand, order) => {
    const sheet = hand.sheet === undefined ? undefined : sheetNamed(hand.sheet);
    if (!sheet || !hand.tile) return [];
    const art = { sheet, tile: hand.tile, flips: flipsOf(hand) };
    return { ...art, x: 0, y: 1 - extentOf(art)[1], opacity: 1, order, by: { hand: hand.id } };
  });
}
