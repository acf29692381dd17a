import { Pickaxe } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { withDug } from '../../../core/editing/structure/dig.ts';
import type { Problem } from '../../../core/play/reach/problem.ts';
import type { Shape } from '../../../core/project/schema/shape.ts';
import { betweenGestures } from '../../state/between-gestures.ts';
import { edit } from '../../state/history.ts';
import { notify, notifyError } from '../../state/notify.ts';
import { committedProject, studio } from '../../state/store.ts';
import { IconButton } from '../../widgets/Button.tsx';
import { runOnProject } from '../../workers/project-job.ts';
import type { DigJobs } from './dig.worker.ts';

function dig(problem: Problem): Promise<void> {
  const [project, { levelId }] = [committedProject(studio()), problem];
  const worker = new Worker(new URL('./dig.worker.ts', import.meta.url), { type: 'module' });
  const found = runOnProject<DigJobs, Shape | undefined>(worker, project, (jobs) => jobs.dig(problem));
  return betweenGestures(found, (passage) => {
    if (committedProject(studio()) !== project) return notify('The project changed meanwhile, so nothing was dug.');
    if (!passage) return notify('No straight passage mends this, so nothing was dug.');
    edit('Dig', (before) => withDug(before, levelId, passage), { levelId, selection: [passage.id] });
  });
}

export function DigButton({ problem }: { problem: Problem }): ReactNode {
  const [isBusy, setBusy] = useState(false);
  const start = (): void => {
    setBusy(true);
    dig(problem)
      .catch(notifyError)
      .finally(() => setBusy(false));
  };
  return <IconButton icon={Pickaxe} label="Dig" disabled={isBusy} onClick={start} />;
}
