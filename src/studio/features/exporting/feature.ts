import './exporting.css';
import { Gamepad2, Repeat, Upload } from 'lucide-react';
import type { StudioFeature } from '../../state/feature.ts';
import { host } from '../../state/host.ts';
import { notifyError } from '../../state/notify.ts';
import { usePreferences } from '../../state/preferences.ts';
import { useStudio } from '../../state/store.ts';
import { finishBeforeClosing } from '../files/unfinished-exports.tsx';
import { ExportButton } from './ExportButton.tsx';
import { ExportProgress } from './ExportProgress.tsx';

const place = { menu: 'File', group: 'export' } as const;

export const exportingFeature: StudioFeature = {
  commands: [
    {
      ...place,
      id: 'export.open',
      label: 'Export…',
      keys: ['Mod+Shift+E'],
      icon: Upload,
      run: async () => (await import('./ExportDialog.tsx')).openExportDialog(),
    },
    {
      ...place,
      id: 'export.again',
      label: 'Export again',
      keys: ['Mod+E'],
      icon: Repeat,
      run: async () => (await import('./repeat.ts')).exportAgain(),
    },
    {
      ...place,
      id: 'export.on-save',
      label: 'Export on save',
      checked: () => usePreferences.getState().exportOnSave,
      run: () => usePreferences.setState(({ exportOnSave }) => ({ exportOnSave: !exportOnSave })),
    },
    {
      ...place,
      id: 'export.run-in-godot',
      label: 'Run in Godot',
      keys: ['F9'],
      icon: Gamepad2,
      enabled: () => host.godot !== undefined,
      run: async () => (await import('./run-in-godot.ts')).runInGodot(),
    },
    {
      ...place,
      id: 'export.choose-godot',
      label: 'Choose Godot…',
      enabled: () => host.godot !== undefined,
      run: () => host.godot!.choose(),
    },
  ],
  topBar: [ExportButton],
  statusBar: [ExportProgress],
  start() {
    useStudio.subscribe(({ savedProject, opened }, before) => {
      const wasSaved = savedProject && savedProject !== before.savedProject && opened === before.opened;
      if (wasSaved && usePreferences.getState().exportOnSave) {
        const started = import('./repeat.ts').then(({ exportSaved }) => exportSaved(savedProject));
        finishBeforeClosing(started).catch(notifyError);
      }
    });
  },
};
