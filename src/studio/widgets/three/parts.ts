import { BufferAttribute, BufferGeometry, Group, Mesh, MeshLambertMaterial, type Object3D } from 'three';
import type { Mesh as PlainMesh, Part } from '../../../core/base/mesh.ts';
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

export function addParts(viewer: Viewer, parts: readonly Part[], parent: Object3D): Group {
  const group = new Group();
  for (const part of parts) group.add(new Mesh(geometryOf(part.mesh), materialFor(viewer, part)));
  parent.add(group);
  return group;
}

/** Takes a group of meshes out of the scene, and frees their memory. */
export function removeMeshes(group: Object3D): void {
  group.removeFromParent();
  for (const mesh of group.children) (mesh as Mesh).geometry.dispose();
}

/** Adds parts to the scene. Gives the function that takes them out again. */
export function showParts(viewer: Viewer, parts: readonly Part[]): () => void {
  const group = addParts(viewer, parts, viewer.scene);
  viewer.redraw();
  return () => {
    removeMeshes(group);
    viewer.redraw();
  };
}
