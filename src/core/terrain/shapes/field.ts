import type { Shape } from '../../project/schema/shape.ts';
import { EllipseField, RectField } from './box-fields.ts';
import type { Field } from './field-types.ts';
import { shapeVertices } from './geometry.ts';
import { PathField } from './path-field.ts';
import { PolygonField } from './polygon-field.ts';
import { Probe } from './probe.ts';

/** An ellipse's field divides by its size. */
const LEAST_SIZE = 1e-6;

export function fieldOf(shape: Shape): Field {
  switch (shape.kind) {
    case 'ellipse':
      return Math.min(shape.width, shape.height) < LEAST_SIZE ? new RectField(shape) : new EllipseField(shape);
    case 'rect':
      return new RectField(shape);
    case 'polygon':
      return PolygonField.around(shapeVertices(shape));
    case 'path':
      return PathField.through(shapeVertices(shape), shape.width);
  }
}

/** For a point on its own. Loops keep a probe, and measure many at a time. */
export function distanceAt(field: Field, x: number, y: number): number {
  const probe = new Probe();
  field.measure(probe.at(x, y));
  return probe.distance;
}

/** Cells from a point to a shape's drawn edge, without roughness; negative inside. */
export function distanceToShape(shape: Shape, x: number, y: number): number {
  return distanceAt(fieldOf(shape), x, y);
}
