import type { Point } from '../../../core/project/schema/shape.ts';
import type { Interaction, Pointer } from '../../state/tool.ts';
import type { Draft } from './draft.ts';

/** A rectangle of whole cells along the row or the column of `from`, with snapping on or off. */
export function showRun(draft: Draft, from: Point, to: Point): void {
  const [along, across] =
    Math.abs(to[0] - from[0]) >= Math.abs(to[1] - from[1]) ? ([0, 1] as const) : ([1, 0] as const);
  const [first, last] = [Math.floor(from[along]), Math.floor(to[along])];
  const width = Math.max(1, Math.round(draft.brush.width));
  const centre: Point = [(first + last + 1) / 2, Math.round(from[across] - width / 2) + width / 2];
  const size: Point = [Math.abs(last - first) + 1, width];
  draft.showBox([centre[along], centre[across]], [size[along], size[across]]);
}

export function dragRun(draft: Draft, start: Pointer): Interaction {
  return { move: ({ point }) => showRun(draft, start.point, point), release: () => draft.commit() };
}
