import { coveringLayer } from '../../../core/editing/objects/overlap.ts';
import { moveShapesToLayer } from '../../../core/editing/structure/layers.ts';
import { editLevel } from '../../state/history.ts';
import { notify } from '../../state/notify.ts';
import { currentLevel, studio } from '../../state/store.ts';

/** Says so if a higher layer hides the shape that was just drawn, and offers to move it there. */
export function mentionCover(shapeId: string): void {
  const layer = coveringLayer(currentLevel(studio()), shapeId);
  if (!layer) return;
  const onClick = (): boolean =>
    editLevel('Move to layer', (level) => moveShapesToLayer(level, new Set([shapeId]), layer.id));
  notify(`The layer “${layer.name}” lies over what you drew.`, {
    action: layer.locked ? undefined : { label: 'Move it there', onClick },
  });
}
