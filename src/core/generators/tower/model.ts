import type { ModelGenerator } from '../kit/model.ts';
import { drawTower } from './draw.ts';
import { towerParts } from './mesh.ts';
import { towerGenerator, type Tower } from './tower.ts';

export const towerModel: ModelGenerator<Tower> = {
  ...towerGenerator,
  keptIn: 'towers',
  draw: drawTower,
  solid: (tower) => ({ parts: towerParts(tower), markers: [] }),
};
