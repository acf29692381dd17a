import type { ExportSettings } from '../../core/export/settings.ts';
import type { Project } from '../../core/project/schema.ts';
import type { Folder } from '../../host/folder.ts';
import { runExport } from './jobs.ts';

export function exportLevels(project: Project, settings: ExportSettings, folder: Folder, unattended = false): void {
  runExport({
    key: `${project.name}\n${settings.format}\n${settings.level}`,
    folder,
    unattended,
    async plan(worker) {
      await worker.load(project);
      return worker.planLevels(settings);
    },
  });
}
