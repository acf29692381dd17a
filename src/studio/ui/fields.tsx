import { Switch } from 'radix-ui';
import { useId, type ReactNode } from 'react';
import { beginEditGroup, endEditGroup } from '../state/history.ts';
import {
  NumberInput,
  Select,
  Slider,
  TextInput,
  type InputProps,
  type NumberRange,
  type SelectProps,
} from './inputs.tsx';
import { Segmented, type SegmentedProps } from './Segmented.tsx';

export interface Labelled {
  label: string;
  hint?: string;
  /** Small buttons at the end of the row. */
  after?: ReactNode;
}

/** A row with a label. `children` gets the id that its control must take. */
export function Field({ label, hint, after, children }: Labelled & { children: (id: string) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="field" title={hint}>
      <label htmlFor={id}>{label}</label>
      <div className="row">
        {children(id)}
        {after}
      </div>
    </div>
  );
}

export function TextField({
  label,
  hint,
  after,
  ...input
}: Labelled & InputProps<string> & { live?: boolean }): ReactNode {
  return <Field {...{ label, hint, after }}>{(id) => <TextInput id={id} {...input} />}</Field>;
}

export function NumberField({ label, hint, after, ...input }: Labelled & InputProps<number> & NumberRange): ReactNode {
  return <Field {...{ label, hint, after }}>{(id) => <NumberInput id={id} {...input} />}</Field>;
}

interface SliderFieldProps extends Labelled, NumberRange {
  value: number | undefined;
  onChange: (value: number) => void;
  min: number;
  max: number;
  /** Let a typed value go past the slider's ends. */
  typedMin?: number;
  typedMax?: number;
}

export function SliderField({
  label,
  hint,
  after,
  typedMin,
  typedMax,
  integer,
  ...range
}: SliderFieldProps): ReactNode {
  return (
    <Field {...{ label, hint, after }}>
      {(id) => (
        <>
          <Slider aria-label={`${label} slider`} tabIndex={-1} {...range} />
          <NumberInput
            id={id}
            className="input short"
            {...range}
            integer={integer}
            min={typedMin ?? range.min}
            max={typedMax ?? range.max}
          />
        </>
      )}
    </Field>
  );
}

export function SelectField<T extends string>({ label, hint, after, ...select }: Labelled & SelectProps<T>): ReactNode {
  return <Field {...{ label, hint, after }}>{(id) => <Select id={id} {...select} />}</Field>;
}

export function SegmentedField<T extends string>({ hint, after, ...group }: Labelled & SegmentedProps<T>): ReactNode {
  return <Field {...{ label: group.label, hint, after }}>{() => <Segmented {...group} />}</Field>;
}

export function SwitchField(
  props: Labelled & { value: boolean | undefined; onChange: (on: boolean) => void },
): ReactNode {
  const { value, onChange, ...field } = props;
  return (
    <Field {...field}>
      {(id) => (
        <Switch.Root id={id} className="switch" checked={value ?? false} onCheckedChange={onChange}>
          <Switch.Thumb />
        </Switch.Root>
      )}
    </Field>
  );
}

export function ColorField(props: Labelled & { value: string; onChange: (color: string) => void }): ReactNode {
  const { value, onChange, ...field } = props;
  return (
    <Field {...field}>
      {(id) => (
        <input
          id={id}
          type="color"
          className="input color"
          value={value}
          onChange={({ target }) => onChange(target.value)}
          onFocus={beginEditGroup}
          onBlur={endEditGroup}
        />
      )}
    </Field>
  );
}
