import type { Shape } from '../../project/schema/shape.ts';
import type { Field, Piece } from '../shapes/field-types.ts';
import { PathField, type Capsule } from '../shapes/path-field.ts';
import { Probe } from '../shapes/probe.ts';
import type { Roughness } from './roughness.ts';

/**
 * A thin diagonal shape covers the centres of tiles that touch only at their corners, so a passage would break and a
 * wall would leak. A rule tells whether the shape also takes the tile whose centre was measured, and found outside.
 */
export type ClaimRule = (piece: Piece, centres: Probe, at: number, roughness?: Roughness) => boolean;

export function claimRuleFor(shape: Shape, field: Field): ClaimRule | undefined {
  if (field instanceof PathField) {
    return field.girth >= 0.5 && field.leastRadius < Math.SQRT1_2 ? claimCentreLine : undefined;
  }
  const mayBeThin = shape.kind === 'polygon' || field.girth < 1.5;
  return shape.role !== 'room' && mayBeThin ? claimCorners : undefined;
}

const claimCentreLine: ClaimRule = (piece, { xs, ys }, at) => (piece as Capsule).crossesTile(xs[at]!, ys[at]!);

/** What is left of a tile's diagonal once a strip one cell wide has crossed it, with room for rounding. */
const WIDEST_GAP = Math.SQRT2 - 1 + 0.005;
const around = new Probe(9);

/** A filled shape has no centre line. Where it passes between two tiles a cell thick or more, it takes the nearer. */
const claimCorners: ClaimRule = (piece, { xs, ys, distances }, at, roughness) => {
  const own = distances[at]!;
  if (2 * own > WIDEST_GAP) return false;
  around.count = 0;
  around.addSquare(xs[at]! - 1, ys[at]! - 1, 3, 1);
  piece.measure(around);
  roughness?.apply(piece, around);
  for (let corner = 0; corner < 4; corner++) {
    const right = corner & 1 ? 1 : -1;
    const down = corner & 2 ? 3 : -3;
    if (around.distances[4 + right]! >= 0 || around.distances[4 + down]! >= 0) continue;
    const opposite = around.distances[4 + right + down]!;
    if (own <= opposite && own + opposite <= WIDEST_GAP) return true;
  }
  return false;
};
