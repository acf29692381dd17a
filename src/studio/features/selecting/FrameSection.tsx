import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { LEAST_SIDE, resizableSides, resizer } from '../../../core/editing/objects/resizing.ts';
import { moving, onlyObject, turning } from '../../../core/editing/objects/transform.ts';
import { roundStored } from '../../../core/project/create.ts';
import { LIMITS } from '../../../core/project/schema/limits.ts';
import { selectedBatches, transformSelection } from '../../state/selection.ts';
import { useStudio } from '../../state/store.ts';
import { NumberField } from '../../widgets/fields.tsx';
import { Section } from '../../widgets/Section.tsx';
import { selectionFrame } from './handles.ts';
import { reorientSelection } from './upright.ts';

const PLACE = { min: -LIMITS.coordinate, max: LIMITS.coordinate };
const SIZE = { min: LEAST_SIDE, max: LIMITS.coordinate };
const SIDES = [
  { side: 'width', label: 'W', hint: 'Width in cells' },
  { side: 'height', label: 'H', hint: 'Height in cells' },
] as const;

/** For a selection of any kinds. */
export function FrameSection(): ReactNode {
  const frame = useStudio(
    useShallow((state) => {
      const selected = selectedBatches(state);
      if (selected.length === 0) return undefined;
      const only = onlyObject(selected);
      return { ...selectionFrame(selected), turns: !only || only.kind.rotates };
    }),
  );
  if (!frame) return null;
  const { x, y, rotation, turns } = frame;
  const sides = resizableSides(selectedBatches(), frame);
  return (
    <Section title="Position and size">
      <div className="pair">
        <NumberField
          label="X"
          hint="Of the centre, in cells"
          {...PLACE}
          value={roundStored(x)}
          onChange={(to) => transformSelection('Move', () => moving([to - x, 0]))}
        />
        <NumberField
          label="Y"
          hint="Of the centre, in cells"
          {...PLACE}
          value={roundStored(y)}
          onChange={(to) => transformSelection('Move', () => moving([0, to - y]))}
        />
        {SIDES.filter(({ side }) => sides.includes(side)).map(({ side, ...field }) => (
          <NumberField
            key={side}
            {...field}
            {...SIZE}
            value={roundStored(frame[side])}
            onChange={(to) => transformSelection('Resize', (selected) => resizer(selected)({ [side]: to }))}
          />
        ))}
        {turns && (
          <NumberField
            label="Angle"
            hint="Degrees clockwise"
            value={roundStored(rotation)}
            onChange={(to) => reorientSelection('Rotate', () => turning(frame, to - rotation))}
          />
        )}
      </div>
    </Section>
  );
}
