import type { ReactNode } from 'react';
import { committedLevel, useStudio, type StudioState } from '../../state/store.ts';
import { SelectField } from '../../widgets/fields.tsx';
import { moveSelectionToLayer } from './actions.ts';
import { standingOf } from './flags.ts';

export function mayChangeLayer(state: StudioState): boolean {
  return state.selection.size > 0 && committedLevel(state).layers.length > 1;
}

/** Which layer the selection is in. */
export function LayerSection(): ReactNode {
  const level = useStudio(committedLevel);
  const { layers } = level;
  const selection = useStudio((state) => (state.gestureStart ?? state).selection);
  const holding = new Set([
    ...layers.flatMap(({ id, shapes }) => (shapes.some((shape) => selection.has(shape.id)) ? id : [])),
    ...standingOf(level).flatMap(({ id, layer = '' }) => (selection.has(id) ? layer : [])),
  ]);
  if (holding.size === 0) return null;
  const open = layers.filter(({ locked }) => !locked).toReversed();
  return (
    <div className="section">
      <SelectField
        label="Layer"
        value={holding.size === 1 ? [...holding][0] : undefined}
        options={[
          ...(holding.has('') ? [{ value: '', label: 'None' }] : []),
          ...open.map(({ id, name, hidden }) => ({ value: id, label: hidden ? `${name} (hidden)` : name })),
        ]}
        onChange={moveSelectionToLayer}
      />
    </div>
  );
}
