import type { Shape } from '../project/shape-schema.ts';
import { GRID_POINTS, type Field } from '../shapes/field-types.ts';
import { PathField } from '../shapes/path-field.ts';

interface Measurer {
  measure(field: Field, x: number, y: number, step: number, distances: Float64Array): void;
}

/**
 * A thin diagonal shape covers the centres of tiles that touch only at their corners, so a passage would break and a
 * wall would leak. A rule gives the further tiles that a shape takes, one bit each, of the 4x4 from the centre (x, y).
 */
export type ClaimRule = (brush: Measurer, field: Field, x: number, y: number) => number;

export function claimRuleFor(shape: Shape, field: Field): ClaimRule | undefined {
  if (field instanceof PathField) {
    return field.girth >= 0.5 && field.leastRadius < Math.SQRT1_2 ? claimCentreLine : undefined;
  }
  const mayBeThin = shape.kind === 'polygon' || field.girth < 1.5;
  return shape.role !== 'room' && mayBeThin ? claimCorners : undefined;
}

const claimCentreLine: ClaimRule = (_brush, field, x, y) => {
  let claimed = 0;
  for (const segment of (field as PathField).segments) {
    for (let tile = 0; tile < GRID_POINTS; tile++) {
      if (segment.crossesTile(x + (tile & 3), y + (tile >> 2))) claimed |= 1 << tile;
    }
  }
  return claimed;
};

/** What is left of a tile's diagonal once a strip one cell wide has crossed it, with room for rounding. */
const WIDEST_GAP = Math.SQRT2 - 1 + 0.005;
const quarter = new Float64Array(GRID_POINTS);
const around = new Float64Array(36);

/** A filled shape has no centre line. Where it passes between two tiles a cell thick or more, it takes the nearer. */
const claimCorners: ClaimRule = (brush, field, x, y) => {
  for (let part = 0; part < 4; part++) {
    const column = (part & 1) * 2;
    const row = part & 2;
    brush.measure(field, x - 1 + column, y - 1 + row, 1, quarter);
    for (let tile = 0; tile < GRID_POINTS; tile++)
      around[(row + (tile >> 2)) * 6 + column + (tile & 3)] = quarter[tile]!;
  }
  let claimed = 0;
  for (let tile = 0; tile < GRID_POINTS; tile++) {
    const at = ((tile >> 2) + 1) * 6 + (tile & 3) + 1;
    const own = around[at]!;
    for (let corner = 0; own >= 0 && corner < 4; corner++) {
      const sideways = corner & 1 ? 1 : -1;
      const upright = corner & 2 ? 6 : -6;
      const opposite = around[at + sideways + upright]!;
      const passesBetween = around[at + sideways]! < 0 && around[at + upright]! < 0 && own + opposite <= WIDEST_GAP;
      if (passesBetween && own <= opposite) claimed |= 1 << tile;
    }
  }
  return claimed;
};
