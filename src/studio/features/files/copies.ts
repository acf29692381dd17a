import type { Copy } from '../../../host/host.ts';
import { host } from '../../state/host.ts';
import { ask } from '../../widgets/Dialog.tsx';
import { decode } from './decode.ts';
import { showProject } from './open.ts';
import { followFile } from './other-writers.ts';
import { updateRecovery } from './recovery.ts';
import { mayLeave } from './save.ts';

export function describeTime({ time }: Copy): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
}

/** Recovered work goes on with its file. Any other copy opens apart from it, so that Save cannot replace newer work. */
export async function openCopy({ id, kind, name, file, stamp, levelId }: Copy): Promise<void> {
  const read = await decode(`The copy of ${name}`, await host.readCopy(id));
  if (!(await mayLeave())) return;
  if (kind !== 'recovery') return showProject(read, { name: `${name.replace(/\.karst$/i, '')} (${kind})` });
  showProject(read, { name, file, stamp }, { unsaved: true, levelId });
  // The old copy goes only once there is a new one.
  if (await updateRecovery()) await host.removeCopy(id);
  await followFile();
}

export async function offerRecovery(copies: Copy[]): Promise<void> {
  const left = copies.filter(({ kind }) => kind === 'recovery');
  for (const copy of left) {
    const others = copy === left.at(-1) ? '' : ' Older unsaved work is in File > Backups.';
    const answer = await ask({
      title: `Recover your unsaved work on ${copy.name}?`,
      description: `Karst stopped before it was saved. This copy is from ${describeTime(copy)}.${others}`,
      answers: [
        { value: 'discard', label: 'Discard', variant: 'danger' },
        { value: 'later', label: 'Later' },
        { value: 'recover', label: 'Recover', variant: 'primary' },
      ],
    });
    if (answer === 'recover') return openCopy(copy);
    if (answer !== 'discard') return;
    await host.discardCopy(copy.id);
  }
}
