import type { Level } from '../../project/schema/project.ts';
import type { Shape } from '../../project/schema/shape.ts';
import { drawnBounds } from '../../terrain/shapes/geometry.ts';
import { indexShapes } from '../../terrain/shapes/shape-index.ts';
import { shapesOverlap } from './overlap.ts';

export type Reordering = 'front' | 'forward' | 'backward' | 'back';

function raised(shapes: Shape[], ids: ReadonlySet<string>, allTheWay: boolean): Shape[] {
  const chosen = shapes.filter(({ id }) => ids.has(id));
  let end = shapes.length;
  if (!allTheWay) {
    // A step past a shape that they do not touch would change nothing in view.
    const [places, first] = [indexShapes(chosen), shapes.indexOf(chosen[0]!)];
    const above = (shape: Shape, index: number): boolean => index > first && !ids.has(shape.id);
    const touching = shapes.findIndex(
      (shape, index) =>
        above(shape, index) && places.search(drawnBounds(shape)).some((each) => shapesOverlap(each, shape)),
    );
    end = (touching >= 0 ? touching : shapes.findIndex(above)) + 1;
  }
  const passed = shapes.slice(0, end);
  return [...passed.filter(({ id }) => !ids.has(id)), ...passed.filter(({ id }) => ids.has(id)), ...shapes.slice(end)];
}

/** Each shape stays in its layer. */
export function reorderShapes(level: Level, ids: ReadonlySet<string>, way: Reordering): Level {
  const layers = level.layers.map((layer) => {
    if (!layer.shapes.some(({ id }) => ids.has(id))) return layer;
    const shapes =
      way === 'front' || way === 'forward'
        ? raised(layer.shapes, ids, way === 'front')
        : raised(layer.shapes.toReversed(), ids, way === 'back').reverse();
    return { ...layer, shapes };
  });
  return { ...level, layers };
}
