import type { Ring } from '../../terrain/grid/cave-map.ts';

// The spelling of Godot's text scenes.

/** A file lists all its resources before its first node. */
export interface Sections {
  resources?: string[];
  nodes: Iterable<string>;
}

export function quoted(text: string): string {
  return JSON.stringify(text.toWellFormed().replaceAll('\0', '\ufffd'));
}

/** `values` and `attributes` are already spelt. */
function section(kind: string, attributes: Record<string, string | undefined>, values: readonly string[] = []): string {
  const header = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined ? [] : ` ${name}=${value}`,
  );
  return `\n[${kind}${header.join('')}]\n${values.map((line) => `${line}\n`).join('')}`;
}

export function node(
  name: string,
  type: string,
  parent: string | undefined,
  values: readonly string[] = [],
  groups?: string,
): string {
  return section('node', { name: quoted(name), type: quoted(type), parent: parent && quoted(parent), groups }, values);
}

export function subResource(type: string, id: string, values: readonly string[]): string {
  return section('sub_resource', { type: quoted(type), id: quoted(id) }, values);
}

/** The path is relative, so the scene works from any folder of a game. */
export function texture(fileName: string, id: string): string {
  return section('ext_resource', { type: '"Texture2D"', path: quoted(fileName), id: quoted(id) });
}

export function vectors(ring: Ring | readonly number[], scale: number): string {
  return `PackedVector2Array(${Array.from(ring, (value) => value * scale).join(', ')})`;
}

/** Godot keeps these characters for node paths. */
export function nodeName(name: string): string {
  return (
    name
      .toWellFormed()
      .replace(/[.:@/"%\p{Cc}]/gu, '_')
      .trim() || 'Unnamed'
  );
}

/** A player keeps Godot's z index of 0, wherever a game puts it in the tree. */
export function layerValues({ opacity = 1, inFront }: { opacity?: number; inFront?: boolean }): string[] {
  return [...(opacity === 1 ? [] : [`modulate = Color(1, 1, 1, ${opacity})`]), ...(inFront ? ['z_index = 1'] : [])];
}
