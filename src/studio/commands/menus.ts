import type { Menu, MenuEntry } from '../../host/menu.ts';
import { MENUS, type Command } from '../state/command.ts';
import { usePreferences } from '../state/preferences.ts';
import { studio, useStudio } from '../state/store.ts';
import { allCommands, isEnabled, isSuspended, useChangingCommands } from './registry.ts';

function commandEntry(command: Command): MenuEntry {
  const { id, label, keys, textAction } = command;
  const checked = command.checked?.(studio());
  const enabled = isEnabled(command) && !isSuspended(command);
  return { type: 'command', id, label, keys: keys?.[0], enabled, checked, textAction };
}

export function menuEntries(commands: Command[]): MenuEntry[] {
  return [...Map.groupBy(commands, ({ group }) => group).values()]
    .flatMap((group): MenuEntry[] => [
      { type: 'separator' },
      ...Map.groupBy(group, (command) => command.submenu ?? command)
        .entries()
        .map(([key, members]): MenuEntry =>
          typeof key === 'string'
            ? { type: 'submenu', label: key, entries: members.map(commandEntry) }
            : commandEntry(key),
        ),
    ])
    .slice(1);
}

export function currentMenus(): Menu[] {
  const byMenu = Map.groupBy(allCommands(), ({ menu }) => menu);
  return MENUS.filter((label) => byMenu.has(label)).map((label) => ({
    label,
    entries: menuEntries(byMenu.get(label)!),
  }));
}

/** Calls back whenever a command may have been added, enabled or checked. */
export function watchCommands(listener: () => void): () => void {
  const stops = [useStudio, usePreferences, useChangingCommands].map((store) => store.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}

/** Calls back now, and whenever the menus differ between gestures. */
export function watchMenus(listener: (menus: Menu[]) => void): () => void {
  let last = '';
  const check = (): void => {
    if (studio().interaction) return;
    const menus = currentMenus();
    const text = JSON.stringify(menus);
    if (text !== last) listener(menus);
    last = text;
  };
  check();
  return watchCommands(check);
}
