import type { Project } from '../../../core/project/schema/project.ts';
import { notify } from '../../state/notify.ts';
import { committedProject, studio } from '../../state/store.ts';
import { exportLevels } from './export-levels.ts';
import { openExportDialog } from './ExportDialog.tsx';
import { lastFolder, lastSettings } from './last-export.ts';
import { repeatableSettings } from './saved-settings.ts';

/** Gives false if there is no export to repeat, or no folder that the user has agreed to. */
async function repeat(project: Project, { unattended }: { unattended: boolean }): Promise<boolean> {
  const settings = repeatableSettings(project);
  const folder = settings && (await lastFolder({ ask: !unattended }));
  if (folder) exportLevels(project, { settings, folder }, unattended);
  return folder !== undefined;
}

export async function exportAgain(): Promise<void> {
  if (!(await repeat(committedProject(studio()), { unattended: false }))) openExportDialog();
}

export async function exportSaved(project: Project): Promise<void> {
  if (!lastSettings() || (await repeat(project, { unattended: true }))) return;
  notify('Saved, but not exported', {
    description: 'Export this project once on this computer, to confirm its settings and folder.',
    action: { label: 'Export…', onClick: openExportDialog },
  });
}
