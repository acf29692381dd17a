import type { MenuItem, MenuItemConstructorOptions } from 'electron';
import assert from 'node:assert/strict';
import { openWindows, app, assertReady } from './app.ts';
import { browser } from './window.ts';

const MODIFIER = '(CmdOrCtrl|Alt|Shift)';
const KEY = String.raw`[!-*,-~]|F\d\d?|Plus|Space|Tab|Backspace|Delete|Insert|Enter|Escape|Up|Down|Left|Right|Home|End|PageUp|PageDown`;
const ACCELERATOR = new RegExp(`^(${MODIFIER}\\+)*(${KEY})$`);

const ROLES: Record<string, { label: string; act(): unknown }> = {
  quit: { label: 'Quit', act: () => app.quit() },
  close: { label: 'Close', act: () => openWindows.forEach((window) => window.close()) },
  appMenu: { label: 'Karst', act() {} },
  windowMenu: { label: 'Window', act() {} },
  cut: { label: 'Cut', act: () => browser('edit', 'cut') },
  copy: { label: 'Copy', act: () => browser('edit', 'copy') },
  paste: { label: 'Paste', act: () => browser('edit', 'paste') },
};

function accessKeysOf({ label = '' }: MenuItemConstructorOptions): string[] {
  const keys = label.replaceAll('&&', '').toLowerCase().match(/&.?/g) ?? [];
  assert(keys.length <= 1, `${label} marks more than one access key`);
  return keys;
}

function buildItem(options: MenuItemConstructorOptions): object {
  const { role, type, accelerator, submenu } = options;
  assert(options.label !== undefined || role || type, 'A menu item needs a label, a role or a type');
  assert(!role || role in ROLES, `The role ${role} acts on the page, not on the project`);
  assert(!accelerator || ACCELERATOR.test(accelerator), `${accelerator} is not an accelerator`);
  const item = {
    ...options,
    label: options.label ?? (role ? ROLES[role]!.label : ''),
    enabled: options.enabled ?? true,
    checked: options.checked ?? false,
    submenu: Array.isArray(submenu) ? Menu.buildFromTemplate(submenu) : undefined,
    click() {
      if (type === 'checkbox') item.checked = !item.checked;
      if (role) ROLES[role]!.act();
      else options.click?.(item as unknown as MenuItem, undefined, {});
    },
  };
  return item;
}

let applicationMenu: Electron.Menu | null = null;

export const Menu = {
  buildFromTemplate(template): Electron.Menu {
    assertReady('Menu.buildFromTemplate');
    const items = template as MenuItemConstructorOptions[];
    const keys = items.flatMap(accessKeysOf);
    assert(new Set(keys).size === keys.length, `Items of one menu share an access key: ${keys.join()}`);
    return { items: items.map(buildItem) } as Electron.Menu;
  },
  setApplicationMenu: (menu) => {
    for (const { label } of process.platform === 'darwin' ? [] : (menu?.items ?? []))
      assert(accessKeysOf({ label }).length === 1, `Alt cannot open the menu ${label}`);
    applicationMenu = menu;
  },
  getApplicationMenu: () => applicationMenu,
} satisfies Partial<typeof Electron.Menu>;
