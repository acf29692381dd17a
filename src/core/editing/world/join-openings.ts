import { InputError } from '../../base/errors.ts';
import { builtLevel } from '../../generators/placing/built-level.ts';
import { findMisses } from '../../play/checks/kinds/misaligned.ts';
import { bodyOf } from '../../play/movement/rules.ts';
import type { Problem } from '../../play/reach/problem.ts';
import { createId } from '../../project/create.ts';
import type { Project } from '../../project/schema/project.ts';
import { shapeSchema } from '../../project/schema/shape.ts';
import { Cave } from '../../terrain/cave/cave.ts';
import { updateById } from '../objects/lists.ts';
import { gap } from '../objects/points.ts';
import { carryAcross, withShapesOnTop } from './crossing.ts';

/** Mends two openings that miss each other, with a passage along the border that lies in both levels. */
export function joinOpenings(project: Project, { levelId, x, y }: Pick<Problem, 'levelId' | 'x' | 'y'>): Project {
  const levels = project.levels.map((level) => builtLevel(project, level));
  const only = levels.filter(({ id }) => id === levelId);
  const miss = findMisses(project, levels, (level) => new Cave(level, project), only).find(
    ({ own }) => gap(own, [x, y]) < 1,
  );
  if (!miss) throw new InputError('Those openings have changed since they were checked.');
  const body = bodyOf(project, miss.level);
  // Half of it lies on each side, and the player must fit in either half.
  const width = 2 * Math.max(Math.ceil(Math.max(body.width, body.height)), Math.min(2, Math.ceil(miss.width / 2)));
  const passage = shapeSchema.parse({
    id: createId(),
    role: 'passage',
    kind: 'path',
    points: [miss.own, miss.other],
    width,
  });
  const dug = updateById(project.levels, levelId, (level) => withShapesOnTop(level, [passage]));
  return carryAcross(project, { ...project, levels: dug }, levelId);
}
