import { BufferAttribute, BufferGeometry, Group, Mesh, MeshLambertMaterial } from 'three';
import type { Mesh as PlainMesh, Part } from '../../core/mesh.ts';
import type { Viewer } from './viewer.ts';

export function geometryOf({ positions, normals, shades, indices }: PlainMesh): BufferGeometry {
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3))
    .setIndex(new BufferAttribute(indices, 1));
  if (shades) geometry.setAttribute('color', new BufferAttribute(shades, 4, true));
  return geometry;
}

// Kept, because freeing the last material of a kind makes the next frame compile its shader again.
const materials = new WeakMap<Viewer, Map<string, MeshLambertMaterial>>();

function materialFor(viewer: Viewer, { color, solid, glows }: Part): MeshLambertMaterial {
  const known = materials.get(viewer) ?? new Map<string, MeshLambertMaterial>();
  materials.set(viewer, known);
  const key = `${color} ${solid} ${glows}`;
  const paint = glows ? { color: 'black', emissive: color } : { color };
  const material =
    known.get(key) ?? new MeshLambertMaterial({ ...paint, polygonOffset: !solid, polygonOffsetUnits: -4 });
  known.set(key, material);
  return material;
}

/** Adds parts to the scene with their origin at a point. Gives the function that takes them out again. */
export function showParts(viewer: Viewer, parts: readonly Part[], [x, y, z] = [0, 0, 0]): () => void {
  const meshes = parts.map((part) => new Mesh(geometryOf(part.mesh), materialFor(viewer, part)));
  const group = new Group();
  for (const mesh of meshes) group.add(mesh);
  group.position.set(x, y, z);
  viewer.scene.add(group);
  viewer.redraw();
  return () => {
    group.removeFromParent();
    for (const { geometry } of meshes) geometry.dispose();
    viewer.redraw();
  };
}
