import type { Batches } from '../../../core/editing/objects/object-kind.ts';
import type { Transform } from '../../../core/editing/objects/transform.ts';
import { notify } from '../../state/notify.ts';
import { selectedBatches, transformSelection } from '../../state/selection.ts';

/** After a turn or a flip, names what could not follow it. */
export function mentionUpright(batches: Batches): void {
  const upright = batches.find(({ kind }) => !kind.rotates && !kind.turned);
  if (upright) notify(`A ${upright.kind.name} stays upright: it cannot be rotated or flipped.`);
}

export function reorientSelection(label: 'Rotate' | 'Flip', transformFor: (selected: Batches) => Transform): void {
  transformSelection(label, transformFor);
  mentionUpright(selectedBatches());
}
