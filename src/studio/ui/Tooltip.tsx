import { Tooltip as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { describeKeys } from '../commands/keys.ts';

export function Keys({ shortcut }: { shortcut: string | undefined }): ReactNode {
  return shortcut && <kbd>{describeKeys(shortcut)}</kbd>;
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
