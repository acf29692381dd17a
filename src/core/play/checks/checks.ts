import { squareAt } from '../../base/bounds.ts';
import { PlaceIndex } from '../../base/place-index.ts';
import { hasTrait } from '../../project/marker-traits.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import type { Journeys } from '../bound/journeys.ts';
import { touchBox, type Rules } from '../movement/rules.ts';
import type { Exploration } from '../reach/exploration.ts';
import type { LevelReport, Problem } from '../reach/problem.ts';
import { buriedIfKeys, buriedKeys, buriedMarkers } from './kinds/buried.ts';
import { bypassedDoors } from './kinds/bypass.ts';
import { misalignedOpenings } from './kinds/misaligned.ts';
import { mismatches } from './kinds/mismatch.ts';
import { narrowGaps } from './kinds/narrow.ts';
import { obstructions } from './kinds/obstructed.ts';
import { brokenLinks, unknownMaterials } from './kinds/reference.ts';
import { traps } from './kinds/trap.ts';
import { isBeyondDoubt, unreachablePlaces } from './kinds/unreachable.ts';
import { notesOnGame } from './notes.ts';

/** These look at one level's ground. A pocket marker excuses what they find. */
const LEVEL_CHECKS: ((exploration: Exploration, rules: Rules) => Problem[])[] = [
  buriedMarkers,
  narrowGaps,
  unreachablePlaces,
  mismatches,
  bypassedDoors,
];

function withoutMeant(problems: Problem[], { id, markers }: Level): Problem[] {
  const pockets = new PlaceIndex(
    markers.filter((marker) => hasTrait(marker, 'excuse')),
    touchBox,
  );
  return problems.filter(({ levelId, x, y }) => levelId === id && pockets.search(squareAt(x, y, 0)).length === 0);
}

export function reportLevel(exploration: Exploration, rules: Rules): LevelReport {
  const problems = LEVEL_CHECKS.flatMap((check) => check(exploration, rules));
  return {
    exploration,
    problems: [...withoutMeant(problems, exploration.level), ...unknownMaterials(exploration.level, rules)],
    ifKeys: withoutMeant(buriedIfKeys(exploration, rules), exploration.level),
  };
}

/** Adds the problems that span levels, or that turn on which way the player can go. */
export function gatherProblems(
  journeys: Journeys,
  reports: readonly LevelReport[],
  caveOf: (level: Level) => Cave,
): { problems: Problem[]; notes: string[] } {
  const { project: stored, game } = journeys.atlas;
  const { levels } = game;
  const project = { ...stored, levels: stored.levels.map((level, at) => ({ ...level, markers: levels[at]!.markers })) };
  const misaligned = misalignedOpenings(stored, levels, caveOf);
  const plain = [
    ...reports.flatMap(({ problems, exploration }) =>
      problems.filter((problem) => isBeyondDoubt(problem, exploration, journeys)),
    ),
    ...buriedKeys(project, reports),
    ...(misaligned.length > 0 ? levels.flatMap((level) => withoutMeant(misaligned, level)) : []),
  ];
  const all = [...plain, ...obstructions(journeys, reports, plain), ...traps(journeys), ...brokenLinks(project)];
  const byLevel = Map.groupBy(all, ({ levelId }) => levelId);
  return { problems: levels.flatMap(({ id }) => byLevel.get(id) ?? []), notes: notesOnGame(journeys) };
}
