import { growBounds, type Bounds } from '../../base/bounds.ts';
import type { Shape } from '../../project/schema/shape.ts';
import { BAND, CELL_REACH } from '../grid/lattice.ts';
import { coatOf, type Coat, type Paint } from '../painting/coat.ts';
import type { Roughness } from '../painting/roughness.ts';
import { measureAround, MIDDLE, type ClaimRule } from '../painting/tile-claims.ts';
import { BLOCK_REACH, forEachBlock } from '../shapes/blocks.ts';
import type { Field, Piece } from '../shapes/field-types.ts';
import type { Probe } from '../shapes/probe.ts';

/** Cells that a lining goes into the rock. */
const DEPTH = 1;
/** Cells that it overlaps the open side, so that no hairline of plain rock shows between it and the edge. */
const OVERLAP = 1 / 16;
/** Cells beyond the lining within which its field must be right, for a claim to look at the tiles next door. */
const LOOKOUT = 1.5;
/** Roughness makes a distance change by up to nearly 2 over one cell, and a field's may change by 1 at most. */
const ROUGH_SCALE = 0.5;
/** Cells between the two measures that give a slope. */
const STEP = 1e-3;

/**
 * The band along the outside of a shape's rough edge. Its far side is the same edge moved straight out, so that it is as
 * deep in a hollow as on a ridge. Roughness is part of this field, so its coat has none.
 */
class LiningField implements Field {
  readonly girth = DEPTH / 2;
  readonly leastRadius: number | undefined;
  readonly body: Field;
  readonly roughness: Roughness | undefined;

  constructor(body: Field, roughness: Roughness | undefined) {
    this.body = body;
    this.roughness = roughness;
    this.leastRadius = body.leastRadius;
  }

  measure(probe: Probe): void {
    const { body, roughness } = this;
    const { distances, count } = probe;
    body.measure(probe);
    if (!Number.isFinite(distances[0])) {
      // The shape has no edge nearby.
      distances.fill(Infinity, 0, count);
    } else if (roughness) {
      const farSides = this.measureFarSide(probe, roughness);
      roughness.apply(body, probe);
      for (let at = 0; at < count; at++) distances[at] = ROUGH_SCALE * band(distances[at]!, farSides[at]!);
    } else {
      for (let at = 0; at < count; at++) distances[at] = band(distances[at]!, distances[at]! - DEPTH);
    }
  }

  measureGirth({ girths, count }: Probe): void {
    girths.fill(this.girth, 0, count);
  }

  near(x: number, y: number, reach: number): LiningField {
    return new LiningField(this.body.near(x, y, reach), this.roughness);
  }

  forEachPiece(area: Bounds, reach: number, visit: (piece: Piece, area: Bounds) => void): void {
    forEachBlock(area, (x, y, block) => visit(this.near(x, y, BLOCK_REACH + reach), block));
  }

  /**
   * For each point that the body has just measured: the distance to the band's far side. That is the smooth distance
   * less the depth, plus the push that roughness gives one depth further in.
   */
  private measureFarSide({ xs, ys, distances, count, spare }: Probe, roughness: Roughness): Float64Array {
    const { body } = this;
    const { spare: inner } = spare;
    const slopesAlong = (right: number, down: number, slopes: Float64Array): void => {
      for (let at = 0; at < count; at++) {
        spare.xs[at] = xs[at]! + right;
        spare.ys[at] = ys[at]! + down;
      }
      body.measure(spare);
      for (let at = 0; at < count; at++) slopes[at] = spare.distances[at]! - distances[at]!;
    };
    spare.count = inner.count = count;
    slopesAlong(STEP, 0, inner.xs);
    slopesAlong(0, STEP, inner.ys);
    for (let at = 0; at < count; at++) {
      const [right, down] = [inner.xs[at]!, inner.ys[at]!];
      const scale = DEPTH / (Math.sqrt(right * right + down * down) || 1);
      inner.xs[at] = xs[at]! - right * scale;
      inner.ys[at] = ys[at]! - down * scale;
    }

    const farSides = spare.distances;
    body.measure(inner);
    for (let at = 0; at < count; at++) farSides[at] = distances[at]! - DEPTH - inner.distances[at]!;
    roughness.apply(body, inner);
    for (let at = 0; at < count; at++) farSides[at]! += inner.distances[at]!;
    return farSides;
  }
}

function band(toEdge: number, toFarSide: number): number {
  return Math.max(-toEdge - OVERLAP, toFarSide);
}

/** In tiles, a lining is every tile that touches the shape's own, even at a corner. `slack` is how far those reach. */
function claimNeighbours(slack: number): ClaimRule {
  return {
    reach: CELL_REACH,
    takes(piece, centres, at, around) {
      const { body, roughness } = piece as LiningField;
      const distances = measureAround(body, centres, at, around, roughness);
      return distances[MIDDLE]! >= 0 && distances.some((distance) => distance < slack);
    },
  };
}

/** A coat along the edge of a shape. */
export function liningCoatOf(shape: Shape, paint: Paint): Coat {
  const whole = coatOf(shape, paint);
  const margin = DEPTH + 1 - BAND;
  return {
    ...whole,
    field: new LiningField(whole.field, whole.roughness),
    roughness: undefined,
    claims: claimNeighbours(whole.claims?.reach ?? 0),
    fringe: whole.fringe + margin,
    lookout: whole.fringe + margin + LOOKOUT,
    bounds: growBounds(whole.bounds, margin),
  };
}
