// Shapes that lie in two levels at once.
import { uniteBounds, type Bounds } from '../../base/bounds.ts';
import { lazy } from '../../base/lazy.ts';
import { freshItems } from '../../base/list-diff.ts';
import { clamp } from '../../base/math.ts';
import { sameValue } from '../../base/same-value.ts';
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

/** In the top layer that can take them, or else in a new one. */
export function withShapesOnTop(level: Level, shapes: Shape[]): Level {
  const layer = receivingLayer(level, undefined);
  if (layer && !layer.hidden && !layer.locked) return shapeKind.copying!.insert(level, shapes, layer.id);
  return { ...level, layers: [...level.layers, { ...createLayer(freeName('Cave', level.layers)), shapes }] };
}

/** The copy that a neighbour would hold of a shape, if the shape reaches it. Roughness moves with it, so the sides meet. */
function shareOf(shape: Shape | undefined, { level, box }: Nearby): Shape | undefined {
  const copy = shape && sharedArea(box, drawnBounds(shape)) && copyFrom(shape, box);
  return copy && reachesInto(copy, level) ? copy : undefined;
}

type Change = [was: Shape | undefined, now: Shape | undefined];

function withChanges(neighbour: Nearby, changes: Change[]): Level {
  const bySeed = lazy(() => Map.groupBy(shapeKind.objects(neighbour.level), ({ seed }) => seed));
  const twins = new Map<string, Shape | null>();
  const added: Shape[] = [];
  for (const [was, now] of changes) {
    const [old, fresh] = [shareOf(was, neighbour), shareOf(now, neighbour)];
    const twin =
      old &&
      bySeed()
        .get(old.seed)
        ?.find((each) => !twins.has(each.id) && sameValue(each, { ...old, id: each.id }));
    if (twin) twins.set(twin.id, fresh ? { ...fresh, id: twin.id } : null);
    // One that already lay over the neighbour without a twin there was not meant to open it.
    else if (fresh && !old) added.push(fresh);
  }
  const level = twins.size > 0 ? shapeKind.replace(neighbour.level, twins) : neighbour.level;
  return added.length > 0 ? withShapesOnTop(level, added) : level;
}

function shapesOf({ layers }: Level): Shape[] {
  return ([] as Shape[]).concat(...layers.map(({ shapes }) => shapes));
}

/**
 * Carries an edit of one level's shapes into the levels beside it. A shape that comes to cross an edge gets a twin
 * there, which changes and goes with it. Twins are known by being the same shape in the same place in the world.
 */
export function carryAcross(before: Project, after: Project, levelId: string): Project {
  const [was, now] = [before, after].map(({ levels }) => levels.find(({ id }) => id === levelId));
  if (!was || !now?.world || was.layers === now.layers || !sameValue(was.world, now.world)) return after;
  const [oldShapes, shapes] = [shapesOf(was), shapesOf(now)];
  const whole = wholeLevel(now);
  const changes = new Map<string, Change>(freshItems(shapes, oldShapes).map((old) => [old.id, [old, undefined]]));
  for (const shape of freshItems(oldShapes, shapes)) changes.set(shape.id, [changes.get(shape.id)?.[0], shape]);
  const leavesLevel = (shape: Shape | undefined): boolean =>
    shape !== undefined && !sameValue(uniteBounds(whole, drawnBounds(shape)), whole);
  const crossing = [...changes.values()].filter((change) => change.some(leavesLevel));
  if (crossing.length === 0) return after;
  const untouched = new Set(before.levels);
  const changed = levelsAround(after.levels, now)
    .filter(({ level, box }) => untouched.has(level) && level.tileSize === now.tileSize && !sharedArea(box, whole))
    .map((neighbour) => [neighbour.level.id, withChanges(neighbour, crossing)] as const);
  return { ...after, levels: replaceById(after.levels, new Map(changed)) };
}
