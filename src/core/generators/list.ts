import { cityModel } from './city/model.ts';
import type { ModelGenerator } from './model.ts';
import { towerModel } from './tower/model.ts';

export const MODEL_GENERATORS: readonly ModelGenerator[] = [cityModel, towerModel];
