import { mixColors } from '../../base/color.ts';
import { FLOOR_KINDS, towerFloor } from '../../generators/tower/floors.ts';
import type { Tower } from '../../generators/tower/tower.ts';
import { drawSheet, sheetLayers, TILE_SIZE, type DrawnTile, type ModelScene } from './drawn-sheet.ts';

/** The plan of each floor, with all but the first hidden. */
export function towerScene(tower: Tower): ModelScene {
  // The outside has no tile, so a floor's values are its cells as they stand.
  const tiles = FLOOR_KINDS.slice(1).map(({ color }, index): DrawnTile => ({
    kind: index + 1,
    patches: [
      [mixColors(color, '#000000', 0.15), 0, 0, TILE_SIZE, TILE_SIZE],
      [color, 0, 0, TILE_SIZE - 1, TILE_SIZE - 1],
    ],
  }));
  const sheet = drawSheet('tower', 'Tower', FLOOR_KINDS, tiles);
  const layers = Array.from({ length: tower.floors }, (_, index) =>
    sheetLayers(
      { name: `Floor ${index + 1}`, hidden: index > 0 },
      sheet,
      tower.width,
      () => towerFloor(tower, index + 1).tiles,
    ),
  ).flat();
  return { width: tower.width, height: tower.depth, tileSize: TILE_SIZE, layers, markers: [] };
}
