import { mixColors } from '../../base/color.ts';
import type { ModelGenerator } from '../kit/model.ts';
import { drawSheet, TILE_SIZE, type DrawnTile } from '../kit/sheet.ts';
import { drawTower } from './draw.ts';
import { FLOOR_KINDS, towerFloor } from './floors.ts';
import { towerParts } from './mesh.ts';
import { towerGenerator, type Tower } from './tower.ts';

export const towerModel: ModelGenerator<Tower> = {
  ...towerGenerator,
  keptIn: 'towers',
  draw: drawTower,
  solid: (tower) => ({ parts: towerParts(tower), markers: [] }),

  tileMap(tower) {
    // The outside has no tile, so a floor's values are its cells as they stand.
    const tiles = FLOOR_KINDS.slice(1).map(({ color }, index): DrawnTile => ({
      kind: index + 1,
      patches: [
        [mixColors(color, '#000000', 0.15), 0, 0, TILE_SIZE, TILE_SIZE],
        [color, 0, 0, TILE_SIZE - 1, TILE_SIZE - 1],
      ],
    }));
    const layers = Array.from({ length: tower.floors }, (_, index) => ({
      name: `Floor ${index + 1}`,
      hidden: index > 0,
      cells: () => new Uint16Array(towerFloor(tower, index + 1).tiles),
    }));
    return {
      width: tower.width,
      height: tower.depth,
      sheet: drawSheet('tower', 'Tower', FLOOR_KINDS, tiles),
      layers,
      markers: [],
    };
  },
};
