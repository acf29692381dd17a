import type { ReactNode } from 'react';
import { committedLevel, useStudio, type StudioState } from '../../state/store.ts';
import { SelectField } from '../../widgets/fields.tsx';
import { moveSelectionToLayer } from './actions.ts';

export function mayChangeLayer(state: StudioState): boolean {
  return state.selection.size > 0 && committedLevel(state).layers.length > 1;
}

/** Which layer the selected shapes are in. */
export function LayerSection(): ReactNode {
  const layers = useStudio((state) => committedLevel(state).layers);
  const selection = useStudio((state) => (state.gestureStart ?? state).selection);
  const holding = layers.filter(({ shapes }) => shapes.some(({ id }) => selection.has(id)));
  if (holding.length === 0) return null;
  const open = layers.filter(({ locked }) => !locked).toReversed();
  return (
    <div className="section">
      <SelectField
        label="Layer"
        value={holding.length === 1 ? holding[0]!.id : undefined}
        options={open.map(({ id, name, hidden }) => ({ value: id, label: hidden ? `${name} (hidden)` : name }))}
        onChange={moveSelectionToLayer}
      />
    </div>
  );
}
