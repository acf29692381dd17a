export const TEXT_ROLES = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const;
export type TextRole = (typeof TEXT_ROLES)[number];

export interface MenuCommand {
  id: string;
  label: string;
  /** Such as `CmdOrCtrl+Shift+S`. It is shown in the menu; the studio handles the key itself. */
  accelerator?: string;
  enabled: boolean;
  checked?: boolean;
  /** What the item does instead of its command while a text field has the focus. */
  textRole?: TextRole;
}

export interface Submenu {
  label: string;
  items: MenuEntry[];
}

export type MenuEntry = MenuCommand | Submenu | 'separator';
