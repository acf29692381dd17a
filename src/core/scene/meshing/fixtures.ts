// Spikes and ladders are built cell by cell, as small solids.
import type { Facet, Vector } from './facets.ts';
import type { Vertex } from './mesh-builder.ts';

/** A cell's top left corner, with the floor's height there and the metres of open space that are shown over it. */
export interface Plot {
  x: number;
  z: number;
  floor: number;
  space: number;
}

const QUARTERS = [0.25, 0.75];
/** Round a square of side 2. */
const SQUARE: [number, number][] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
const SPIKE = { radius: 0.17, standing: 0.7, sideways: 0.95, spacing: 0.5 };

/** A face of a convex solid, turned away from a point within that. */
function faceAround(within: Vector, corners: Vector[]): Facet<Vertex> {
  const [first, second, third] = corners as [Vector, Vector, Vector];
  const toward = (point: Vector): Vector => point.map((value, axis) => value - first[axis]!) as Vector;
  const [a, b, inward] = [toward(second), toward(third), toward(within)];
  const cross: Vector = [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
  const isInsideOut = cross[0] * inward[0] + cross[1] * inward[1] + cross[2] * inward[2] > 0;
  const normal = isInsideOut ? (cross.map((value) => -value) as Vector) : cross;
  return (isInsideOut ? corners.toReversed() : corners).map(([x, y, z]) => ({ x, y, z, normal, shade: 1 }));
}

/** `pointAt` takes the two ways across a spike, and the share of its length. */
function spike(pointAt: (across: number, deep: number, along: number) => Vector): Facet<Vertex>[] {
  const base = SQUARE.map(([across, deep]) => pointAt(across * SPIKE.radius, deep * SPIKE.radius, 0));
  return base.map((corner, at) => faceAround(pointAt(0, 0, 0), [corner, base[(at + 1) % 4]!, pointAt(0, 0, 1)]));
}

function bar(centre: Vector, halves: Vector): Facet<Vertex>[] {
  return [0, 1, 2].flatMap((axis) =>
    [-1, 1].map((side) => {
      const cornerAt = (signs: number[]): Vector =>
        centre.map((value, at) => value + halves[at]! * signs[at]!) as Vector;
      return faceAround(
        centre,
        SQUARE.map((signs) => cornerAt(signs.toSpliced(axis, 0, side))),
      );
    }),
  );
}

export function standingSpikes({ x, z, floor }: Plot): Facet<Vertex>[] {
  return QUARTERS.flatMap((right) =>
    QUARTERS.flatMap((down) =>
      spike((across, deep, along) => [x + right + across, floor + along * SPIKE.standing, z + down + deep]),
    ),
  );
}

/** In a side view they rise from the cell's bottom edge, in rows from the back wall to the front. */
export function sidewaysSpikes({ x, z, floor, space }: Plot): Facet<Vertex>[] {
  const rows = Array.from(
    { length: Math.floor(space / SPIKE.spacing) },
    (_, row) => floor + (row + 0.5) * SPIKE.spacing,
  );
  return rows.flatMap((y) =>
    QUARTERS.flatMap((right) =>
      spike((across, deep, along) => [x + right + across, y + deep, z + 1 - along * SPIKE.sideways]),
    ),
  );
}

/** Two rails and two rungs, some metres off the floor. */
export function ladder({ x, z, floor }: Plot, lift: number): Facet<Vertex>[] {
  const y = floor + lift;
  return [
    ...[0.15, 0.85].flatMap((right) => bar([x + right, y, z + 0.5], [0.06, 0.06, 0.5])),
    ...QUARTERS.flatMap((down) => bar([x + 0.5, y, z + down], [0.35, 0.04, 0.05])),
  ];
}
