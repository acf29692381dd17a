import { Menu as NativeMenu, type MenuItemConstructorOptions } from 'electron';
import type { Menu, MenuEntry } from '../src/host/menu.ts';
import { send } from './window.ts';

const isMac = process.platform === 'darwin';

function acceleratorFor(keys: string | undefined): string | undefined {
  // macOS registers whatever it shows, and there a bare key would fire while the user types.
  if (isMac && !keys?.startsWith('Mod+')) return undefined;
  return keys?.replace('Mod+', 'CmdOrCtrl+').replace('Arrow', '');
}

function itemFor(entry: MenuEntry): MenuItemConstructorOptions {
  if (entry.type === 'separator') return entry;
  const { label } = entry;
  if (entry.type === 'submenu') return { label, submenu: entry.entries.map(itemFor) };
  const { id, keys, enabled, checked, textAction } = entry;
  // These roles raise clipboard events in the page, and text fields on macOS get their keys from nothing else.
  if (textAction === 'cut' || textAction === 'copy' || textAction === 'paste') return { label, role: textAction };
  return {
    label,
    type: checked === undefined ? 'normal' : 'checkbox',
    checked: checked ?? false,
    enabled: enabled || textAction !== undefined,
    accelerator: acceleratorFor(keys),
    registerAccelerator: false,
    click(item) {
      // Electron has ticked or unticked the item by itself, but that is for the page to decide.
      item.checked = checked ?? false;
      send({ type: 'command', id });
    },
  };
}

/** An ampersand marks an access key, so one in a file's name is doubled. */
const escaped = (text: string): string => text.replaceAll('&', '&&');

/** Marks a letter that is not yet taken, the first of a word if it can. macOS has no access keys. */
function withAccessKey(label: string, taken: Set<string>): string {
  const letters = isMac ? [] : [...label.matchAll(/\b[a-z\d]/gi), ...label.matchAll(/[a-z\d]/gi)];
  const free = letters.find(([letter]) => !taken.has(letter.toLowerCase()));
  if (!free) return escaped(label);
  taken.add(free[0].toLowerCase());
  return `${escaped(label.slice(0, free.index))}&${escaped(label.slice(free.index))}`;
}

function withAccessKeys(items: MenuItemConstructorOptions[]): MenuItemConstructorOptions[] {
  const taken = new Set<string>();
  return items.map((item) => ({
    ...item,
    ...(item.label && { label: withAccessKey(item.label, taken) }),
    ...(Array.isArray(item.submenu) && { submenu: withAccessKeys(item.submenu) }),
  }));
}

export function showMenus(menus: Menu[]): void {
  const ending: MenuItemConstructorOptions[] = [
    { type: 'separator' },
    isMac ? { role: 'close' } : { role: 'quit', label: process.platform === 'win32' ? 'Exit' : 'Quit' },
  ];
  const template = menus.map(({ label, entries }, index): MenuItemConstructorOptions => {
    return { label, submenu: [...entries.map(itemFor), ...(index === 0 ? ending : [])] };
  });
  if (isMac) {
    template.unshift({ role: 'appMenu' });
    template.splice(-1, 0, { role: 'windowMenu' });
  }
  NativeMenu.setApplicationMenu(NativeMenu.buildFromTemplate(withAccessKeys(template)));
}
