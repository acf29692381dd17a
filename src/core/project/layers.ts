import type { Level } from './schema/project.ts';
import type { Shape } from './schema/shape.ts';

export function visibleShapes(level: Pick<Level, 'layers'>): readonly Shape[] {
  const lists = level.layers.filter((layer) => !layer.hidden).map((layer) => layer.shapes);
  return lists.length === 1 ? lists[0]! : ([] as Shape[]).concat(...lists);
}
