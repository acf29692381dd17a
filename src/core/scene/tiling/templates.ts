import type { TileAddress } from '../../project/schema/sheet.ts';
import type { Terrain } from '../../project/schema/tileset.ts';
import { layout, TILESET_LAYOUTS, UNUSED, type TilesetLayout } from './layouts.ts';

/** The arrangements that artists draw a material's tiles in. */
export const TERRAIN_TEMPLATES: readonly TilesetLayout[] = [
  ...TILESET_LAYOUTS,
  // As `corners`, for art that fills its tiles: they stay on the grid, and the one with no corner is a lone block.
  layout('corners-on-grid', '16 tiles, by corners, on the grid', 'quarters', [
    [112, 31, 253, 124],
    [221, 127, 255, 247],
    [7, 199, 223, 241],
    [0, 28, 119, 193],
  ]),
  layout('block', '3 by 3', 'quarters', [
    [28, 124, 112],
    [31, 255, 241],
    [7, 199, 193],
  ]),
  layout('block-and-hole', '3 by 3, with inner corners beside it', 'quarters', [
    [28, 124, 112, 247, 223],
    [31, 255, 241, 253, 127],
    [7, 199, 193, UNUSED, UNUSED],
  ]),
  layout('strip', '5 tiles in a row', 'quarters', [[0, 17, 68, 85, 255]]),
  layout('rpg-maker-a2', 'RPG Maker A2', 'quarters', [
    [UNUSED, 85],
    [28, 112],
    [7, 193],
  ]),
];

/** What a template marks when its top left lies on a tile. */
export function templateMarks(
  { columns, cells, joins }: TilesetLayout,
  [left, top]: TileAddress = [0, 0],
): Pick<Terrain, 'mode' | 'tiles'> {
  const tiles = cells.flatMap((mask, cell): Terrain['tiles'] =>
    // Corner sheets often keep a lone rock in the place of no rock at all.
    mask < 0 || (mask === 0 && joins === 'corners')
      ? []
      : [{ tile: [left + (cell % columns), top + Math.floor(cell / columns)], mask, weight: 1 }],
  );
  return { mode: joins, tiles };
}
