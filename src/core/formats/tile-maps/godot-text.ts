import { channelsOf } from '../../base/color.ts';
import type { Ring } from '../../terrain/grid/cave-map.ts';
import type { Size } from '../../terrain/grid/chunks.ts';
import { rounded, type ExportFile } from '../exporter/file.ts';
import { uuid } from '../exporter/identity.ts';

// The spelling of Godot's text scenes.

/** A file lists all its resources before its first node. */
export interface Sections {
  /** The files that it loads as textures, and as tile sets. See `external`. */
  pictures?: ExportFile[];
  tileSets?: ExportFile[];
  resources?: string[];
  nodes: Iterable<string>;
}

export function quoted(text: string): string {
  return JSON.stringify(text.toWellFormed().replaceAll('\0', '\ufffd'));
}

/** `values` and `attributes` are already spelt. */
export function section(
  kind: string,
  attributes: Record<string, string | undefined>,
  values: readonly string[] = [],
): string {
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

/** A node that is one of the game's own scenes. */
export function instance(
  name: string,
  path: string,
  parent: string,
  values: readonly string[],
  groups: string,
): string {
  return section('node', { name: quoted(name), parent: quoted(parent), groups, instance: external(path) }, values);
}

export function subResource(type: string, id: string, values: readonly string[]): string {
  return section('sub_resource', { type: quoted(type), id: quoted(id) }, values);
}

function externalId(path: string): string {
  return quoted(uuid(path).slice(0, 13));
}

/** A relative path makes the scene work from any folder of a game. */
export function extResource(type: string, path: string): string {
  return section('ext_resource', { type: quoted(type), path: quoted(path), id: externalId(path) });
}

/** The value that stands for a file which `extResource` has named. */
export function external(path: string): string {
  return `ExtResource(${externalId(path)})`;
}

export function vector(x: number, y: number, scale = 1): string {
  return `Vector2(${rounded(x * scale)}, ${rounded(y * scale)})`;
}

export function radians(degrees: number): number {
  return Math.round((degrees * Math.PI * 1e6) / 180) / 1e6 + 0;
}

export function color(hex = '#ffffff', opacity = 1): string {
  return `Color(${channelsOf(hex)
    .map((channel) => rounded(channel / 255))
    .join(', ')}, ${opacity})`;
}

/** The corners of a box around the origin. */
export function boxPoints({ width, height }: Size, scale: number): string {
  const [x, y] = [rounded((width * scale) / 2), rounded((height * scale) / 2)];
  return vectors([-x, -y, x, -y, x, y, -x, y], 1);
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
