import { EXPORT_FORMATS } from '../../../core/formats/formats.ts';
import { exportSettingsSchema, type ExportSettings } from '../../../core/project/schema/export-settings.ts';
import type { Project } from '../../../core/project/schema/project.ts';

/** The project's settings, with defaults in place of a deleted level or of a format that this Karst lacks. */
export function usableSettings(project: Project): ExportSettings {
  const { format, level, ...rest } = project.export ?? {};
  return exportSettingsSchema.parse({
    ...rest,
    ...(EXPORT_FORMATS.some(({ id }) => id === format) && { format }),
    ...(project.levels.some(({ id }) => id === level) && { level }),
  });
}

/** The project's settings, if they can be used just as they are. */
export function repeatableSettings(project: Project): ExportSettings | undefined {
  const { format, level } = usableSettings(project);
  return project.export?.format === format && project.export.level === level ? project.export : undefined;
}
