import { Group, Ungroup } from 'lucide-react';
import { group, outerGroup, ungroup } from '../../../core/editing/objects/groups.ts';
import { grouped, type Command } from '../../state/command.ts';
import { editLevel } from '../../state/history.ts';
import { entered, selectedBatches, selectedUnits } from '../../state/selection.ts';
import type { StudioState } from '../../state/store.ts';

function hasGroupSelected(state: StudioState): boolean {
  const within = entered(state);
  return selectedBatches(state).some(({ objects }) => objects.some((each) => outerGroup(each, within) !== undefined));
}

export const GROUP_COMMANDS: Command[] = grouped({ menu: 'Arrange', group: 'group', contextual: true }, [
  {
    id: 'group.make',
    label: 'Group',
    keys: ['Mod+G'],
    icon: Group,
    enabled: (state) => selectedUnits(state).length > 1,
    run: () => editLevel('Group', (level) => group(level, selectedBatches(), entered())),
  },
  {
    id: 'group.undo',
    label: 'Ungroup',
    keys: ['Mod+Shift+G'],
    icon: Ungroup,
    enabled: hasGroupSelected,
    run: () => editLevel('Ungroup', (level) => ungroup(level, selectedBatches(), entered())),
  },
]);
