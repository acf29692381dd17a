import { expose } from 'comlink';
import { rockOf, type Rock } from '../../../core/play/movement/collision.ts';
import { LevelCopy, type LevelUpdate } from '../../workers/level-sync.ts';

const copy = new LevelCopy();

const rockWorker = {
  rockOf(update: LevelUpdate, project: Parameters<typeof rockOf>[1]): Rock {
    copy.apply(update);
    return rockOf(copy.cave, project);
  },
};

export type RockWorker = typeof rockWorker;

expose(rockWorker);
