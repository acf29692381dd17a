import { expose, transfer } from 'comlink';
import { createChecker, type CheckResult } from '../../../core/play/checks/checker.ts';
import type { Solution } from '../../../core/play/proof/solve.ts';
import { REACH, reachMapOf } from '../../../core/play/reach/reach-map.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import { Mirror, type Parcel } from '../../workers/mirror.ts';
import { REACH_COLORS } from './reach-colors.ts';

const mirror = new Mirror<Project>();
const checker = createChecker();

const palette = new Uint32Array(Object.keys(REACH).length);
for (const [name, { color, opacity }] of Object.entries(REACH_COLORS)) {
  const bytes = [...Uint8Array.fromHex(color.slice(1)), opacity * 255];
  new Uint8Array(palette.buffer).set(bytes, 4 * REACH[name as keyof typeof REACH]);
}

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

  async drawReach(levelId: string): Promise<ImageBitmap> {
    const { width, height, pixels } = reachMapOf(checker.exploration(mirror.value, levelId));
    const image = new ImageData(width, height);
    const colors = new Uint32Array(image.data.buffer);
    for (let at = 0; at < pixels.length; at++) colors[at] = palette[pixels[at]!]!;
    const bitmap = await createImageBitmap(image);
    return transfer(bitmap, [bitmap]);
  },
};

export type CheckWorker = typeof checkWorker;

expose(checkWorker);
