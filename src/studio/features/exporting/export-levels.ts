import type { Project } from '../../../core/project/schema/project.ts';
import { useOpenFile } from '../files/open-file.ts';
import { runExport } from './jobs.ts';
import { beginExport, type LevelExport } from './last-export.ts';

export function exportLevels(
  project: Project,
  { settings, folder }: LevelExport,
  unattended = false,
  onMade?: () => void,
): void {
  const end = beginExport({ settings, folder });
  runExport({
    key: `${project.name}\n${settings.format}\n${settings.level}`,
    title: project.name,
    folder,
    file: useOpenFile.getState().file,
    unattended,
    async plan(worker) {
      await worker.load(project);
      return worker.planLevels(settings);
    },
    onEnd(wasMade) {
      end(wasMade);
      if (wasMade) onMade?.();
    },
  });
}
