import { lossesBetween } from '../../core/editing/structure/losses.ts';
import type { Project } from '../../core/project/schema/project.ts';
import { edit } from '../state/history.ts';
import { notifyError } from '../state/notify.ts';
import { committedProject, studio } from '../state/store.ts';
import { ask } from './Dialog.tsx';

type Change = (project: Project) => Project;

async function editOnceAgreed(label: string, change: Change): Promise<void> {
  const before = committedProject(studio());
  const after = change(before);
  const losses = lossesBetween(before, after);
  if (losses.length > 0) {
    const isAgreed = await ask({
      title: `${label}?`,
      description: losses.join(' '),
      answers: [
        { value: false, label: 'Cancel' },
        { value: true, label, variant: 'danger' },
      ],
    });
    if (!isAgreed) return;
    // The file may have been reloaded meanwhile, and the answer was about the old one.
    if (committedProject(studio()) !== before) return editOnceAgreed(label, change);
  }
  edit(label, () => after);
}

/** As `edit`, for a delete or a change of type. If something else would lose by it, the user is told what, and asked. */
export function editOrAsk(label: string, change: Change): void {
  editOnceAgreed(label, change).catch(notifyError);
}
