// Shapes that lie in two levels at once.
import type { Bounds } from '../../base/bounds.ts';
import { clamp } from '../../base/math.ts';
import { createId, createLayer } from '../../project/create.ts';
import { freeName } from '../../project/names.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import type { Point, Shape } from '../../project/schema/shape.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import { distanceToShape } from '../../terrain/shapes/field.ts';
import { drawnBounds, shapeOutline } from '../../terrain/shapes/geometry.ts';
import { replaceById } from '../objects/lists.ts';
import { hasPoints, receivingLayer, roundPoint, shapeKind } from '../objects/shape-kind.ts';
import { levelsIn, planeOf, sharedArea } from './places.ts';

export interface Nearby {
  level: Level;
  /** In the cells of the level that it was found from. */
  box: Bounds;
}

/** The other levels of a level's world and depth. */
export function levelsAround(levels: readonly Level[], from: Level): Nearby[] {
  const plane = planeOf(from);
  return (plane ? levelsIn(levels, plane) : [])
    .filter(({ id }) => id !== from.id)
    .map((level) => {
      const [minX, minY] = [level.world!.x - from.world!.x, level.world!.y - from.world!.y];
      return { level, box: { minX, minY, maxX: minX + level.width, maxY: minY + level.height } };
    });
}

function copyFrom(shape: Shape, { minX, minY }: Bounds): Shape {
  const shift = ([x, y]: Point): Point => roundPoint([x - minX, y - minY]);
  if (hasPoints(shape)) return { ...shape, id: createId(), points: shape.points.map(shift) };
  const [x, y] = shift([shape.x, shape.y]);
  return { ...shape, id: createId(), x, y };
}

/** Whether it covers the middle of a cell along the level's edges, or lies wholly inside them. */
function reachesInto(shape: Shape, level: Level): boolean {
  const area = sharedArea(drawnBounds(shape), wholeLevel(level));
  if (!area) return false;
  const covers = (x: number, y: number): boolean => distanceToShape(shape, x, y) < 0;
  for (let x = Math.floor(area.minX) + 0.5; x < area.maxX; x++)
    if (covers(x, 0.5) || covers(x, level.height - 0.5)) return true;
  for (let y = Math.floor(area.minY) + 0.5; y < area.maxY; y++)
    if (covers(0.5, y) || covers(level.width - 0.5, y)) return true;
  return shapeOutline(shape).some(
    ([x, y]) => x === clamp(x, 0.5, level.width - 0.5) && y === clamp(y, 0.5, level.height - 0.5),
  );
}

/** In the top layer that can take it, or else in a new one. */
export function withShapeOnTop(level: Level, shape: Shape): Level {
  const layer = receivingLayer(level, undefined);
  if (layer && !layer.hidden && !layer.locked) return shapeKind.copying!.insert(level, [shape], layer.id);
  return { ...level, layers: [...level.layers, { ...createLayer(freeName('Cave', level.layers)), shapes: [shape] }] };
}

/** Copies a shape of one level into each level beside it that the shape reaches. Roughness moves with it, so the sides meet. */
export function carryAcross(project: Project, levelId: string, shape: Shape): Project {
  const from = project.levels.find(({ id }) => id === levelId);
  if (!from) return project;
  const changed = new Map<string, Level>();
  for (const { level, box } of levelsAround(project.levels, from)) {
    const liesBeside = level.tileSize === from.tileSize && !sharedArea(box, wholeLevel(from));
    const copy = liesBeside && sharedArea(box, drawnBounds(shape)) && copyFrom(shape, box);
    if (copy && reachesInto(copy, level)) changed.set(level.id, withShapeOnTop(level, copy));
  }
  return changed.size > 0 ? { ...project, levels: replaceById(project.levels, changed) } : project;
}
