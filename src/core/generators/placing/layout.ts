import type { Mesh, Part } from '../../base/mesh.ts';
import { DEFAULT_HEADROOM } from '../../project/schema/heights.ts';
import type { Placement } from '../../project/schema/placement.ts';
import type { Box } from '../city/city.ts';
import type { Fill } from '../kit/drawing.ts';

export interface Size {
  width: number;
  height: number;
}

/** A city or tower in cells from its own top left. Boxes are on whole cells, so tiles and outlines agree. */
export interface Layout extends Size {
  /** Opened unless the user turns it off. */
  clearing: Box;
  /** Always opened. */
  floors: Box[];
  walls: Box[];
  markers: (Box & { type: string; name: string })[];
  /** What is painted over the cave's picture. A sky or a floor only tints it, so walls drawn there show. */
  paint(clearing: boolean): Fill[];
  /** In 3D, where z is the level's y. Height 0 is the ground of a top view, and the plane of a side view's markers. */
  parts(): Part[];
}

/** How one kind of model goes into one kind of view. */
export interface Placer<Model> {
  /** In cells, at a scale of 1. */
  size(model: Model): Size;
  /** Any smaller, and its parts would be under a cell. */
  leastScale(model: Model): number;
  lay(model: Model, scale: number, placement: Pick<Placement, 'floor' | 'entrance'>): Layout;
}

/** Metres from the back to the front of a side view's buildings, which fill a cave of the usual depth. */
export const SIDE_DEPTH = DEFAULT_HEADROOM;

/** Cells of open ground around what stands in a clearing. */
const APRON = 2;

export function clearingAround({ width, height }: Size, view: 'top' | 'side'): Box {
  return { x: -APRON, y: -APRON, width: width + 2 * APRON, height: height + (view === 'top' ? 2 : 1) * APRON };
}

function quarterTurn(vectors: Mesh['positions'], down: number): Mesh['positions'] {
  return vectors.map((value, at) => [value, vectors[at + 1]!, down - vectors[at - 1]!][at % 3]!);
}

/** Lays upright parts on their backs, as a side view lies, with their feet `bottom` cells down. */
export function laidBack(parts: Part[], bottom: number): Part[] {
  return parts.map(({ mesh, ...part }) => ({
    ...part,
    mesh: { ...mesh, positions: quarterTurn(mesh.positions, bottom), normals: quarterTurn(mesh.normals, 0) },
  }));
}

export function corners({ x, y, width, height }: Box, inset = 0): number[] {
  const [left, top, right, bottom] = [x + inset, y + inset, x + width - inset, y + height - inset];
  return [left, top, right, top, right, bottom, left, bottom];
}
