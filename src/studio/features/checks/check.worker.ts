import { expose, transfer } from 'comlink';
import { createChecker, type CheckResult } from '../../../core/play/checks/checker.ts';
import type { Solution } from '../../../core/play/proof/solve.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import { Mirror, type Parcel } from '../../workers/mirror.ts';
import type { Tint } from './reach-colors.ts';
import { reachPicture } from './reach-picture.ts';

const mirror = new Mirror<Project>();
const checker = createChecker();

const checkWorker = {
  take(parcel: Parcel): void {
    mirror.take(parcel);
  },

  check(): CheckResult {
    return checker.check(mirror.value);
  },

  solve(): Solution {
    return checker.solve(mirror.value);
  },

  async drawReach(levelId: string): Promise<{ bitmap: ImageBitmap; legend: Tint[] }> {
    const { image, legend } = reachPicture(checker, mirror.value, levelId);
    const bitmap = await createImageBitmap(image);
    return transfer({ bitmap, legend }, [bitmap]);
  },
};

export type CheckWorker = typeof checkWorker;

expose(checkWorker);
