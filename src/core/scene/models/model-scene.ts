import type { ModelGenerator } from '../../generators/kit/model.ts';
import { cityScene } from './city-scene.ts';
import type { ModelScene } from './drawn-sheet.ts';
import { towerScene } from './tower-scene.ts';

const SCENES: Record<ModelGenerator['keptIn'], (model: never, sheetId: string) => ModelScene> = {
  cities: cityScene,
  towers: towerScene,
};

/** A city or a tower by itself, in tiles. `sheetId` names a sheet that is drawn for this model alone. */
export function modelScene<Model>({ keptIn }: ModelGenerator<Model>, model: Model, sheetId: string): ModelScene {
  return SCENES[keptIn](model as never, sheetId);
}
