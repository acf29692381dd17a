import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { typesInUse } from '../../../core/editing/structure/type-edits.ts';
import { committedProject, useStudio } from '../../state/store.ts';
import { CommandButton } from '../../widgets/Button.tsx';
import { Select, optionsOf } from '../../widgets/inputs.tsx';
import { Tooltip } from '../../widgets/Tooltip.tsx';
import { chooseType, chosenAmong, useChosenType } from './chosen-type.ts';
import { takesPoints, useDrawnForm } from './forms.ts';
import { MarkerBadge } from './icons.tsx';

export function MarkerOptions(): ReactNode {
  const types = typesInUse(useStudio(committedProject));
  const chosen = chosenAmong(types, useChosenType());
  const { form } = useDrawnForm();
  return (
    <>
      <RadioGroup.Root
        className="badge-choice palette-choice"
        aria-label="Marker type"
        value={chosen.name}
        onValueChange={chooseType}
      >
        {types.map((type) => (
          <Tooltip key={type.name} text={type.name}>
            <RadioGroup.Item value={type.name} aria-label={type.name}>
              <MarkerBadge type={type} />
            </RadioGroup.Item>
          </Tooltip>
        ))}
      </RadioGroup.Root>
      <Select
        aria-label="All marker types"
        value={chosen.name}
        options={types.map(({ name }) => ({ value: name, label: name }))}
        onChange={chooseType}
      />
      <Select
        aria-label="Marker form"
        disabled={!takesPoints(chosen.name)}
        value={takesPoints(chosen.name) ? form : 'point'}
        options={optionsOf(['point', 'path', 'polygon'] as const)}
        onChange={(next) => useDrawnForm.setState({ form: next })}
      />
      <CommandButton command="marker.types" />
    </>
  );
}
