import { expose } from 'comlink';
import { layoutOf, type Layout } from '../../../core/play/movement/layout.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import { LevelCopy, type LevelUpdate } from '../../workers/level-sync.ts';

const copy = new LevelCopy();

const layoutWorker = {
  layoutOf(update: LevelUpdate, project: Pick<Project, 'style' | 'export' | 'materials'>): Layout {
    copy.apply(update);
    copy.cave.setMaterials(project);
    return layoutOf(copy.cave, project);
  },
};

export type LayoutWorker = typeof layoutWorker;

expose(layoutWorker);
