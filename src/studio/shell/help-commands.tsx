import { Keyboard, Search } from 'lucide-react';
import { grouped, type Command } from '../state/command.ts';
import { openDialog } from '../widgets/Dialog.tsx';
import { Palette } from './Palette.tsx';
import { ShortcutSheet } from './ShortcutSheet.tsx';

export const HELP_COMMANDS: Command[] = grouped({ menu: 'Help', group: 'finding' }, [
  {
    id: 'help.palette',
    label: 'Find a command…',
    keys: ['Mod+K', 'Mod+Shift+P'],
    icon: Search,
    run: () => openDialog((close) => <Palette onClose={close} />),
  },
  {
    id: 'help.shortcuts',
    label: 'Keyboard shortcuts',
    keys: ['?', 'F1'],
    icon: Keyboard,
    run: () => openDialog((close) => <ShortcutSheet onClose={close} />),
  },
]);
