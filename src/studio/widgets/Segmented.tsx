import type { LucideIcon } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import type { Option } from './inputs.tsx';
import { Tooltip } from './Tooltip.tsx';

export interface SegmentedProps<T extends string> {
  label: string;
  value: T | undefined;
  /** An option with an icon shows its label as a tooltip. */
  options: readonly (Option<T> & { icon?: LucideIcon })[];
  onChange: (value: T) => void;
}

export function Segmented<T extends string>({ label, value, options, onChange }: SegmentedProps<T>): ReactNode {
  return (
    <RadioGroup.Root
      className="segmented"
      aria-label={label}
      value={value ?? ''}
      onValueChange={(next) => onChange(next as T)}
    >
      {options.map(({ value: option, label: text, icon: Icon }) =>
        Icon ? (
          <Tooltip key={option} text={text}>
            <RadioGroup.Item value={option} aria-label={text}>
              <Icon aria-hidden />
            </RadioGroup.Item>
          </Tooltip>
        ) : (
          <RadioGroup.Item key={option} value={option}>
            {text}
          </RadioGroup.Item>
        ),
      )}
    </RadioGroup.Root>
  );
}
