import { Check, ChevronRight } from 'lucide-react';
import type { ContextMenu, Menubar } from 'radix-ui';
import type { ReactNode } from 'react';
import type { MenuEntry } from '../../host/menu.ts';
import { commandById, runCommand } from '../commands/registry.ts';
import { Keys } from './Tooltip.tsx';

export function CommandFace({ id, label, checked }: { id: string; label: string; checked?: boolean }): ReactNode {
  const { icon, keys } = commandById(id) ?? {};
  const Icon = checked === undefined ? icon : checked ? Check : undefined;
  return (
    <>
      {Icon ? <Icon aria-hidden /> : <span className="lucide" />}
      <span className="grow truncate">{label}</span>
      <Keys shortcut={keys?.[0]} decorative />
    </>
  );
}

export function MenuEntries({
  parts,
  entries,
}: {
  parts: typeof Menubar | typeof ContextMenu;
  entries: MenuEntry[];
}): ReactNode {
  return entries.map((entry, index) => {
    if (entry.type === 'separator') return <parts.Separator key={index} />;
    if (entry.type === 'submenu') {
      return (
        <parts.Sub key={index}>
          <parts.SubTrigger className="menu-item">
            <span className="lucide" />
            <span className="grow">{entry.label}</span>
            <ChevronRight aria-hidden />
          </parts.SubTrigger>
          <parts.SubContent className="menu" sideOffset={4} alignOffset={-4} collisionPadding={8}>
            <MenuEntries parts={parts} entries={entry.entries} />
          </parts.SubContent>
        </parts.Sub>
      );
    }
    const props = { className: 'menu-item', disabled: !entry.enabled, onSelect: () => runCommand(entry.id) };
    return entry.checked === undefined ? (
      <parts.Item key={index} {...props}>
        <CommandFace {...entry} />
      </parts.Item>
    ) : (
      <parts.CheckboxItem key={index} checked={entry.checked} {...props}>
        <CommandFace {...entry} />
      </parts.CheckboxItem>
    );
  });
}
