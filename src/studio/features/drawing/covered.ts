import { missesItsGround } from '../../../core/editing/filling/fill-at.ts';
import { coveringLayer } from '../../../core/editing/objects/overlap.ts';
import { moveToLayer } from '../../../core/editing/structure/layers.ts';
import { isSolid, materialOf } from '../../../core/project/materials.ts';
import type { Material } from '../../../core/project/schema/material.ts';
import type { Shape } from '../../../core/project/schema/shape.ts';
import { editLevel } from '../../state/history.ts';
import { notify } from '../../state/notify.ts';
import { currentLevel, studio } from '../../state/store.ts';

export function whereItShows(material: Material): string {
  return isSolid(material)
    ? `A fill of “${material.name}” changes only rock. Wall builds with it.`
    : `A fill of “${material.name}” shows only in open space.`;
}

/** Says so if a fill that was just drawn lies where it cannot show. */
export function mentionMiss(shape: Shape): void {
  const { project } = studio();
  if (shape.role !== 'fill' || !missesItsGround(project, currentLevel(studio()), shape)) return;
  notify(whereItShows(materialOf(project, shape)!));
}

/** Says so if a higher layer hides the shape that was just drawn, and offers to move it there. */
export function mentionCover(shape: Shape): void {
  const layer = coveringLayer(studio().project, currentLevel(studio()), shape);
  if (!layer) return;
  const onClick = (): boolean =>
    editLevel('Move to layer', (level) => moveToLayer(level, new Set([shape.id]), layer.id));
  notify(`The layer “${layer.name}” lies over what you drew.`, {
    action: layer.locked ? undefined : { label: 'Move it there', onClick },
  });
}
