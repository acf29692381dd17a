import type { Project } from '../../../core/project/schema/project.ts';
import { host } from '../../state/host.ts';
import { notifyError } from '../../state/notify.ts';
import { committedProject, isUnsaved, studio, useStudio } from '../../state/store.ts';
import { useOpenFile, type OpenFile } from './open-file.ts';
import { projectChunks } from './project-chunks.ts';

const DELAY_MS = 500;
const RETRY_MS = 2000;

let kept: { project: Project; about: OpenFile } | undefined;
let abandoned: Project | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let writing = Promise.resolve(true);

function unsavedWork(): Project | undefined {
  const project = committedProject(studio());
  return isUnsaved(studio()) && project !== abandoned ? project : undefined;
}

function isUpToDate(): boolean {
  return kept?.project === unsavedWork() && (!kept || kept.about === useOpenFile.getState());
}

async function write(lastWorked: boolean): Promise<boolean> {
  clearTimeout(timer);
  timer = undefined;
  if (isUpToDate()) return true;
  const [project, about] = [unsavedWork(), useOpenFile.getState()];
  try {
    const { name, file, stamp } = about;
    if (project) await host.keepRecovery({ name, file, stamp, levelId: studio().levelId }, projectChunks(project));
    else await host.clearRecovery();
    kept = project && { project, about };
    schedule();
    return true;
  } catch (error) {
    if (lastWorked) notifyError(error, { description: 'A crash would lose your unsaved work, so save it now.' });
    timer ??= setTimeout(updateRecovery, RETRY_MS);
    return false;
  }
}

/** Brings the recovery copy up to date now. Gives false if it could not. */
export function updateRecovery(): Promise<boolean> {
  return (writing = writing.then(write));
}

/** For work that the user chose not to save. */
export function abandonRecovery(): Promise<boolean> {
  abandoned = committedProject(studio());
  return updateRecovery();
}

/** Further edits do not put the write off, so that steady work is kept too. */
function schedule(): void {
  if (isUpToDate()) return;
  // A saved project closes without a question, and must leave no copy behind.
  if (!unsavedWork()) void updateRecovery();
  else timer ??= setTimeout(updateRecovery, DELAY_MS);
}

export function keepRecovery(): void {
  useStudio.subscribe(schedule);
  useOpenFile.subscribe(schedule);
  document.addEventListener('visibilitychange', () => void updateRecovery());
}
