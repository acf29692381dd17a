import type { ReactNode } from 'react';
import { allCommands } from '../../commands/registry.ts';
import { CommandButton } from '../../widgets/Button.tsx';

const GROUPS = ['shape', 'group', 'turn', 'order', 'align'];

export function ArrangeOptions(): ReactNode {
  return GROUPS.map((name) => (
    <div key={name} className="button-group">
      {allCommands()
        .filter(({ menu, group, icon }) => menu === 'Arrange' && group === name && icon)
        .map(({ id }) => (
          <CommandButton key={id} command={id} />
        ))}
    </div>
  ));
}
