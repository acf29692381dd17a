import type { Part } from '../../base/mesh.ts';
import type { Drawing } from './drawing.ts';
import type { Generator } from './generator.ts';
import type { MapMarker, TileMap } from './tile-map.ts';

/** A generator whose results a project keeps as seeds, and which export by themselves. */
export interface ModelGenerator<Model = unknown> extends Generator<Model> {
  keptIn: 'cities' | 'towers';
  draw(model: Model): Drawing;
  /** `stem` is the name of its files. */
  tileMap(model: Model, stem: string): Omit<TileMap, 'id' | 'name' | 'stem'>;
  /** In 3D. A marker's y is the mesh's z. */
  solid(model: Model): { parts: Part[]; markers: (MapMarker & { elevation: number })[] };
}
