import type { Problem } from '../../../core/play/reach/problem.ts';
import { edit } from '../../state/history.ts';
import { notifyError } from '../../state/notify.ts';

export function joinMissedOpenings(problem: Problem): void {
  import('../../../core/editing/world/join-openings.ts')
    .then(({ joinOpenings }) => edit('Join openings', (project) => joinOpenings(project, problem)))
    .catch(notifyError);
}
