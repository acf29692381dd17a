import { expose } from 'comlink';
import { layoutOf, type Layout } from '../../../core/play/movement/layout.ts';
import type { Rules } from '../../../core/play/movement/rules.ts';
import { LevelCopy, type LevelUpdate } from '../../workers/level-sync.ts';

const copy = new LevelCopy();

const layoutWorker = {
  layoutOf(update: LevelUpdate, rules: Rules): Layout {
    copy.apply(update);
    copy.cave.setMaterials(rules);
    return layoutOf(copy.cave, copy.level, rules);
  },
};

export type LayoutWorker = typeof layoutWorker;

expose(layoutWorker);
