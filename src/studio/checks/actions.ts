import { POCKET, type Problem } from '../../core/checks/problem.ts';
import { updateById } from '../../core/editing/lists.ts';
import { createMarker } from '../../core/structure/marker-kind.ts';
import { centreOn, currentCamera, zoomBy } from '../state/camera.ts';
import { edit } from '../state/history.ts';
import { openLevel, select } from '../state/selection.ts';
import { currentLevel, studio, useStudio } from '../state/store.ts';
import { useChecks } from './live-checks.ts';

export const PROBLEMS_TAB = 'problems';

/** CSS pixels a cell, at which a gap of one cell is plain to see. */
const LEAST_ZOOM = 14;

export function openProblems(): void {
  useStudio.setState({ tabId: PROBLEMS_TAB });
}

export function goToProblem(problem: Problem): void {
  if (!studio().project.levels.some(({ id }) => id === problem.levelId)) return;
  if (studio().stage?.placement === 'instead') useStudio.setState({ stage: undefined });
  openLevel(problem.levelId);
  select(currentLevel(studio()).markers.flatMap(({ id }) => (id === problem.markerId ? id : [])));
  zoomBy(Math.max(1, LEAST_ZOOM / currentCamera().zoom));
  centreOn([problem.x, problem.y]);
  useChecks.setState({ current: problem });
}

export function goToNextProblem(way: 1 | -1): void {
  const { problems, current } = useChecks.getState();
  const from = current ? problems.indexOf(current) : Math.min(0, -way);
  const next = problems.at((from + way) % problems.length);
  openProblems();
  if (next) goToProblem(next);
}

/** Only a place can be meant. A marker's problem goes with that of the place it is in. */
export function canBeMeant({ kind, markerId }: Problem): boolean {
  return markerId === undefined && kind !== 'reference';
}

export function markAsMeant({ levelId, x, y }: Problem): void {
  const pocket = createMarker(POCKET, { x, y, width: 0, height: 0 });
  edit(
    'Mark as meant',
    (project) => ({
      ...project,
      levels: updateById(project.levels, levelId, (level) => ({ ...level, markers: [...level.markers, pocket] })),
    }),
    { levelId },
  );
}
