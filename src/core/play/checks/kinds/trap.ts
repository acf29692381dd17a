import type { Journeys } from '../../bound/journeys.ts';
import { trapsIn } from '../../proof/traps.ts';
import { problemAt, type Problem } from '../../reach/problem.ts';

export function traps(journeys: Journeys): Problem[] {
  return journeys.games
    .flatMap((game) => trapsIn(journeys, game))
    .flatMap(({ level, spot, message, isTight }) => (isTight ? [] : problemAt(level, 'trap', spot, message)))
    .filter(
      (problem, at, all) =>
        all.findIndex(({ levelId, x, y }) => levelId === problem.levelId && x === problem.x && y === problem.y) === at,
    );
}
