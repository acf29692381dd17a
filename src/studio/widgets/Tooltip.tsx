import { Tooltip as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { describeKeys } from '../commands/keys.ts';

/** `decorative` keeps the keys out of the accessible name of the control that they are in. */
export function Keys({ shortcut, decorative }: { shortcut: string | undefined; decorative?: boolean }): ReactNode {
  return shortcut && <kbd aria-hidden={decorative}>{describeKeys(shortcut)}</kbd>;
}

export function Tooltip({ text, keys, children }: { text: string; keys?: string; children: ReactElement }): ReactNode {
  return (
    <Radix.Root>
      <Radix.Trigger asChild>{children}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className="tooltip" side="bottom" sideOffset={6} collisionPadding={8}>
          {text}
          <Keys shortcut={keys} />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
