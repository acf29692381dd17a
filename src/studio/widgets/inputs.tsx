import { useState, type ComponentProps, type ReactNode } from 'react';
import { clamp } from '../../core/base/math.ts';
import { beginEditGroup, endEditGroup } from '../state/history.ts';
import { notify } from '../state/notify.ts';
import { parseNumber, refusalOf } from './typed-number.ts';

// Controls without a visible label: give them `aria-label`, or use their labelled forms in fields.tsx.
// An undefined value shows as "Mixed", for several objects that differ.

export type InputProps<T> = Omit<ComponentProps<'input'>, 'value' | 'onChange' | 'min' | 'max' | 'step'> & {
  value: T | undefined;
  onChange: (value: T) => void;
};

/** Reports on Enter or on leaving, and Escape backs out. With `live` it reports each keystroke, as one undo step. */
export function TextInput({ value, onChange, live, ...rest }: InputProps<string> & { live?: boolean }): ReactNode {
  const [typed, setTyped] = useState<string>();
  const commit = (): void => {
    setTyped(undefined);
    if (typed !== undefined && typed !== value) onChange(typed);
  };
  return (
    <input
      className="input"
      spellCheck={false}
      autoComplete="off"
      placeholder={value === undefined ? 'Mixed' : undefined}
      {...rest}
      value={typed ?? value ?? ''}
      data-typing={typed !== undefined || undefined}
      data-settled={(!live && typed === undefined) || undefined}
      onChange={({ target }) => (live ? onChange(target.value) : setTyped(target.value))}
      onFocus={(event) => {
        if (live) beginEditGroup();
        rest.onFocus?.(event);
      }}
      onBlur={(event) => {
        commit();
        if (live) endEditGroup();
        rest.onBlur?.(event);
      }}
      onKeyDown={(event) => {
        if (event.key === 'Enter' && !event.nativeEvent.isComposing) commit();
        rest.onKeyDown?.(event);
        if (event.key === 'Escape' || event.defaultPrevented) setTyped(undefined);
      }}
    />
  );
}

export interface NumberRange {
  min?: number;
  max?: number;
  /** For the arrow keys and sliders. */
  step?: number;
  integer?: boolean;
}

/** Keeps what is typed or says why not, and shows its value in full: round one that is worked out. */
export function NumberInput(props: InputProps<number> & NumberRange): ReactNode {
  const { value, onChange, min = -Infinity, max = Infinity, step = 1, integer, ...rest } = props;
  const report = (number: number): void => onChange(clamp(number, min, max));
  return (
    <TextInput
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a number input drops what it cannot parse, unseen
      role="spinbutton"
      inputMode="decimal"
      aria-valuenow={value}
      aria-valuemin={props.min}
      aria-valuemax={props.max}
      {...rest}
      value={value === undefined ? undefined : String(value)}
      onFocus={({ target }) => target.select()}
      onChange={(text) => {
        if (!text.trim()) return;
        const refusal = refusalOf(text, { integer });
        if (refusal) return notify(refusal);
        const number = parseNumber(text);
        if (number < min) notify(`The least allowed is ${min}.`);
        if (number > max) notify(`The most allowed is ${max}.`);
        report(number);
      }}
      onKeyDown={(event) => {
        const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
        const from = parseNumber(event.currentTarget.value);
        if (!way || refusalOf(event.currentTarget.value, { integer })) return;
        event.preventDefault();
        // Adding tenths leaves noise in the last digits.
        report(Number((from + way * step * (event.shiftKey ? 10 : 1)).toFixed(10)));
      }}
    />
  );
}

/** One drag is one undo step. */
export function Slider(props: InputProps<number> & { min: number; max: number; step?: number }): ReactNode {
  const { value, onChange, min, max, ...rest } = props;
  const share = clamp(((value ?? min) - min) / (max - min), 0, 1);
  return (
    <input
      type="range"
      className="slider"
      data-mixed={value === undefined || undefined}
      style={{ backgroundSize: `${share * 100}% 4px, 100% 4px` }}
      {...rest}
      min={min}
      max={max}
      value={value ?? min}
      onChange={({ target }) => onChange(target.valueAsNumber)}
      onPointerDown={beginEditGroup}
      onPointerUp={endEditGroup}
      onPointerCancel={endEditGroup}
    />
  );
}

export interface Option<T extends string> {
  value: T;
  label: string;
}

export type SelectProps<T extends string> = Omit<ComponentProps<'select'>, 'value' | 'onChange'> & {
  value: T | undefined;
  options: readonly Option<T>[];
  onChange: (value: T) => void;
};

export function Select<T extends string>({ value, options, onChange, ...rest }: SelectProps<T>): ReactNode {
  const known = options.some((option) => option.value === value);
  return (
    <select className="input" {...rest} value={value ?? ''} onChange={({ target }) => onChange(target.value as T)}>
      {!known && (
        <option value={value ?? ''} disabled>
          {value ?? 'Mixed'}
        </option>
      )}
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

/** 'windowSize' and 'window-size' become 'Window size'. */
export function sentenceCase(name: string): string {
  const words = name.replaceAll(/(?<=[a-z])(?=[A-Z])|[-_]/g, ' ').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function optionsOf<T extends string>(values: readonly T[]): Option<T>[] {
  return values.map((value) => ({ value, label: sentenceCase(value) }));
}
