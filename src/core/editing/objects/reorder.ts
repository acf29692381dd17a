import { boundsOverlap, uniteBounds, type Bounds } from '../../base/bounds.ts';
import { PlaceIndex } from '../../base/place-index.ts';
import { membersOf, shapesOf } from '../../generators/placing/copies.ts';
import type { Identified } from '../../project/collections.ts';
import { isCopy } from '../../project/prefabs.ts';
import { propFrame, turnedBounds } from '../../project/props.ts';
import type { Prop } from '../../project/schema/dressing.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import type { Shape } from '../../project/schema/shape.ts';
import { drawnBounds } from '../../terrain/shapes/geometry.ts';
import { shapesOverlap } from './overlap.ts';

export type Reordering = 'front' | 'forward' | 'backward' | 'back';

interface Geometry<T> {
  boundsOf: (item: T) => Bounds;
  /** Of two whose bounds overlap. */
  overlap: (a: T, b: T) => boolean;
}

function raised<T extends Identified>(
  items: T[],
  ids: ReadonlySet<string>,
  allTheWay: boolean,
  { boundsOf, overlap }: Geometry<T>,
): T[] {
  const chosen = items.filter(({ id }) => ids.has(id));
  let end = items.length;
  if (!allTheWay) {
    // A step past one that they do not touch would change nothing in view.
    const [places, first] = [new PlaceIndex(chosen, boundsOf), items.indexOf(chosen[0]!)];
    const above = (item: T, index: number): boolean => index > first && !ids.has(item.id);
    const touching = items.findIndex(
      (item, index) => above(item, index) && places.search(boundsOf(item)).some((each) => overlap(each, item)),
    );
    end = (touching >= 0 ? touching : items.findIndex(above)) + 1;
  }
  const passed = items.slice(0, end);
  return [...passed.filter(({ id }) => !ids.has(id)), ...passed.filter(({ id }) => ids.has(id)), ...items.slice(end)];
}

/** A copy touches what its shapes touch. */
function shapeGeometry(project: Project, layerId: string): Geometry<Shape> {
  const partsOf = (shape: Shape): Shape[] => (isCopy(shape) ? shapesOf(membersOf(project, shape, layerId)) : [shape]);
  return {
    boundsOf: (shape) => partsOf(shape).map(drawnBounds).reduce(uniteBounds, drawnBounds(shape)),
    overlap: (a, b) =>
      partsOf(a).some((one) =>
        partsOf(b).some((other) => boundsOverlap(drawnBounds(one), drawnBounds(other)) && shapesOverlap(one, other)),
      ),
  };
}

/** Each shape stays in its layer. Props are ordered among themselves. */
export function reorderObjects(project: Project, level: Level, ids: ReadonlySet<string>, way: Reordering): Level {
  const reordered = <T extends Identified>(items: T[], geometry: Geometry<T>): T[] => {
    if (!items.some(({ id }) => ids.has(id))) return items;
    return way === 'front' || way === 'forward'
      ? raised(items, ids, way === 'front', geometry)
      : raised(items.toReversed(), ids, way === 'back', geometry).reverse();
  };
  const layers = level.layers.map((layer) => {
    const shapes = reordered(layer.shapes, shapeGeometry(project, layer.id));
    return shapes === layer.shapes ? layer : { ...layer, shapes };
  });
  const boundsOf = (prop: Prop): Bounds => turnedBounds(propFrame(project, level.view, prop));
  return { ...level, layers, ...(level.props && { props: reordered(level.props, { boundsOf, overlap: () => true }) }) };
}
