import type { Batches } from '../../../core/editing/objects/object-kind.ts';
import { hitsAt, type Hit } from '../../../core/editing/objects/picking.ts';
import { contributed } from '../../state/feature.ts';
import { withTheirGroups } from '../../state/selection.ts';
import { currentLevel, studio } from '../../state/store.ts';
import type { Pointer } from '../../state/tool.ts';

export function hitsUnder({ point, pixel }: Pointer): Hit[] {
  return hitsAt(contributed('kinds'), currentLevel(studio()), point, pixel);
}

/** A hit's object, or the group that a click on it takes. */
export function unitOf({ kind, object }: Hit, within?: ReadonlySet<string>): Batches {
  return withTheirGroups([{ kind, objects: [object] }], within);
}

/**
 * What a drag would take: what a click would, or else a selected object that is about as small or lies on top of it.
 * A thing with no size is never passed over for one that has.
 */
export function targetOf(pointer: Pointer): Hit | undefined {
  const hits = hitsUnder(pointer);
  const [first] = hits;
  if (!first) return undefined;
  const rivals = hits.filter(({ area, depth }) => area <= 2 * first.area || (first.area > 0 && depth < first.depth));
  return rivals.find(({ object }) => studio().selection.has(object.id)) ?? first;
}
