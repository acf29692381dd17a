import type { Bounds } from '../../base/bounds.ts';
import { PlaceIndex } from '../../base/place-index.ts';
import type { Shape } from '../../project/schema/shape.ts';
import { shapeBounds } from './geometry.ts';

const boundsOf = new WeakMap<Shape, Bounds>();

/** `shapeBounds`, worked out once for each shape. */
export function keptBounds(shape: Shape): Bounds {
  return boundsOf.getOrInsertComputed(shape, shapeBounds);
}

/** Finds shapes by where they are drawn, in paint order. */
export function indexShapes(shapes: readonly Shape[]): PlaceIndex<Shape> {
  return new PlaceIndex(shapes, keptBounds);
}
