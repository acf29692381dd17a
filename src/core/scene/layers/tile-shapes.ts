import type { Point } from '../../project/schema/shape.ts';
import type { Ring } from '../../terrain/grid/cave-map.ts';
import { wholeLevel, type Size } from '../../terrain/grid/chunks.ts';
import { detailsOf, extentOf } from './art-sheet.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from './cells.ts';
import type { StackLayer } from './scene.ts';
import type { StackedTile } from './stacks.ts';

/** The collision that a level's tiles bring of their own. */
export interface TileShapes {
  /** The cells, counted row by row, in which it takes the place of a whole cell of rock. */
  cells: number[];
  /** In cells. They may overlap, and all run clockwise. */
  rings: Ring[];
}

function clockwise(polygon: Point[]): Point[] {
  const turn = polygon.reduce((sum, [x, y], at) => sum + polygon.at(at - 1)![0] * y - x * polygon.at(at - 1)![1], 0);
  return turn < 0 ? polygon.toReversed() : polygon;
}

/** A tile's own collision, if it has any, in cells from the top left of its cell. */
export function shapeOfTile(placed: StackedTile): Point[][] | undefined {
  const { sheet, tile, flips } = placed;
  const [width, height] = extentOf(placed);
  const place = (pixel: Point): Point => {
    const [across, down] = (flips & FLIP_DIAGONAL ? pixel.toReversed() : pixel).map(
      (each) => each / sheet.cellSize,
    ) as Point;
    return [placed.x + (flips & FLIP_X ? width - across : across), placed.y + (flips & FLIP_Y ? height - down : down)];
  };
  return detailsOf(sheet, tile)?.collision?.map((polygon) => clockwise(polygon.map(place)));
}

/** Whether any of a sheet's tiles has collision of its own. */
export function hasShapes({ tiles }: Pick<StackedTile['sheet'], 'tiles'>): boolean {
  return tiles.some(({ collision }) => collision);
}

export function tileShapesOf(size: Size, layers: readonly StackLayer[]): TileShapes {
  const found: TileShapes = { cells: [], rings: [] };
  for (const layer of layers) {
    if (layer.hidden || !layer.sheets().some(hasShapes)) continue;
    const { cells, stacks } = layer.stacksIn(wholeLevel(size));
    // A cell that is pieced together from the quarters of several tiles has the shape of none.
    const shapes = stacks.map((stack) =>
      stack
        .map((tile) => (tile.quarter === undefined ? shapeOfTile(tile) : undefined))
        .filter((shape) => shape !== undefined),
    );
    for (let cell = 0; cell < cells.length; cell++) {
      const own = shapes[cells[cell]!]!;
      if (own.length === 0) continue;
      const [left, top] = [(cell % size.width) + layer.offset[0], Math.floor(cell / size.width) + layer.offset[1]];
      found.cells.push(cell);
      for (const polygon of own.flat())
        found.rings.push(Float64Array.from(polygon.flatMap(([x, y]) => [left + x, top + y])));
    }
  }
  return found;
}
