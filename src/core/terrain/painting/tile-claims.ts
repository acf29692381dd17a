import type { Shape } from '../../project/schema/shape.ts';
import { BAND } from '../grid/lattice.ts';
import type { Field, Piece } from '../shapes/field-types.ts';
import { PathField, type Capsule } from '../shapes/path-field.ts';
import type { Probe } from '../shapes/probe.ts';
import type { Roughness } from './roughness.ts';

/**
 * A thin diagonal shape covers the centres of tiles that touch only at their corners, so a passage would break and a
 * wall would leak. A rule lets it take some tiles whose centres are just outside it:
 *
 *     # + ·      #  the centre is inside
 *     · # +      +  claimed
 *     · · #
 */
export interface ClaimRule {
  /** No centre farther outside than this is claimed. */
  reach: number;
  /** Whether the tile of a measured centre is claimed. `around` is scratch for nine points. */
  takes(piece: Piece, centres: Probe, at: number, around: Probe, roughness?: Roughness): boolean;
}

export function claimRuleFor(shape: Shape, field: Field): ClaimRule | undefined {
  if (field instanceof PathField) {
    // From a radius of half a tile's diagonal, a stroke covers the centre of every tile that it passes through.
    return field.girth >= 0.5 && field.leastRadius < Math.SQRT1_2 ? CENTRE_LINE : undefined;
  }
  const mayBeThin = shape.kind === 'polygon' || field.girth < 1.5;
  return shape.role !== 'room' && mayBeThin ? CORNERS : undefined;
}

const CENTRE_LINE: ClaimRule = {
  reach: BAND,
  takes: (piece, { xs, ys }, at) => (piece as Capsule).crossesTile(xs[at]!, ys[at]!),
};

/** What is left of a tile's diagonal once a strip one cell wide has crossed it, with room for rounding. */
const WIDEST_GAP = Math.SQRT2 - 1 + 0.005;

/** Among 3 x 3 cells, row by row: the middle one, and the steps to its side and above or below it. */
export const MIDDLE = 4;
const SIDEWAYS = [-1, 1];
const UP_OR_DOWN = [-3, 3];

/** A filled shape has no centre line. Where it passes between two tiles a cell thick or more, it takes the nearer. */
const CORNERS: ClaimRule = {
  reach: BAND,
  takes(piece, centres, at, around, roughness) {
    const own = centres.distances[at]!;
    if (2 * own > WIDEST_GAP) return false;
    const distances = measureAround(piece, centres, at, around, roughness);
    for (const right of SIDEWAYS) {
      for (const down of UP_OR_DOWN) {
        if (distances[MIDDLE + right]! >= 0 || distances[MIDDLE + down]! >= 0) continue;
        const opposite = distances[MIDDLE + right + down]!;
        if (own <= opposite && own + opposite <= WIDEST_GAP) return true;
      }
    }
    return false;
  },
};

/** The distances to a piece's rough edge from the centres of the 3 x 3 cells around one. */
export function measureAround(
  piece: Piece,
  { xs, ys }: Probe,
  at: number,
  around: Probe,
  roughness?: Roughness,
): Float64Array {
  around.count = 0;
  around.addSquare(xs[at]! - 1, ys[at]! - 1, 3, 1);
  piece.measure(around);
  roughness?.apply(piece, around);
  return around.distances;
}
