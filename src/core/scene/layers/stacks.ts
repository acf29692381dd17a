import { growBounds, overlapOf, type Bounds } from '../../base/bounds.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import type { TileArt } from './art-sheet.ts';
import type { Scene, StackLayer } from './scene.ts';

/** One tile of a cell's stack. Many cells share the object. */
export interface StackedTile extends TileArt {
  /** Cells from the top left of its cell to its own. */
  x: number;
  y: number;
  opacity: number;
  /** Within a layer, a higher one is drawn over a lower, whatever their cells. */
  order: number;
  /** What put it there, by id. A terrain's rules have ids made from their group's. */
  by: { group: string; rule: string } | { hand: string };
}

/** From the bottom up. */
export type Stack = readonly StackedTile[];

export interface Stacks {
  /** An index into `stacks` for each cell of the area, row by row. */
  cells: Uint32Array;
  /** The first is empty. Cells that rules tiled alike share one, unless the offsets are random. */
  stacks: Stack[];
}

/** Visits, in the order in which they are drawn, the tiles that may show in an area of whole cells. */
export function eachTileOver(
  scene: Pick<Scene, 'width' | 'height'>,
  layer: StackLayer,
  area: Bounds,
  visit: (tile: StackedTile, column: number, row: number) => void,
): void {
  const overhang = layer.overhang();
  const owners = overlapOf(
    wholeLevel(scene),
    growBounds(area, overhang + Math.ceil(Math.max(...layer.offset.map(Math.abs)))),
  );
  const { minX, minY, maxX, maxY } = owners;
  if (!(minX < maxX && minY < maxY)) return;
  const { cells, stacks } = layer.stacksIn(owners);
  const width = maxX - minX;
  const visitAt = (tile: StackedTile, at: number): void =>
    visit(tile, minX + (at % width), minY + Math.floor(at / width));
  if (overhang === 0) {
    for (let at = 0; at < cells.length; at++) for (const tile of stacks[cells[at]!]!) visitAt(tile, at);
    return;
  }
  const byOrder = new Map<number, { tiles: StackedTile[]; places: number[] }>();
  for (let at = 0; at < cells.length; at++) {
    for (const tile of stacks[cells[at]!]!) {
      const { tiles, places } = byOrder.getOrInsertComputed(tile.order, () => ({ tiles: [], places: [] }));
      tiles.push(tile);
      places.push(at);
    }
  }
  for (const [, { tiles, places }] of [...byOrder].sort(([a], [b]) => a - b))
    tiles.forEach((tile, index) => visitAt(tile, places[index]!));
}
