import type { Box } from '../generators/city/city.ts';
import type { Fill } from '../generators/drawing.ts';
import type { Part } from '../mesh.ts';
import type { Placement } from './schema.ts';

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
  /** How it stands in a top view's 3D view, with height 0 on the ground. */
  parts?(): Part[];
}

/** How one kind of model goes into one kind of view. */
export interface Placer<Model> {
  /** In cells, at a scale of 1. */
  size(model: Model): Size;
  /** Any smaller, and its parts would be under a cell. */
  leastScale(model: Model): number;
  lay(model: Model, scale: number, placement: Pick<Placement, 'floor' | 'entrance'>): Layout;
}

/** Cells of open ground around what stands in a clearing. */
const APRON = 2;

export function clearingAround({ width, height }: Size, view: 'top' | 'side'): Box {
  return { x: -APRON, y: -APRON, width: width + 2 * APRON, height: height + (view === 'top' ? 2 : 1) * APRON };
}

export function corners({ x, y, width, height }: Box, inset = 0): number[] {
  const [left, top, right, bottom] = [x + inset, y + inset, x + width - inset, y + height - inset];
  return [left, top, right, top, right, bottom, left, bottom];
}
