import { describeKeys } from '../commands/keys.ts';
import { allCommands } from '../commands/registry.ts';
import { MENUS } from '../state/command.ts';

export interface ShortcutGroup {
  title: string;
  rows: { label: string; keys: string[] }[];
}

const POINTER: Record<string, string[]> = {
  Pan: ['Space+drag', 'Middle drag', 'Wheel'],
  'Zoom about the pointer': ['Mod+wheel', 'Pinch'],
  'Add to the selection': ['Shift+click'],
  'Select what lies beneath': ['Alt+click'],
  'Keep to an axis, angle or proportion': ['Shift+drag'],
  'Copy, or work from the centre': ['Alt+drag'],
  'Flip snapping': ['Mod+drag'],
};

/** What the shortcut sheet and the manual both show. */
export function shortcutList(mac?: boolean): ShortcutGroup[] {
  const row = (label: string, keys: string[]): ShortcutGroup['rows'][number] => ({
    label: label.replace('…', ''),
    keys: keys.map((each) => describeKeys(each, mac)),
  });
  const commands = allCommands();
  return [
    { title: 'Pointer', rows: Object.entries(POINTER).map(([label, keys]) => row(label, keys)) },
    ...MENUS.map((title) => ({
      title,
      rows: commands.flatMap(({ menu, label, keys }) => (menu === title && keys?.length ? [row(label, keys)] : [])),
    })),
  ].filter(({ rows }) => rows.length > 0);
}
