import { boundsOfPoints, growBounds } from '../../../core/base/bounds.ts';
import { updateById } from '../../../core/editing/objects/lists.ts';
import { createMarker } from '../../../core/editing/objects/marker-kind.ts';
import { objectsNear } from '../../../core/editing/objects/picking.ts';
import { shapeKind } from '../../../core/editing/objects/shape-kind.ts';
import { withCopiesExpanded } from '../../../core/generators/placing/copies.ts';
import { POCKET, type Problem } from '../../../core/play/reach/problem.ts';
import type { Identified } from '../../../core/project/collections.ts';
import { materialFaults } from '../../../core/project/materials.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import { distanceToShape } from '../../../core/terrain/shapes/field.ts';
import { chooseTool } from '../../commands/pointer.ts';
import { centreOn, currentCamera, zoomBy } from '../../state/camera.ts';
import { edit } from '../../state/history.ts';
import { openLevel, selectOrItsCopy } from '../../state/selection.ts';
import { currentLevel, studio, useStudio } from '../../state/store.ts';
import { useChecks } from './live-checks.ts';

export const PROBLEMS_TAB = 'problems';

/** CSS pixels a cell, at which a gap of one cell is plain to see. */
const LEAST_ZOOM = 14;
/** Cells from a pinch to the drawn edge of its passage. */
const PINCH_REACH = 0.75;

export function openProblems(): void {
  useStudio.setState({ tabId: PROBLEMS_TAB });
}

/** The marker at fault, the passage that is pinched, or the shape whose material is missing. */
function culpritOf({ kind, markerId, message, x, y }: Problem, level: Level): Identified | undefined {
  if (markerId !== undefined) return level.markers.find(({ id }) => id === markerId);
  const near = objectsNear(shapeKind, level, growBounds(boundsOfPoints([[x, y]]), PINCH_REACH));
  const faults = kind === 'reference' ? [...materialFaults(studio().project, level)] : [];
  if (kind !== 'narrow' && kind !== 'mismatch')
    return faults.find((fault) => fault.message === message && near.includes(fault.shape))?.shape;
  return near.findLast((shape) => shape.role === 'passage' && distanceToShape(shape, x, y) < PINCH_REACH);
}

/** Returns false if the level is gone. */
export function goToPlace({ levelId, x, y }: Pick<Problem, 'levelId' | 'x' | 'y'>): boolean {
  if (!studio().project.levels.some(({ id }) => id === levelId)) return false;
  if (studio().stage?.placement === 'instead') useStudio.setState({ stage: undefined });
  openLevel(levelId);
  zoomBy(Math.max(1, LEAST_ZOOM / currentCamera().zoom));
  centreOn([x, y]);
  return true;
}

export function goToProblem(problem: Problem): void {
  if (!goToPlace(problem)) return;
  const culprit = culpritOf(problem, withCopiesExpanded(studio().project, currentLevel(studio())));
  if (culprit) chooseTool('select');
  selectOrItsCopy(culprit?.id ?? '');
  useChecks.setState({ current: problem });
}

export function goToNextProblem(way: 1 | -1): void {
  const { problems, current } = useChecks.getState();
  const from = current ? problems.indexOf(current) : Math.min(0, -way);
  const next = problems.at((from + way) % problems.length);
  openProblems();
  if (next) goToProblem(next);
}

/** Only a place, or the way round a door, can be meant. Any other marker's problem goes with that of the place it is in. */
export function canBeMeant({ kind, markerId }: Problem): boolean {
  return kind === 'bypass' || (markerId === undefined && kind !== 'reference');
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
