import type { ReactNode } from 'react';
import { Line } from 'react-konva';
import { boundsOverlap, type Bounds } from '../../core/base/bounds.ts';
import { boundsOf, outlineOf, type Batches, type Outline } from '../../core/editing/objects/object-kind.ts';
import { useGuides } from '../commands/pointer.ts';
import { viewBounds } from '../state/camera.ts';
import { selectedBatches } from '../state/selection.ts';
import { committedLevel, currentLevel, useStudio } from '../state/store.ts';
import { Outlines } from './marks.tsx';

/** A larger selection shows only its frame: outlines would be a slow blur. */
const MOST_OUTLINED = { still: 1000, moving: 200 };
const MOST_BOLD = 50;

const known = new WeakMap<object, Outline>();

function outlinesIn(view: Bounds, batches: Batches): Outline[] {
  return batches.flatMap(({ kind, objects }) =>
    objects
      .filter((object) => boundsOverlap(view, boundsOf(kind, object)))
      .map((object) => known.getOrInsertComputed(object, () => outlineOf(kind, object))),
  );
}

export function SelectionOutlines(): ReactNode {
  const state = useStudio();
  const { size } = state.selection;
  const isMoving = currentLevel(state) !== committedLevel(state);
  if (size === 0 || size > MOST_OUTLINED[isMoving ? 'moving' : 'still']) return null;
  const outlines = outlinesIn(viewBounds(state), selectedBatches(state));
  return <Outlines outlines={outlines} faint={state.toolId !== 'select' || size > MOST_BOLD} />;
}

export function SnapGuides(): ReactNode {
  const { x, y } = useGuides();
  const { minX, minY, maxX, maxY } = viewBounds();
  const style = { stroke: '#ff5fa8', strokeWidth: 1, strokeScaleEnabled: false, dash: [4, 4] };
  return (
    <>
      {x !== undefined && <Line points={[x, minY, x, maxY]} {...style} />}
      {y !== undefined && <Line points={[minX, y, maxX, y]} {...style} />}
    </>
  );
}
