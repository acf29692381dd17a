import { boundsOf } from '../../../core/editing/objects/object-kind.ts';
import { hitsAt, type Hit } from '../../../core/editing/objects/picking.ts';
import { contributed } from '../../state/feature.ts';
import { currentLevel, studio } from '../../state/store.ts';
import type { Pointer } from '../../state/tool.ts';

export function hitsUnder({ point, pixel }: Pointer): Generator<Hit, undefined> {
  return hitsAt(contributed('kinds'), currentLevel(studio()), point, pixel);
}

/** What a drag would take. It is the top object, unless that hides a selected one of about its size or smaller. */
export function targetOf(pointer: Pointer): Hit | undefined {
  const { selection } = studio();
  const hits = hitsUnder(pointer);
  const top = hits.next().value;
  if (!top || selection.size === 0 || selection.has(top.object.id)) return top;
  const area = ({ kind, object }: Hit): number => {
    const { minX, minY, maxX, maxY } = boundsOf(kind, object);
    return (maxX - minX) * (maxY - minY);
  };
  return hits.find((hit) => selection.has(hit.object.id) && hit.kind === top.kind && area(hit) <= 2 * area(top)) ?? top;
}
