import type { Level } from '../../project/schema/project.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { ceilingAt, floorAt } from '../../terrain/heights/channels.ts';

export interface Pose {
  translation?: [x: number, y: number, z: number];
  rotation?: [x: number, y: number, z: number, w: number];
}

/** The height at which things stand: on the floor, or in a side view midway between the back wall and the front. */
export function elevationAt(cave: Cave, view: Level['view'], { x, y }: { x: number; y: number }): number {
  return view === 'side' ? (floorAt(cave, x, y) + ceilingAt(cave, x, y)) / 2 : floorAt(cave, x, y);
}

/** From (x, height, y) to the world. A side view is stood on its bottom edge, facing +z. */
export function levelPose({ view, height }: Pick<Level, 'view' | 'height'>): Pose {
  return view === 'side' ? { rotation: [Math.SQRT1_2, 0, 0, Math.SQRT1_2], translation: [0, height, 0] } : {};
}
