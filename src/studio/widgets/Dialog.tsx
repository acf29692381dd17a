import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { Suspense, useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { restoreFocus } from '../commands/focus.ts';
import { finishGesture } from '../state/history.ts';
import { Button } from './Button.tsx';
import { Guarded } from './Guarded.tsx';

const useOpenDialogs = create<{ key: number; node: ReactNode }[]>(() => []);
let dialogsOpened = 0;

/** `openDialog((close) => <Dialog title="…" onClose={close}>…</Dialog>)` */
export function openDialog(render: (close: () => void) => ReactNode): void {
  finishGesture();
  const key = dialogsOpened++;
  const close = (): void => useOpenDialogs.setState((open) => open.filter((each) => each.key !== key), true);
  useOpenDialogs.setState((open) => [...open, { key, node: render(close) }], true);
}

export function OpenDialogs(): ReactNode {
  return useOpenDialogs().map(({ key, node }) => (
    <Guarded key={key} name="A dialog" floating>
      <Suspense>{node}</Suspense>
    </Guarded>
  ));
}

interface DialogProps {
  title: string;
  description?: string;
  /** In CSS pixels. */
  width?: number;
  className?: string;
  /** Buttons, with the main one last. */
  footer?: ReactNode;
  onClose: () => void;
  children?: ReactNode;
}

export function Dialog({
  title,
  description,
  width = 440,
  className = '',
  footer,
  onClose,
  children,
}: DialogProps): ReactNode {
  const [opener] = useState(document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="scrim" />
        <Radix.Content
          className={`dialog ${className}`}
          style={{ width }}
          {...(description ? {} : { 'aria-describedby': undefined })}
          onInteractOutside={(event) => footer && event.preventDefault()}
          onEscapeKeyDown={(event) => document.querySelector('[data-typing]:focus') && event.preventDefault()}
          onCloseAutoFocus={() => restoreFocus(opener)}
        >
          <Radix.Title>{title}</Radix.Title>
          {description && <Radix.Description className="muted">{description}</Radix.Description>}
          {children && <div className="dialog-body">{children}</div>}
          {footer && <div className="dialog-footer">{footer}</div>}
          <Button variant="quiet" className="icon-only dialog-close" icon={X} aria-label="Close" onClick={onClose} />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface Question<T> {
  title: string;
  description: string;
  /** The main one last. */
  answers: { value: T; label: string; variant?: 'primary' | 'danger' }[];
}

/** Gives undefined if the user backs out with Escape. */
export function ask<const T>({ title, description, answers }: Question<T>): Promise<T | undefined> {
  const { promise, resolve } = Promise.withResolvers<T | undefined>();
  openDialog((close) => {
    const answer = (value?: T): void => {
      close();
      resolve(value);
    };
    const footer = answers.map(({ value, label, variant }) => (
      // oxlint-disable-next-line jsx-a11y/no-autofocus -- Enter gives the main answer
      <Button key={label} variant={variant} autoFocus={variant === 'primary'} onClick={() => answer(value)}>
        {label}
      </Button>
    ));
    return (
      <Dialog className="question" title={title} description={description} footer={footer} onClose={() => answer()} />
    );
  });
  return promise;
}
