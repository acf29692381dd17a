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
import { Tooltip } from './Tooltip.tsx';

export interface Labelled {
  label: string;
  /** The label's tooltip, and the control's description for a screen reader. */
  hint?: string;
  /** Small buttons at the end of the row. */
  after?: ReactNode;
}

/** A row with a label. `children` gets the id that its control must take. */
export function Field({ label, hint, after, children }: Labelled & { children: (id: string) => ReactNode }): ReactNode {
  const id = useId();
  const name = <label htmlFor={id}>{label}</label>;
  return (
    <div className="field">
      {hint ? <Tooltip text={hint}>{name}</Tooltip> : name}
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
  return <Field {...{ label, hint, after }}>{(id) => <TextInput id={id} aria-description={hint} {...input} />}</Field>;
}

/** Several lines. It reports each keystroke, as one undo step. */
export function LongTextField({
  value,
  onChange,
  maxLength,
  ...labelled
}: Labelled & { value: string | undefined; onChange: (text: string) => void; maxLength?: number }): ReactNode {
  return (
    <Field {...labelled}>
      {(id) => (
        <textarea
          id={id}
          className="input long-text"
          spellCheck={false}
          maxLength={maxLength}
          placeholder={value === undefined ? 'Mixed' : undefined}
          value={value ?? ''}
          onChange={({ target }) => onChange(target.value)}
          onFocus={beginEditGroup}
          onBlur={endEditGroup}
        />
      )}
    </Field>
  );
}

export function NumberField({ label, hint, after, ...input }: Labelled & InputProps<number> & NumberRange): ReactNode {
  return (
    <Field {...{ label, hint, after }}>{(id) => <NumberInput id={id} aria-description={hint} {...input} />}</Field>
  );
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
            aria-description={hint}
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
  return <Field {...{ label, hint, after }}>{(id) => <Select id={id} aria-description={hint} {...select} />}</Field>;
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
        <Switch.Root
          id={id}
          aria-description={field.hint}
          className="switch"
          checked={value ?? false}
          onCheckedChange={onChange}
        >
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
          // oxlint-disable-next-line jsx-a11y/role-supports-aria-props -- it is a global attribute
          aria-description={field.hint}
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
