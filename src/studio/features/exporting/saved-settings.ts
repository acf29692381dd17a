import { EXPORT_FORMATS } from '../../../core/formats/formats.ts';
import { exportSettingsSchema, type ExportSettings } from '../../../core/project/schema/export-settings.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import { lastSettings } from './last-export.ts';

/** The last export's settings, with defaults in place of a deleted level or of a format that this Karst lacks. */
export function usableSettings(project: Project): ExportSettings {
  const { format, level, ...rest } = lastSettings() ?? {};
  return exportSettingsSchema.parse({
    ...rest,
    ...(EXPORT_FORMATS.some(({ id }) => id === format) && { format }),
    ...(project.levels.some(({ id }) => id === level) && { level }),
  });
}

/** The last export's settings, if they can be used just as they are. */
export function repeatableSettings(project: Project): ExportSettings | undefined {
  const last = lastSettings();
  const { format, level } = usableSettings(project);
  return last?.format === format && last.level === level ? last : undefined;
}
