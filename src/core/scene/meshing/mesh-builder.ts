import type { Mesh } from '../../base/mesh.ts';

export interface Vertex {
  x: number;
  y: number;
  z: number;
  /** Of any length but 0. */
  normal: [x: number, y: number, z: number];
  /** From 0 for black to 1 for the material's own colour. */
  shade: number;
}

/** A mesh of triangles whose corners are keys below `keys`. Each key that is used becomes one vertex. */
export function buildMesh(corners: readonly number[], keys: number, vertexOf: (key: number) => Vertex): Mesh {
  const places = new Int32Array(keys).fill(-1);
  const used: number[] = [];
  const indices = new Uint32Array(corners.length);
  corners.forEach((key, corner) => {
    if (places[key]! < 0) places[key] = used.push(key) - 1;
    indices[corner] = places[key]!;
  });
  const positions = new Float32Array(used.length * 3);
  const normals = new Float32Array(used.length * 3);
  const shades = new Uint8Array(used.length * 4).fill(255);
  used.forEach((key, place) => {
    const { x, y, z, normal, shade } = vertexOf(key);
    const length = Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
    positions[place * 3] = x;
    positions[place * 3 + 1] = y;
    positions[place * 3 + 2] = z;
    for (let axis = 0; axis < 3; axis++) {
      normals[place * 3 + axis] = normal[axis]! / length;
      shades[place * 4 + axis] = Math.round(shade * 255);
    }
  });
  return { positions, normals, shades, indices };
}
