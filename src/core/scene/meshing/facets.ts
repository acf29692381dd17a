import { lerp } from '../../base/math.ts';
import type { Mesh } from '../../base/mesh.ts';
import { buildMesh, type Vertex } from './mesh-builder.ts';

export type Vector = [x: number, y: number, z: number];

/** A vertex, and the point of the level whose material it has. */
export interface Corner extends Vertex {
  u: number;
  v: number;
}

/** A flat, convex face, anticlockwise from the front. With two corners it is an edge. */
export type Facet<Of extends Vertex = Corner> = Of[];

/** A mesh's triangles. Each takes its material from `behind` cells behind its face. */
export function facetsOf({ positions, normals, shades, indices }: Mesh, behind = 0): Facet[] {
  const corners = Array.from({ length: positions.length / 3 }, (_, at): Corner => {
    const [x, y, z] = [positions[at * 3]!, positions[at * 3 + 1]!, positions[at * 3 + 2]!];
    const normal: Vector = [normals[at * 3]!, normals[at * 3 + 1]!, normals[at * 3 + 2]!];
    return { x, y, z, normal, shade: shades![at * 4]! / 255, u: x - normal[0] * behind, v: z - normal[2] * behind };
  });
  return Array.from({ length: indices.length / 3 }, (_, at) =>
    [0, 1, 2].map((turn) => corners[indices[at * 3 + turn]!]!),
  );
}

/** Facets that share a corner share its vertex. */
export function meshOf(facets: readonly Facet<Vertex>[]): Mesh {
  const vertices: Vertex[] = [];
  const keys = new Map<Vertex, number>();
  const keyOf = (vertex: Vertex): number => keys.getOrInsertComputed(vertex, () => vertices.push(vertex) - 1);
  const corners: number[] = [];
  for (const facet of facets) {
    for (let at = 2; at < facet.length; at++) corners.push(keyOf(facet[0]!), keyOf(facet[at - 1]!), keyOf(facet[at]!));
  }
  return buildMesh(corners, vertices.length, (key) => vertices[key]!);
}

/** The same facets with each corner changed, once however many share it. */
export function changeCorners(facets: readonly Facet[], change: (corner: Corner) => Partial<Vertex>): Facet[] {
  const changed = new Map<Corner, Corner>();
  return facets.map((facet) =>
    facet.map((corner) => changed.getOrInsertComputed(corner, () => ({ ...corner, ...change(corner) }))),
  );
}

export function between(from: Corner, to: Corner, share: number): Corner {
  const mix = (key: Exclude<keyof Corner, 'normal'>): number => lerp(from[key], to[key], share);
  const normal = from.normal.map((value, axis) => lerp(value, to.normal[axis]!, share)) as Vector;
  return { x: mix('x'), y: mix('y'), z: mix('z'), normal, shade: mix('shade'), u: mix('u'), v: mix('v') };
}
