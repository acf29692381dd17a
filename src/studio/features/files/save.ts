import type { ProjectFile } from '../../../host/host.ts';
import { focusedTextField } from '../../commands/focus.ts';
import { markSaved, renameThroughout } from '../../state/history.ts';
import { host } from '../../state/host.ts';
import { committedProject, isUnsaved, studio } from '../../state/store.ts';
import { ask } from '../../widgets/Dialog.tsx';
import { askForName } from '../../widgets/RenameDialog.tsx';
import { nameAfter, stemOf } from './naming.ts';
import { UNTITLED, useOpenFile } from './open-file.ts';
import { projectChunks } from './project-chunks.ts';
import { updateRecovery } from './recovery.ts';

const CANCEL = { value: 'cancel', label: 'Cancel' } as const;
const SAVE_AS = { value: 'save-as', label: 'Save as…', variant: 'primary' } as const;

// Each of these gives whether the project was saved.

export async function save(): Promise<boolean> {
  const { name, file, stamp } = useOpenFile.getState();
  if (!file) return saveElsewhere({ isNamed: name !== UNTITLED.name });
  return !isUnsaved(studio()) || saveTo(file, stamp);
}

export function saveAs(): Promise<boolean> {
  return saveElsewhere({ isNamed: false });
}

async function saveElsewhere({ isNamed }: { isNamed: boolean }): Promise<boolean> {
  let file = await host.pickSaveTarget(`${stemOf(useOpenFile.getState().name)}.karst`);
  if (file && !file.writable && !isNamed) file = await askForDownloadName(file);
  return file !== undefined && saveTo(file, undefined);
}

/** For a host with no dialog of its own to save with. */
async function askForDownloadName(suggested: ProjectFile): Promise<ProjectFile | undefined> {
  let stem = '';
  const rename = (typed: string): boolean => (stem = stemOf(typed.trim())) !== '';
  await new Promise<void>((onClosed) =>
    askForName({ title: 'Save as', name: stemOf(suggested.name), action: 'Save', rename, onClosed }),
  );
  return stem === '' ? undefined : host.pickSaveTarget(`${stem}.karst`);
}

async function saveTo(file: ProjectFile, expectedStamp: string | undefined): Promise<boolean> {
  const open = committedProject(studio());
  const from = useOpenFile.getState();
  const name = file.id === from.file?.id ? open.name : nameAfter(open, from.name, file.name);
  const project = name === open.name ? open : { ...open, name };
  let stamp: string | undefined;
  try {
    stamp = await host.saveProject(file, projectChunks(project), expectedStamp);
  } catch (error) {
    const answer = await ask({
      title: `${file.name} was not saved`,
      description: `${(error as Error).message}\n\nYour work is still open here, and the file has not been changed.`,
      answers: [CANCEL, { value: 'retry', label: 'Try again' }, SAVE_AS],
    });
    return answer === 'retry' ? saveTo(file, expectedStamp) : answer === 'save-as' && saveAs();
  }
  if (!stamp) return askAboutReplacing(file);
  if (project !== open) renameThroughout(open, project);
  useOpenFile.setState({ name: file.name, file: file.writable ? file : undefined, stamp, base: project }, true);
  markSaved(project);
  await updateRecovery();
  return true;
}

async function askAboutReplacing(file: ProjectFile): Promise<boolean> {
  const answer = await ask({
    title: `Replace the changed ${file.name}?`,
    description: 'Another program has changed it since you opened it. If you replace it, it is kept in File > Backups.',
    answers: [CANCEL, { value: 'replace', label: 'Replace', variant: 'danger' }, SAVE_AS],
  });
  return answer === 'replace' ? saveTo(file, undefined) : answer === 'save-as' && saveAs();
}

/** Asks about unsaved work. Gives whether the open project may now be closed. */
export async function mayLeave(): Promise<boolean> {
  // A field hands over its text when it loses focus.
  focusedTextField()?.blur();
  // The user can go on drawing while a save runs.
  while (isUnsaved(studio())) {
    const answer = await ask({
      title: `Save the changes to ${useOpenFile.getState().name}?`,
      description: 'They are lost if you do not save them.',
      answers: [
        { value: 'discard', label: 'Don’t save', variant: 'danger' },
        CANCEL,
        { value: 'save', label: 'Save', variant: 'primary' },
      ],
    });
    if (answer === 'discard') return true;
    if (answer !== 'save' || !(await save())) return false;
  }
  return true;
}
