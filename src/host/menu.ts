export const TEXT_ACTIONS = ['undo', 'redo', 'selectAll', 'cut', 'copy', 'paste'] as const;

export type MenuEntry =
  | { type: 'separator' }
  | { type: 'submenu'; label: string; entries: MenuEntry[] }
  | {
      type: 'command';
      id: string;
      label: string;
      /** Such as 'Mod+Shift+S'. The menu shows them; the page handles them. */
      keys?: string;
      enabled: boolean;
      checked?: boolean;
      /** What the item does instead of its command while a text field has the focus. */
      textAction?: (typeof TEXT_ACTIONS)[number];
    };

export interface Menu {
  label: string;
  entries: MenuEntry[];
}
