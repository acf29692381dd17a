import type { ExportSettings } from '../../../core/project/schema/export-settings.ts';
import type { PickedFolder } from '../../../host/host.ts';
import { host } from '../../state/host.ts';
import { notifyError } from '../../state/notify.ts';
import { committedProject, studio } from '../../state/store.ts';
import { useOpenFile } from '../files/open-file.ts';

export interface LevelExport {
  settings: ExportSettings;
  folder: PickedFolder;
}

interface Remembered extends Partial<LevelExport> {
  /** The project's file at the time, which `folder.relativePath` starts from. */
  fileId?: string;
}

interface Exports {
  /** Which opening of a project they belong to. */
  opened: number;
  made: Remembered;
  underWay?: Remembered;
}

/** Kept outside the project, since undo takes back its settings, but not the files that were written. */
let current: Exports | undefined;

function latest(): Remembered {
  if (current?.opened === studio().opened) return current.underWay ?? current.made;
  return { settings: committedProject(studio()).export };
}

/** Those of the last export since the project was opened, or else the project's own. */
export function lastSettings(): ExportSettings | undefined {
  return latest().settings;
}

/** Where that export went, if the user has agreed to it on this computer. `ask` lets the host ask them. */
export async function lastFolder(options: { ask: boolean }): Promise<PickedFolder | undefined> {
  const { settings, folder, fileId } = latest();
  if (!folder) return host.savedExportFolder(settings ?? {}, options);
  return fileId === useOpenFile.getState().file?.id ? folder : { ...folder, relativePath: undefined };
}

/** Call it before the project takes the settings of an export that may yet fail. */
export function keepLastExport(): Exports {
  const { opened } = studio();
  if (current?.opened !== opened) current = { opened, made: latest() };
  return current;
}

/** Makes an export the last one while it runs. Gives what to call at its end, with whether it was made. */
export function beginExport(job: LevelExport): (wasMade: boolean) => void {
  const kept = keepLastExport();
  const { file } = useOpenFile.getState();
  const attempt = (kept.underWay = { ...job, fileId: file?.id });
  return (wasMade) => {
    if (wasMade) kept.made = attempt;
    if (wasMade && file) job.folder.remember?.(file, job.settings.format).catch(notifyError);
    if (kept.underWay === attempt) kept.underWay = undefined;
  };
}
