import { boundsOfPoints, boundsOverlap } from '../../../core/base/bounds.ts';
import { levelsAround, type Nearby } from '../../../core/editing/world/crossing.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { wholeLevel } from '../../../core/terrain/grid/chunks.ts';
import { currentCamera, setCamera } from '../../state/camera.ts';
import { openLevel } from '../../state/selection.ts';
import { committedLevel, committedProject, studio } from '../../state/store.ts';

/** `point` is in the open level's cells. */
export function neighbourAt(point: Point): Nearby | undefined {
  const [level, spot] = [committedLevel(studio()), boundsOfPoints([point])];
  if (!level.world || boundsOverlap(wholeLevel(level), spot)) return undefined;
  return levelsAround(committedProject(studio()).levels, level).findLast(({ box }) => boundsOverlap(box, spot));
}

/** Everything stays where it is on screen. */
export function enterNeighbour({ level, box }: Nearby): void {
  const { x, y, zoom } = currentCamera();
  openLevel(level.id);
  setCamera({ x: x - box.minX, y: y - box.minY, zoom });
}
