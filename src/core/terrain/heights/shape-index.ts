import Flatbush from 'flatbush';
import { boundsOverlap, type Bounds } from '../../base/bounds.ts';
import type { Shape } from '../../project/schema/shape.ts';
import { shapeBounds } from '../shapes/geometry.ts';

/** Shapes that may differ from the tree before it is built again. */
const MOST_PATCHES = 64;

const boundsOf = new WeakMap<Shape, Bounds>();

export function keptBounds(shape: Shape): Bounds {
  return boundsOf.getOrInsertComputed(shape, shapeBounds);
}

interface Tree {
  shapes: readonly Shape[];
  boxes: Flatbush;
}

function treeOf(shapes: readonly Shape[]): Tree {
  const boxes = new Flatbush(shapes.length);
  for (const shape of shapes) {
    const { minX, minY, maxX, maxY } = keptBounds(shape);
    boxes.add(minX, minY, maxX, maxY);
  }
  boxes.finish();
  return { shapes, boxes };
}

/** Finds a list's shapes by place. It is built when first asked, and a small edit only patches it. */
export class ShapeIndex {
  readonly shapes: readonly Shape[];
  private tree: Tree | undefined;
  /** Shapes that have come, gone or moved since the tree was built. Those still here have a rank between the tree's places. */
  private readonly patches = new Map<Shape, number | undefined>();

  constructor(shapes: readonly Shape[]) {
    this.shapes = shapes;
  }

  /** The index of a list that differs from this one in the shapes given. */
  after(shapes: readonly Shape[], changed: readonly Shape[]): ShapeIndex {
    const next = new ShapeIndex(shapes);
    const { tree } = this;
    if (!tree || this.patches.size + changed.length > MOST_PATCHES) return next;
    next.tree = tree;
    const patched = new Set([...this.patches.keys(), ...changed]);
    for (const shape of patched) {
      const place = shapes.indexOf(shape);
      let under = place;
      while (under >= 0 && patched.has(shapes[under]!)) under--;
      if (place >= 0)
        next.patches.set(shape, tree.shapes.indexOf(shapes[under]!) + (place - under) / (MOST_PATCHES + 1));
      else if (tree.shapes.includes(shape)) next.patches.set(shape, undefined);
    }
    return next;
  }

  /** In paint order. */
  search(area: Bounds): Shape[] {
    if (this.shapes.length === 0) return [];
    const { shapes, boxes } = (this.tree ??= treeOf(this.shapes));
    const found = boxes
      .search(area.minX, area.minY, area.maxX, area.maxY)
      .map((rank) => ({ shape: shapes[rank]!, rank }))
      .filter(({ shape }) => !this.patches.has(shape));
    for (const [shape, rank] of this.patches) {
      if (rank !== undefined && boundsOverlap(keptBounds(shape), area)) found.push({ shape, rank });
    }
    return found.sort((a, b) => a.rank - b.rank).map(({ shape }) => shape);
  }
}
