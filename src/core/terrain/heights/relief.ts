import type { PlaceIndex } from '../../base/place-index.ts';
import { DEFAULT_HEADROOM } from '../../project/schema/heights.ts';
import { opensRock, shapesRock, type PathShape, type Shape } from '../../project/schema/shape.ts';
import type { Field } from '../shapes/field-types.ts';
import { distanceAt, fieldOf } from '../shapes/field.ts';
import { keptBounds } from '../shapes/shape-index.ts';
import { isRamp, Ramp } from './ramp.ts';

const fields = new WeakMap<Shape, Field>();

export function setsFloor(shape: Shape): boolean {
  return opensRock(shape) && (!!shape.floor || (isRamp(shape) && !!shape.endFloor));
}

export function setsHeights(shape: Shape): boolean {
  return setsFloor(shape) || (opensRock(shape) && (shape.headroom ?? DEFAULT_HEADROOM) !== DEFAULT_HEADROOM);
}

export function keptField(shape: Shape): Field {
  return fields.getOrInsertComputed(shape, fieldOf);
}

/** Whether a point is inside a shape as drawn, or within `slack` of it. */
export function holds(shape: Shape, x: number, y: number, slack = 0): boolean {
  const { minX, minY, maxX, maxY } = keptBounds(shape);
  if (x < minX - slack || x > maxX + slack || y < minY - slack || y > maxY + slack) return false;
  return distanceAt(keptField(shape).near(x, y, slack), x, y) <= slack;
}

/** One list of shapes, indexed by place, with the ramps that follow from it. Both are worked out when first needed. */
export class Relief {
  readonly index: PlaceIndex<Shape>;
  private readonly ramps = new Map<Shape, Ramp>();

  constructor(index: PlaceIndex<Shape>) {
    this.index = index;
  }

  rampOf(passage: PathShape): Ramp {
    return this.ramps.getOrInsertComputed(passage, () => {
      const others = this.index.search(keptBounds(passage)).filter((shape) => shapesRock(shape) && !isRamp(shape));
      return new Ramp(passage, (x, y) => {
        const top = others.findLast((shape) => holds(shape, x, y));
        return top && opensRock(top) ? (top.floor ?? 0) : undefined;
      });
    });
  }

  /** The floor that one shape paints at a point. */
  floorOf(shape: Shape, x: number, y: number): number {
    return isRamp(shape) ? this.rampOf(shape).floorAt(x, y) : (shape.floor ?? 0);
  }
}
