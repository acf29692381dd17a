import { create } from 'zustand';
import { sameValue } from '../../../core/base/same-value.ts';
import type { FollowedFile } from '../../../host/host.ts';
import { host } from '../../state/host.ts';
import { notify, notifyError } from '../../state/notify.ts';
import { studio, useStudio } from '../../state/store.ts';
import { replacePictureFrom } from './actions.tsx';

const POLL_MS = 500;

/** The files that the open project's sheets follow on this computer. */
export const useFollowedFiles = create<FollowedFile[]>(() => []);

/** For each sheet, the version of its file that was last taken. An undo is not overruled until the file changes again. */
const taken = new Map<string, string>();

async function takeChanges(): Promise<void> {
  const { opened, project } = studio();
  const before = useFollowedFiles.getState();
  const files = project.sheets?.length ? await host.followedFiles!.list() : [];
  if (!sameValue(before, files)) useFollowedFiles.setState(files, true);
  // The question may be about an earlier version.
  if (document.querySelector('.dialog.question')) return;
  for (const file of files) {
    const { sheet, stamp } = file;
    // A paint program may still be writing it.
    const isAtRest = before.some((each) => sameValue(each, file));
    if (!stamp || !isAtRest || taken.get(sheet) === stamp || !project.sheets!.some(({ id }) => id === sheet)) continue;
    taken.set(sheet, stamp);
    const contents = await host.followedFiles!.read(sheet);
    if (studio().opened !== opened) return;
    const { sheets } = studio().project;
    await replacePictureFrom(sheet, contents);
    if (studio().project.sheets !== sheets) notify(`Took the new picture from ${contents.name}.`);
  }
}

export function keepSheetsFollowing(): void {
  if (!host.followedFiles) return;
  useStudio.subscribe((now, before) => now.opened === before.opened || taken.clear());
  const poll = (): void =>
    void takeChanges()
      .catch(notifyError)
      .finally(() => setTimeout(poll, POLL_MS));
  poll();
}

export async function followFile(sheet: string): Promise<void> {
  await host.followedFiles!.pick(sheet);
  taken.delete(sheet);
}

export function stopFollowing(sheet: string): Promise<void> {
  return host.followedFiles!.forget(sheet);
}
