import { Box3, BufferGeometry, LineBasicMaterial, LineLoop, Vector3 } from 'three';
import { boundsOverlap, type Bounds } from '../../../core/base/bounds.ts';
import type { Part } from '../../../core/base/mesh.ts';
import { standingModels } from '../../../core/generators/placing/standing.ts';
import { visibleShapes } from '../../../core/project/layers.ts';
import type { Level, Project } from '../../../core/project/schema/project.ts';
import { keptBounds } from '../../../core/terrain/shapes/shape-index.ts';

function heightOf(parts: readonly Part[]): number {
  let top = 0;
  for (const { mesh, solid } of parts) {
    for (let at = 1; solid && at < mesh.positions.length; at += 3) top = Math.max(top, mesh.positions[at]!);
  }
  return top;
}

/** The middle of some cells, at most `widest` across, with their floors, and any tower among them unless it would dwarf them. */
export function boxToFrame(project: Project, level: Level, cells: Bounds, widest: number): Box3 | undefined {
  const box = new Box3(new Vector3(cells.minX, 0, cells.minY), new Vector3(cells.maxX, 0, cells.maxY));
  box.intersect(new Box3(new Vector3(), new Vector3(level.width, 0, level.height)));
  if (box.isEmpty()) return undefined;
  box.intersect(new Box3().setFromCenterAndSize(box.getCenter(new Vector3()), new Vector3().setScalar(widest)));
  const { min, max } = box;
  const area = { minX: min.x, minY: min.z, maxX: max.x, maxY: max.z };
  const tallest = 1.5 * min.distanceTo(max);

  const floors = visibleShapes(level)
    .filter((shape) => shape.role === 'room' && boundsOverlap(keptBounds(shape), area))
    .map(({ floor = 0 }) => floor);
  min.y = floors.reduce((a, b) => Math.min(a, b), floors[0] ?? 0);
  max.y = floors.reduce((a, b) => Math.max(a, b), min.y);
  const ground = max.y;
  for (const { x, y, parts } of standingModels(project, level)) {
    if (!box.containsPoint(new Vector3(x, ground, y))) continue;
    max.y = Math.max(max.y, ground + Math.min(heightOf(parts), tallest));
  }
  return box;
}

/** A square of one cell, to be scaled to the level, so that even solid rock has something to orbit. */
export function createBorder(): LineLoop {
  const corners = [new Vector3(0, 0, 0), new Vector3(1, 0, 0), new Vector3(1, 0, 1), new Vector3(0, 0, 1)];
  const material = new LineBasicMaterial({ color: '#3c3a46', depthWrite: false });
  // It is drawn first, so that it never crosses the cave.
  return Object.assign(new LineLoop(new BufferGeometry().setFromPoints(corners), material), { renderOrder: -1 });
}
