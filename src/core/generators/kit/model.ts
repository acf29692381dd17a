import type { Part } from '../../base/mesh.ts';
import type { Drawing } from './drawing.ts';
import type { Generator } from './generator.ts';

/** A rectangle centred on x, y, or a point when it has no width and height. */
export type ModelMarker = Record<'id' | 'type' | 'name' | 'color', string> &
  Record<'x' | 'y' | 'width' | 'height', number>;

/** A generator whose results a project keeps as seeds, and which export by themselves. */
export interface ModelGenerator<Model = unknown> extends Generator<Model> {
  keptIn: 'cities' | 'towers';
  draw(model: Model): Drawing;
  /** In 3D. A marker's y is the mesh's z. */
  solid(model: Model): { parts: Part[]; markers: (ModelMarker & { elevation: number })[] };
}
