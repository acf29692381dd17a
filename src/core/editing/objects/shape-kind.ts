import { boundsOfPoints } from '../../base/bounds.ts';
import { InputError } from '../../base/errors.ts';
import { hasPoints, shapePose } from '../../generators/placing/poses.ts';
import { roundPoint, createLayer } from '../../project/create.ts';
import { copiesAmong, isCopy } from '../../project/prefabs.ts';
import type { Layer, Level } from '../../project/schema/project.ts';
import { shapeSchema, shapesRock, type Shape } from '../../project/schema/shape.ts';
import { distanceToShape } from '../../terrain/shapes/field.ts';
import { drawnBounds, drawnFrame, shapeOutline, worldPoints } from '../../terrain/shapes/geometry.ts';
import { replaceById, updateById } from './lists.ts';
import type { ObjectKind } from './object-kind.ts';
import { lengthOf } from './points.ts';

export { hasPoints, roundPoint };

/** Past this, an outline leaves out the smoothing, which multiplies its points. */
const MOST_SMOOTHED_POINTS = 500;

/** Not counted and not seeded: every new shape gets rock of its own. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

/** Near enough to tell the smaller of two shapes: its box, or the strip that a path would be if pulled straight. */
function extent(shape: Shape): number {
  const { width, height } = drawnFrame(shape);
  return Math.min(
    width * height,
    shape.kind === 'path' ? (lengthOf(shape.points) + shape.width) * shape.width : Infinity,
  );
}

/** A fill is what is seen of the room that it lies in, so it counts as smaller, and a river as only a short reach. */
function area(shape: Shape): number {
  if (shapesRock(shape)) return extent(shape);
  return Math.min(extent(shape), shape.kind === 'path' ? 8 * shape.width * shape.width : Infinity) / 4;
}

export function isEditable({ hidden, locked }: Layer): boolean {
  return !hidden && !locked;
}

/** Where new shapes go: the chosen layer, or else the top one that can take them. */
export function receivingLayer({ layers }: Level, layerId: string | undefined): Layer | undefined {
  return layers.find(({ id }) => id === layerId) ?? layers.findLast(isEditable) ?? layers.at(-1);
}

function withoutCopies(shapes: Shape[]): Shape[] {
  return copiesAmong(shapes).length > 0 ? shapes.filter((shape) => !isCopy(shape)) : shapes;
}

/** As `receivingLayer`, but one that is hidden or locked is refused. */
export function openLayer(level: Level, layerId: string | undefined): Layer | undefined {
  const layer = receivingLayer(level, layerId);
  if (layer?.hidden) throw new InputError(`The layer “${layer.name}” is hidden. Show it, or choose another layer.`);
  if (layer?.locked) throw new InputError(`The layer “${layer.name}” is locked. Unlock it, or choose another layer.`);
  return layer;
}

const selectable = new WeakMap<Layer[], Shape[]>();

export const shapeKind: ObjectKind<Shape> = {
  name: 'shape',
  height: 0,
  objects: ({ layers }) =>
    selectable.getOrInsertComputed(layers, () => {
      const lists = layers.filter(isEditable).map(({ shapes }) => withoutCopies(shapes));
      // Many times quicker than flatMap on long lists.
      return lists.length === 1 ? lists[0]! : ([] as Shape[]).concat(...lists);
    }),
  replace: (level, replacements) => ({
    ...level,
    layers: level.layers.map((layer) => {
      const shapes = replaceById(layer.shapes, replacements);
      return shapes === layer.shapes ? layer : { ...layer, shapes };
    }),
  }),
  ...shapePose,
  drawnFrame,
  margin: (shape) => (shape.kind === 'path' ? shape.width / 2 : 0),
  bounds: drawnBounds,
  area,
  distance: (shape, [x, y]) => distanceToShape(shape, x, y),
  outline: (shape) => ({
    points: hasPoints(shape) && shape.points.length > MOST_SMOOTHED_POINTS ? worldPoints(shape) : shapeOutline(shape),
    closed: shape.kind !== 'path',
  }),
  // The box round a winding path touches it nowhere that matters.
  landmarks: (shape) =>
    shape.kind === 'path' ? [0, -1].map((end) => boundsOfPoints([worldPoints(shape).at(end)!])) : undefined,
  line: { of: (shape) => (hasPoints(shape) ? shape : undefined), into: (_shape, line) => line },
  copying: {
    schema: shapeSchema,
    insert(level, shapes, layerId) {
      const layer = openLayer(level, layerId);
      if (!layer) return { ...level, layers: [{ ...createLayer('Cave'), shapes }] };
      const layers = updateById(level.layers, layer.id, () => ({ ...layer, shapes: layer.shapes.concat(shapes) }));
      return { ...level, layers };
    },
  },
};
