import type { Shape } from '../project/shape-schema.ts';
import { Probe, type Field, type Piece } from '../shapes/field-types.ts';
import { PathField, type Capsule } from '../shapes/path-field.ts';

interface Measurer {
  measure(piece: Piece, probe: Probe): void;
}

/**
 * A thin diagonal shape covers the centres of tiles that touch only at their corners, so a passage would break and a
 * wall would leak. A rule tells whether the shape also takes the tile whose centre was just measured and found outside.
 */
export type ClaimRule = (brush: Measurer, piece: Piece, centre: Probe) => boolean;

export function claimRuleFor(shape: Shape, field: Field): ClaimRule | undefined {
  if (field instanceof PathField) {
    return field.girth >= 0.5 && field.leastRadius < Math.SQRT1_2 ? claimCentreLine : undefined;
  }
  const mayBeThin = shape.kind === 'polygon' || field.girth < 1.5;
  return shape.role !== 'room' && mayBeThin ? claimCorners : undefined;
}

const claimCentreLine: ClaimRule = (_brush, piece, { x, y }) => (piece as Capsule).crossesTile(x, y);

/** What is left of a tile's diagonal once a strip one cell wide has crossed it, with room for rounding. */
const WIDEST_GAP = Math.SQRT2 - 1 + 0.005;
const neighbour = new Probe();

/** A filled shape has no centre line. Where it passes between two tiles a cell thick or more, it takes the nearer. */
const claimCorners: ClaimRule = (brush, piece, { x, y, distance: own }) => {
  if (2 * own > WIDEST_GAP) return false;
  const distanceAt = (right: number, down: number): number => {
    brush.measure(piece, neighbour.at(x + right, y + down));
    return neighbour.distance;
  };
  for (let corner = 0; corner < 4; corner++) {
    const right = corner & 1 ? 1 : -1;
    const down = corner & 2 ? 1 : -1;
    if (distanceAt(right, 0) >= 0 || distanceAt(0, down) >= 0) continue;
    const opposite = distanceAt(right, down);
    if (own <= opposite && own + opposite <= WIDEST_GAP) return true;
  }
  return false;
};
