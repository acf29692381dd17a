import { FilePlus, FolderOpen, History, Save } from 'lucide-react';
import type { Command } from '../../state/command.ts';
import { showBackups } from './BackupsDialog.tsx';
import { EXAMPLES, openExample } from './examples.ts';
import { inTurn } from './open-file.ts';
import { newProject, pickAndOpenProject } from './open.ts';
import { save, saveAs } from './save.ts';

const OPEN = { menu: 'File', group: 'open' } as const;
const SAVE = { menu: 'File', group: 'save' } as const;
const ANY_TIME = { worksInDialogs: true, worksInGesture: true };

export const FILE_COMMANDS: Command[] = [
  // Browsers keep Ctrl+N for themselves.
  { ...OPEN, id: 'file.new', label: 'New', keys: ['Mod+N', 'Alt+N'], icon: FilePlus, run: () => inTurn(newProject) },
  {
    ...OPEN,
    id: 'file.open',
    label: 'Open…',
    keys: ['Mod+O'],
    icon: FolderOpen,
    run: () => inTurn(pickAndOpenProject),
  },
  ...EXAMPLES.map((example) => ({
    ...OPEN,
    id: example.commandId,
    label: example.name,
    submenu: 'Open example',
    run: () => inTurn(() => openExample(example)),
  })),
  { ...SAVE, ...ANY_TIME, id: 'file.save', label: 'Save', keys: ['Mod+S'], icon: Save, run: () => inTurn(save) },
  { ...SAVE, ...ANY_TIME, id: 'file.save-as', label: 'Save as…', keys: ['Mod+Shift+S'], run: () => inTurn(saveAs) },
  { ...SAVE, id: 'file.backups', label: 'Backups…', icon: History, run: showBackups },
];
