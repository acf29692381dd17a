import { growBounds, type Bounds } from '../../base/bounds.ts';
import type { Shape } from '../../project/schema/shape.ts';
import { BAND } from '../grid/lattice.ts';
import type { Field } from '../shapes/field-types.ts';
import { fieldOf } from '../shapes/field.ts';
import { shapeBounds } from '../shapes/geometry.ts';
import { Roughness, roughnessReach } from './roughness.ts';
import { claimRuleFor, type ClaimRule } from './tile-claims.ts';

/** A shape made ready to paint. Its `field` is the whole shape; a patch keeps the part of it that it needs. */
export class Brush {
  readonly field: Field;
  readonly paintsRock: boolean;
  /** How far from its drawn edge the shape can change a sample. */
  readonly fringe: number = NaN;
  /** How far beyond an area its field must still be right, for the tiles next door. */
  readonly lookout: number = NaN;
  readonly bounds: Bounds;
  readonly claims: ClaimRule | undefined;
  readonly roughness: Roughness | undefined;

  constructor(shape: Shape) {
    this.field = fieldOf(shape);
    const reach = roughnessReach(shape, this.field.girth);
    this.paintsRock = shape.role === 'wall';
    this.fringe = reach + BAND;
    this.claims = claimRuleFor(shape, this.field);
    this.lookout = this.fringe + (shape.kind === 'polygon' && this.claims ? 1.5 : 0);
    this.bounds = growBounds(shapeBounds(shape), this.fringe);
    this.roughness = reach > 0 ? new Roughness(shape, reach) : undefined;
  }
}
