import { fillAt, withFill, type Unfilled } from '../../../core/editing/filling/fill-at.ts';
import type { Material } from '../../../core/project/schema/material.ts';
import type { Level, Project } from '../../../core/project/schema/project.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { betweenGestures } from '../../state/between-gestures.ts';
import { editLevel } from '../../state/history.ts';
import { notify, notifyError } from '../../state/notify.ts';
import { committedLevel, studio } from '../../state/store.ts';
import { runOnProject } from '../../workers/project-job.ts';
import { brushMaterial } from './brush-materials.ts';
import { mentionCover, whereItShows } from './covered.ts';
import type { FillJobs } from './fill.worker.ts';

type Outcome = ReturnType<typeof fillAt>;

/** Cells. A smaller level is filled in less time than a worker takes to start. */
const WORTH_A_WORKER = 80 * 80;

function reasonFor(outcome: Unfilled, material: Material): string {
  if (outcome === 'outside') return 'That is outside the level.';
  if (outcome === 'already') return `That is “${material.name}” already.`;
  return whereItShows(material);
}

function fillInWorker(project: Project, level: Level, material: Material, point: Point): Promise<Outcome> {
  const worker = new Worker(new URL('./fill.worker.ts', import.meta.url), { type: 'module' });
  const alone = { ...project, levels: [level], pictures: [] };
  return runOnProject<FillJobs, Outcome>(worker, alone, (jobs) => jobs.fill(material, point));
}

/** Fills the space at a point with the Fill tool's material, or says why not. */
export function fillSpaceAt(point: Point): void {
  const { project, layerId } = studio();
  const [level, material] = [committedLevel(studio()), brushMaterial('fill')!];
  function take(fill: Outcome): void {
    if (typeof fill === 'string') return notify(reasonFor(fill, material));
    if (committedLevel(studio()) !== level)
      return notify('The level changed before the space was filled. Click again.');
    if (editLevel('Fill space', () => withFill(project, level, fill, layerId), { selection: [fill.id] }))
      mentionCover(fill);
  }
  Promise.try(() =>
    level.width * level.height < WORTH_A_WORKER
      ? take(fillAt(project, level, material, point))
      : betweenGestures(fillInWorker(project, level, material, point), take),
  ).catch(notifyError);
}
