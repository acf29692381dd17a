import type { ReadProject } from '../../../core/project/file/parse.ts';
import { markSaved } from '../../state/history.ts';
import { host } from '../../state/host.ts';
import { notify, notifyError } from '../../state/notify.ts';
import { committedProject, studio } from '../../state/store.ts';
import { ask } from '../../widgets/Dialog.tsx';
import { decode } from './decode.ts';
import { useOpenFile } from './open-file.ts';
import { showProject } from './open.ts';

let declined: { ours: string | undefined; theirs: string } | undefined;

async function wantsReload(name: string): Promise<boolean> {
  const answer = await ask({
    title: `${name} has changed on disk`,
    description:
      'You have unsaved changes too. Reloading drops them. If you keep them, Save asks before it replaces the file.',
    answers: [
      { value: true, label: 'Reload', variant: 'danger' },
      { value: false, label: 'Keep my changes', variant: 'primary' },
    ],
  });
  return answer === true;
}

/** Follows the open project's file, which git or another program may have changed. */
export async function followFile(): Promise<void> {
  const { name, file, stamp: ours, base } = useOpenFile.getState();
  if (!file) return;
  let theirs: string;
  let read: ReadProject;
  try {
    theirs = await host.currentStamp(file);
    if (theirs === ours) return markSaved(base);
    if (declined?.theirs === theirs && declined.ours === ours) return;
    const found = await host.readProject(file);
    theirs = found.stamp;
    read = await decode(name, found.bytes);
  } catch (error) {
    markSaved(undefined);
    return notifyError(error, { description: 'The project stays open as it was.' });
  }
  if (committedProject(studio()) === base || (await wantsReload(name))) {
    showProject(read, { name, file, stamp: theirs });
    notify(`${name} changed on disk, and was reloaded.`);
  } else {
    declined = { ours, theirs };
    markSaved(undefined);
  }
}
