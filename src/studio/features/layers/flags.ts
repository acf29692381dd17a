// Hiding and locking single markers, props and labels. Shapes are hidden and locked by their layers.
import { standingIn, withFlag } from '../../../core/editing/structure/layers.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import type { Command } from '../../state/command.ts';
import { editLevel } from '../../state/history.ts';
import { committedLevel, studio } from '../../state/store.ts';

type Flag = 'hidden' | 'locked';

const PLACE = { menu: 'Arrange', group: 'flags', submenu: 'Markers, props and labels' } as const;

const listed = new WeakMap<Level, ReturnType<typeof standingIn>>();

/** Menus ask after every change of state. */
export function standingOf(level: Level): ReturnType<typeof standingIn> {
  return listed.getOrInsertComputed(level, standingIn);
}

function flagCommands(flag: Flag, set: string, clear: string): Command[] {
  return [
    {
      id: `${flag}.set`,
      label: set,
      ...PLACE,
      enabled: (state) =>
        state.selection.size > 0 && standingOf(committedLevel(state)).some(({ id }) => state.selection.has(id)),
      run: () => editLevel(set, (level) => withFlag(level, flag, studio().selection), { selection: [] }),
    },
    {
      id: `${flag}.clear`,
      label: clear,
      ...PLACE,
      enabled: (state) => standingOf(committedLevel(state)).some((item) => item[flag]),
      run: () => editLevel(clear, (level) => withFlag(level, flag)),
    },
  ];
}

export const FLAG_COMMANDS: Command[] = [
  ...flagCommands('hidden', 'Hide selected', 'Show all'),
  ...flagCommands('locked', 'Lock selected', 'Unlock all'),
];
