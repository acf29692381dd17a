import type { Mesh } from '../../base/mesh.ts';
import { TEXTURE_SPAN } from './textures.ts';

export interface UnwrappedMesh extends Mesh {
  coordinates?: Float32Array<ArrayBuffer>;
  tangents?: Float32Array<ArrayBuffer>;
}

type Vector = [x: number, y: number, z: number];

const vectorAt = (array: Float32Array, at: number): Vector => [array[at * 3]!, array[at * 3 + 1]!, array[at * 3 + 2]!];
const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** The faces of a box, toward +x, -x, +y, -y, +z and -z, with the ways in which a picture on each runs. */
const FACES = Array.from({ length: 6 }, (_, face) => {
  const toward = [0, 0, 0].with(face >> 1, face & 1 ? -1 : 1) as Vector;
  const up: Vector = toward[1] === 0 ? [0, 1, 0] : [0, 0, -1];
  return { up, right: cross(up, toward) };
});

/** Projects each triangle on the face of a box that it looks at. Places decide, so textures carry on across chunks. */
export function unwrap({ positions, normals, shades, indices }: Mesh): UnwrappedMesh {
  const cornerAt = (at: number): Vector => vectorAt(positions, indices[at]!);
  const places = new Map<number, number>();
  const corners = new Uint32Array(indices.length);
  for (let first = 0; first < indices.length; first += 3) {
    const start = cornerAt(first);
    const facing = cross(minus(cornerAt(first + 1), start), minus(cornerAt(first + 2), start));
    const [x, y, z] = facing.map(Math.abs) as Vector;
    const axis = y >= x && y >= z ? 1 : x > z ? 0 : 2;
    const face = axis * 2 + Number(facing[axis] < 0);
    for (let at = first; at < first + 3; at++) corners[at] = places.getOrInsert(indices[at]! * 6 + face, places.size);
  }

  const floats = (each: number): Float32Array<ArrayBuffer> => new Float32Array(places.size * each);
  const mesh = {
    positions: floats(3),
    normals: floats(3),
    coordinates: floats(2),
    tangents: floats(4).fill(1),
    shades: shades && new Uint8Array(places.size * 4),
    indices: corners,
  };
  for (const [key, place] of places) {
    const [vertex, { up, right }] = [Math.floor(key / 6), FACES[key % 6]!];
    const [position, normal] = [vectorAt(positions, vertex), vectorAt(normals, vertex)];
    mesh.positions.set(position, place * 3);
    mesh.normals.set(normal, place * 3);
    mesh.coordinates.set([dot(position, right) / TEXTURE_SPAN, -dot(position, up) / TEXTURE_SPAN], place * 2);
    const along = cross(up, normal);
    const length = Math.sqrt(dot(along, along));
    mesh.tangents.set(length > 0.001 ? along.map((part) => part / length) : right, place * 4);
    if (shades) mesh.shades!.set(shades.subarray(vertex * 4, vertex * 4 + 4), place * 4);
  }
  return mesh;
}
