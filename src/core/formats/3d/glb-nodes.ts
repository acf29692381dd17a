import type { Part } from '../../base/mesh.ts';
import type { ModelMarker } from '../../generators/kit/model.ts';
import { plainValues, type SceneMarker } from '../../scene/layers/scene.ts';
import { rounded, type ExportFile } from '../exporter/file.ts';
import { markerNodeNames, fieldsWithLine } from '../exporter/identity.ts';
import { encodeGlb, type GlbNode } from './glb-writer.ts';

/**
 * Godot reads these words, after a `-`, `_` or `$`, as orders: a marker named "Boss-noimp" would be dropped.
 * It first turns the characters that a node's name cannot have into `_`, so they count too.
 */
const GODOT_SUFFIX = /[-_$.:@/"%](?=noimp|col|convcol|occ|navmesh|rigid|vehicle|wheel)/gi;

/** A user's text as the name of a node. The text itself goes in `extras`, as engines rewrite names. */
export function plainName(text: string): string {
  return text.replace(GODOT_SUFFIX, ' ');
}

/** Godot gives a mesh with this name a static body that collides with its triangles. */
export function solidName(name: string): string {
  return `${name}-col`;
}

export function partNodes(parts: readonly Part[]): GlbNode[] {
  return parts
    .filter(({ mesh }) => mesh.indices.length > 0)
    .map((part) => ({
      name: part.solid ? solidName(part.name) : part.name,
      surface: { mesh: part.mesh, material: part },
    }));
}

export type RaisedMarker = ModelMarker & { elevation: number } & Partial<
    Pick<SceneMarker, 'fields' | 'points' | 'closed'>
  >;

/** One node that holds an empty node for each marker, or nothing when there are none. */
export function markerNodes(markers: readonly RaisedMarker[]): GlbNode[] {
  const names = markerNodeNames(markers, plainName);
  const children = markers.map(
    ({ id, type, name, x, y, elevation, width, height, fields = [], points, closed }): GlbNode => ({
      name: names.get(id)!,
      translation: [rounded(x), rounded(elevation), rounded(y)],
      extras: {
        id,
        type,
        name,
        width,
        height,
        fields: plainValues(fieldsWithLine({ x, y, fields, points, closed })),
      },
    }),
  );
  return children.length > 0 ? [{ name: 'Markers', children }] : [];
}

/** A city or a tower by itself. */
export function modelGlb(
  stem: string,
  name: string,
  solid: () => { parts: Part[]; markers: RaisedMarker[] },
): ExportFile {
  return {
    name: `${stem}.glb`,
    chunks() {
      const { parts, markers } = solid();
      return encodeGlb(plainName(name), [...partNodes(parts), ...markerNodes(markers)]);
    },
  };
}
