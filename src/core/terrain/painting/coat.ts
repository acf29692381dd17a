import { growBounds, type Bounds } from '../../base/bounds.ts';
import type { Shape } from '../../project/schema/shape.ts';
import { BAND } from '../grid/lattice.ts';
import type { Field } from '../shapes/field-types.ts';
import { fieldOf } from '../shapes/field.ts';
import { shapeBounds } from '../shapes/geometry.ts';
import { Roughness, roughnessReach } from './roughness.ts';
import { claimRuleFor, type ClaimRule } from './tile-claims.ts';

/** What a coat is of. A painting only compares paints. In the painting of rock and open ground, they are the tiles' values. */
export type Paint = number;
export const OPEN: Paint = 0;
export const ROCK: Paint = 1;

/** What one shape lays on a painting. The cells that it takes do not depend on its paint, so no cell has two paints. */
export interface Coat {
  readonly shape: Shape;
  readonly paint: Paint;
  /** All of it. A patch keeps the part that it needs. */
  readonly field: Field;
  readonly roughness: Roughness | undefined;
  readonly claims: ClaimRule | undefined;
  /** How far from the shape's drawn edge it can change a sample. */
  readonly fringe: number;
  /** How far beyond an area its field must still be right, for a claim to look at the tiles next door. */
  readonly lookout: number;
  readonly bounds: Bounds;
}

/** A coat over the whole of a shape. */
export function coatOf(shape: Shape, paint: Paint): Coat {
  const field = fieldOf(shape);
  const reach = roughnessReach(shape, field.girth);
  const roughness = reach > 0 ? new Roughness(shape, reach) : undefined;
  const claims = claimRuleFor(shape, field);
  const fringe = reach + BAND;
  const lookout = fringe + (shape.kind === 'polygon' && claims ? 1.5 : 0);
  return { shape, paint, field, roughness, claims, fringe, lookout, bounds: growBounds(shapeBounds(shape), fringe) };
}
