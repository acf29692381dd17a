import type { LucideIcon } from 'lucide-react';
import type { TEXT_ACTIONS } from '../../host/menu.ts';
import type { StudioState } from './store.ts';

export const MENUS = ['File', 'Edit', 'Arrange', 'Level', 'Tools', 'View', 'Help'] as const;

/** Menus, the palette, the shortcut sheet, tooltips and the manual all come from these. */
export interface Command {
  id: string;
  /** In sentence case, with … if it asks for more. */
  label: string;
  menu: (typeof MENUS)[number];
  /** Commands of one group stand together in their menu, between separators. */
  group: string;
  submenu?: string;
  /** Such as 'Mod+Shift+S', 'R' or 'Delete'. Mod is Ctrl, or Cmd on macOS. Menus show the first. */
  keys?: string[];
  icon?: LucideIcon;
  /** Also in the canvas's context menu, when enabled. */
  contextual?: boolean;
  /** It runs in play too, as every command of the File and Help menus does. */
  worksInPlay?: boolean;
  /** It runs while a dialog is open. */
  worksInDialogs?: boolean;
  /** It runs in mid-gesture, and the gesture goes on. Any other waits out a drag, and finishes a polygon first. */
  worksInGesture?: boolean;
  /** What the same key or menu item does in a text field. */
  textAction?: (typeof TEXT_ACTIONS)[number];
  enabled?(state: StudioState): boolean;
  checked?(state: StudioState): boolean;
  /** An error that it throws is shown to the user. */
  run(): unknown;
}

/** Commands that have some of their properties in common. */
export function grouped(
  shared: Pick<Command, 'menu' | 'group'> & Partial<Command>,
  commands: Omit<Command, 'menu' | 'group'>[],
): Command[] {
  return commands.map((command) => ({ ...shared, ...command }));
}
