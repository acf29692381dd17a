import type { ReactNode } from 'react';
import { Field, type Labelled } from '../../../widgets/fields.tsx';
import { NumberInput, type NumberRange } from '../../../widgets/inputs.tsx';

type Pair = [number, number];

interface PairFieldProps extends Labelled, NumberRange {
  value: Pair;
  names?: [string, string];
  onChange: (value: Pair) => void;
}

export function PairField({ label, hint, value, names = ['x', 'y'], onChange, ...range }: PairFieldProps): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(id) =>
        names.map((name, at) => (
          <NumberInput
            key={name}
            id={at === 0 ? id : undefined}
            aria-label={`${label}, ${name}`}
            aria-description={hint}
            {...range}
            value={value[at]}
            onChange={(number) => onChange(value.with(at, number) as Pair)}
          />
        ))
      }
    </Field>
  );
}
