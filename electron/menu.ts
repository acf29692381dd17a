import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { MenuEntry } from '../src/host/menu.ts';
import { send } from './window.ts';

const isMac = process.platform === 'darwin';

function itemFor(entry: MenuEntry): MenuItemConstructorOptions {
  if (entry === 'separator') return { type: 'separator' };
  // A single ampersand, as in a file's name, would mark an access key.
  const label = entry.label.replaceAll('&', '&&');
  if ('items' in entry) return { label, enabled: entry.items.length > 0, submenu: entry.items.map(itemFor) };
  const { id, accelerator, enabled, checked, textRole } = entry;
  // Text fields on macOS, those of native dialogs too, get their clipboard keys only from these roles.
  if (textRole === 'cut' || textRole === 'copy' || textRole === 'paste') return { id, label, role: textRole };
  return {
    id,
    label,
    type: checked === undefined ? 'normal' : 'checkbox',
    checked,
    enabled: enabled || textRole !== undefined,
    // The page owns the keys. macOS registers whatever it shows, and there a bare key would fire while typing.
    accelerator: isMac && !/Cmd|Command|Ctrl|Control/.test(accelerator ?? '') ? undefined : accelerator,
    registerAccelerator: false,
    click: () => send({ type: 'command', id }),
  };
}

export function showMenu(menus: MenuEntry[]): void {
  const template = menus.map(itemFor);
  const fileItems = template[0]?.submenu;
  if (isMac) template.unshift({ role: 'appMenu' });
  else if (Array.isArray(fileItems)) fileItems.push({ type: 'separator' }, { label: 'Quit', role: 'quit' });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
