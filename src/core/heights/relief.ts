import Flatbush from 'flatbush';
import type { PathShape, Shape } from '../project/shape-schema.ts';
import type { Bounds } from '../shapes/bounds.ts';
import { Probe, type Field } from '../shapes/field-types.ts';
import { fieldOf } from '../shapes/field.ts';
import { shapeBounds } from '../shapes/geometry.ts';
import { isRamp, Ramp } from './ramp.ts';
import { DEFAULT_HEADROOM } from './schema.ts';

const boundsOf = new WeakMap<Shape, Bounds>();
const fields = new WeakMap<Shape, Field>();
const probe = new Probe();

export function setsHeights(shape: Shape): boolean {
  const { role, floor = 0, headroom = DEFAULT_HEADROOM } = shape;
  return role !== 'wall' && (floor !== 0 || headroom !== DEFAULT_HEADROOM || (isRamp(shape) && !!shape.endFloor));
}

export function keptField(shape: Shape): Field {
  return fields.getOrInsertComputed(shape, fieldOf);
}

export function keptBounds(shape: Shape): Bounds {
  return boundsOf.getOrInsertComputed(shape, shapeBounds);
}

/** Whether a point is inside a shape as drawn, or within `slack` of it. */
export function holds(shape: Shape, x: number, y: number, slack = 0): boolean {
  const { minX, minY, maxX, maxY } = keptBounds(shape);
  if (x < minX - slack || x > maxX + slack || y < minY - slack || y > maxY + slack) return false;
  keptField(shape).near(x, y, slack).measure(probe.at(x, y));
  return probe.distance <= slack;
}

/** One list of shapes, indexed by place, with the ramps that follow from it. Both are worked out when first needed. */
export class Relief {
  readonly shapes: readonly Shape[];
  private readonly ramps = new Map<Shape, Ramp>();
  private index: Flatbush | undefined;

  constructor(shapes: readonly Shape[]) {
    this.shapes = shapes;
  }

  /** In paint order. */
  shapesIn({ minX, minY, maxX, maxY }: Bounds): Shape[] {
    if (this.shapes.length === 0) return [];
    const found = (this.index ??= this.createIndex()).search(minX, minY, maxX, maxY);
    return found.sort((a, b) => a - b).map((place) => this.shapes[place]!);
  }

  rampOf(passage: PathShape): Ramp {
    return this.ramps.getOrInsertComputed(passage, () => {
      const others = this.shapesIn(keptBounds(passage)).filter((shape) => !isRamp(shape));
      return new Ramp(passage, (x, y) => {
        const top = others.findLast((shape) => holds(shape, x, y));
        return top && top.role !== 'wall' ? (top.floor ?? 0) : undefined;
      });
    });
  }

  /** The floor that one shape paints at a point. */
  floorOf(shape: Shape, x: number, y: number): number {
    return isRamp(shape) ? this.rampOf(shape).floorAt(x, y) : (shape.floor ?? 0);
  }

  private createIndex(): Flatbush {
    const index = new Flatbush(this.shapes.length);
    for (const shape of this.shapes) {
      const { minX, minY, maxX, maxY } = keptBounds(shape);
      index.add(minX, minY, maxX, maxY);
    }
    index.finish();
    return index;
  }
}
