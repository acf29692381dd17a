import type { ExportFolder } from '../../../core/formats/folder/write-export.ts';
import type { ExportSettings } from '../../../core/project/schema/export-settings.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import { runExport } from './jobs.ts';

export function exportLevels(
  project: Project,
  settings: ExportSettings,
  folder: ExportFolder,
  unattended = false,
): void {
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
