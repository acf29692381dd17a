import type { Level } from '../project/schema.ts';
import { caveGenerator } from './cave/cave.ts';
import { cityModel } from './city/model.ts';
import type { Generator } from './generator.ts';
import type { ModelGenerator } from './model.ts';
import { towerModel } from './tower/model.ts';

// Each of these gets a tab in the side pane and a command, with a form and options that come from its schema.

export const MODEL_GENERATORS: readonly ModelGenerator[] = [cityModel, towerModel];
export const LEVEL_GENERATORS: readonly Generator<Level>[] = [caveGenerator];
