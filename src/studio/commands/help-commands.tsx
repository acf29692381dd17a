import { Keyboard, Search } from 'lucide-react';
import { Palette } from '../panels/Palette.tsx';
import { ShortcutSheet } from '../panels/ShortcutSheet.tsx';
import { openDialog } from '../ui/Dialog.tsx';
import { grouped, type Command } from './command.ts';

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
