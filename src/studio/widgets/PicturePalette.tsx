import { ChevronDown } from 'lucide-react';
import { Popover, RadioGroup } from 'radix-ui';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { focusCanvas } from '../commands/focus.ts';
import { beginEditGroup, endEditGroup, finishGesture } from '../state/history.ts';
import type { Option } from './inputs.tsx';
import './picture-palette.css';
import { Tooltip } from './Tooltip.tsx';

export interface PictureOption extends Option<string> {
  /** It is stretched over a square. */
  picture: ReactNode;
}

interface PaletteProps {
  label: string;
  /** Undefined chooses none, for several objects that differ. */
  value: string | undefined;
  options: readonly PictureOption[];
  onChange: (value: string) => void;
}

/** Radix steps to the next picture on any arrow, and in a grid Up and Down should keep to the column. */
function stepByRow(event: KeyboardEvent<HTMLButtonElement>): void {
  const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!way) return;
  const from = event.currentTarget;
  const column = [...from.parentElement!.querySelectorAll('button')].filter(
    (each) => each.offsetLeft === from.offsetLeft,
  );
  if (column.length === 1) return;
  event.preventDefault();
  column[column.indexOf(from) + way]?.focus();
}

/** Pictures to choose one from: small, for the options bar, or `captioned`. */
export function PicturePalette(props: PaletteProps & { captioned?: boolean }): ReactNode {
  const { label, value, options, onChange, captioned } = props;
  return (
    <RadioGroup.Root
      className={`picture-palette ${captioned ? 'captioned' : 'palette-choice'}`}
      aria-label={label}
      value={value ?? null}
      onValueChange={onChange}
    >
      {options.map((option) => {
        const item = (
          <RadioGroup.Item key={option.value} value={option.value} aria-label={option.label} onKeyDown={stepByRow}>
            <span className="palette-picture">{option.picture}</span>
            {captioned && (
              <span className="truncate" title={option.label}>
                {option.label}
              </span>
            )}
          </RadioGroup.Item>
        );
        return captioned ? (
          item
        ) : (
          <Tooltip key={option.value} text={option.label}>
            {item}
          </Tooltip>
        );
      })}
    </RadioGroup.Root>
  );
}

interface PickerProps extends PaletteProps {
  id?: string;
  /** The button shows only the picture. */
  compact?: boolean;
  /** What the button shows in place of the chosen picture. */
  face?: ReactNode;
  /** Under the pictures. A click on any of its buttons closes the palette. */
  footer?: ReactNode;
}

/** A button that shows the chosen picture and opens the palette. What is chosen while it is open is one undo step. */
export function PicturePicker({ id, compact, face, footer, ...palette }: PickerProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const byPointer = useRef(false);
  const chosen = palette.options.find(({ value }) => value === palette.value);
  const text = chosen?.label ?? 'Mixed';
  const show = (open: boolean): void => {
    finishGesture();
    if (open) beginEditGroup();
    else endEditGroup();
    setOpen(open);
  };
  return (
    <Popover.Root modal open={isOpen} onOpenChange={show}>
      <Tooltip text={`${palette.label}: ${text}`}>
        <Popover.Trigger
          id={id}
          className="input picture-picker"
          data-compact={compact}
          data-keeps-keys
          aria-label={`${palette.label}: ${text}`}
          onClick={({ detail }) => (byPointer.current = detail > 0)}
        >
          {chosen && <span className="palette-picture">{face ?? chosen.picture}</span>}
          {!compact && <span className="truncate grow">{text}</span>}
          <ChevronDown aria-hidden />
        </Popover.Trigger>
      </Tooltip>
      <Popover.Portal>
        <Popover.Content
          className="menu picture-popover"
          aria-label={palette.label}
          align="start"
          sideOffset={4}
          collisionPadding={8}
          onClick={({ target, detail }) => {
            // An arrow key clicks too, with no count of clicks, on the picture that it reaches.
            if ((target as Element).closest(detail > 0 ? 'button' : 'button:not([role=radio])')) show(false);
          }}
          onKeyDown={({ key, target }) => {
            if (key !== 'Enter' || !(target instanceof HTMLElement) || target.role !== 'radio') return;
            target.click();
            show(false);
          }}
          onCloseAutoFocus={(event) => {
            if (!byPointer.current) return;
            event.preventDefault();
            if (document.activeElement === document.body) focusCanvas();
          }}
        >
          <PicturePalette captioned {...palette} />
          {footer && <div className="row">{footer}</div>}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
