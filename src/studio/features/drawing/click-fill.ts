import { fillAt, withFill, type Unfilled } from '../../../core/editing/filling/fill-at.ts';
import type { Material } from '../../../core/project/schema/material.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { editLevel } from '../../state/history.ts';
import { notify, notifyError } from '../../state/notify.ts';
import { committedLevel, studio } from '../../state/store.ts';
import { brushMaterial } from './brush-materials.ts';
import { mentionCover, whereItShows } from './covered.ts';

function reasonFor(outcome: Unfilled, material: Material): string {
  if (outcome === 'outside') return 'That is outside the level.';
  if (outcome === 'already') return `That is “${material.name}” already.`;
  return whereItShows(material);
}

/** Fills the space at a point with the Fill tool's material, or says why not. */
export function fillSpaceAt(point: Point): void {
  const { project, layerId } = studio();
  const material = brushMaterial('fill')!;
  try {
    const fill = fillAt(project, committedLevel(studio()), material, point);
    if (typeof fill === 'string') return notify(reasonFor(fill, material));
    if (editLevel('Fill space', (level) => withFill(project, level, fill, layerId), { selection: [fill.id] })) {
      mentionCover(fill);
    }
  } catch (error) {
    notifyError(error);
  }
}
