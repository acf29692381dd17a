// What the player fits through to, and still cannot come to: for gravity, doors, or ways that lead only one way.
import { squareAt, boundsOverlap } from '../../../base/bounds.ts';
import { lazy } from '../../../base/lazy.ts';
import { isBlank } from '../../../project/collections.ts';
import { actsAs, hasTrait } from '../../../project/marker-traits.ts';
import { describeMarker } from '../../../project/names.ts';
import type { Marker } from '../../../project/schema/marker.ts';
import type { Journey, Journeys } from '../../bound/journeys.ts';
import { shortfallOf } from '../../bound/shortfall.ts';
import { Survey } from '../../bound/survey.ts';
import { touchBox } from '../../movement/rules.ts';
import type { Exploration } from '../../reach/exploration.ts';
import { problemAt, type LevelReport, type Problem } from '../../reach/problem.ts';
import { lockedDoors } from './locked.ts';

/** Finding out why takes a search each. */
const MOST_EXPLAINED = 12;

function isMeant({ level, placed, meant }: Exploration, marker: Marker): boolean {
  const { spaces = [], touchedFrom = [] } = placed.find((each) => each.marker === marker) ?? {};
  const spot = squareAt(marker.x, marker.y, 0);
  return (
    spaces.some((space) => meant.spaces.has(space)) ||
    touchedFrom.some((part) => meant.footing.has(part)) ||
    level.markers.some((each) => hasTrait(each, 'excuse') && boundsOverlap(touchBox(each), spot))
  );
}

/** A blank level that nothing leads to has only not been begun. */
function levelsWithNoRoom({ atlas, games }: Journeys, reports: readonly LevelReport[]): Problem[] {
  const ledTo = new Set(atlas.game.destinations.values().map(({ level }) => level));
  if (reports.some(({ exploration }) => !isBlank(exploration.level))) ledTo.add(games[0]!.beginning.level);
  return reports.flatMap(({ exploration: { level, footing }, problems }) => {
    if (footing.count > 0 || problems.length > 0 || (isBlank(level) && !ledTo.has(level))) return [];
    if (level.markers.some((marker) => hasTrait(marker, 'excuse'))) return [];
    return problemAt(
      level,
      'unreachable',
      [level.width / 2, level.height / 2],
      'This level has no room for the player.',
    );
  });
}

/** `known` are the problems that have been found already. What follows from one of those is not said again. */
export function obstructions(journeys: Journeys, reports: readonly LevelReport[], known: Problem[]): Problem[] {
  const { atlas, games, goals, starts } = journeys;
  const { project, homes, items } = atlas;
  const problems = levelsWithNoRoom(journeys, reports);
  if (goals.length === 0) return problems;
  const explorations = new Map(reports.map(({ exploration }) => [exploration.level, exploration]));
  const explorationOf = (marker: Marker): Exploration => explorations.get(homes.get(marker)!)!;
  const faultyIds = new Set(known.map(({ markerId }) => markerId));
  const atFault = new Set(goals.filter(({ id }) => faultyIds.has(id)));

  const anywhere = journeys.fromAnyStart();
  const missing = goals.filter((marker) => {
    const exploration = explorationOf(marker);
    // With no way in, there is no telling where the player is.
    const isJudged = anywhere.isComplete && (exploration.drops.size > 0 || exploration.isEntered);
    return isJudged && !anywhere.touched.has(marker) && !atFault.has(marker) && !isMeant(exploration, marker);
  });
  const isLost = (game: Journey): boolean =>
    game.endings.length > 0 &&
    explorations.get(game.beginning.level)!.drops.size > 0 &&
    !journeys.bestOrder(game).mayBeWon;
  const lost = games.filter(isLost);
  if (missing.length + lost.length === 0) return problems;

  const abilities = new Set(items.values().filter((marker) => actsAs(project, marker, 'ability')));
  const unreachable = (marker: Marker, origin: string, survey: Survey): void => {
    const { why, gap } = (problems.length < MOST_EXPLAINED && shortfallOf(survey, marker)) || {};
    const message = `The ${describeMarker(marker)} cannot be reached from ${origin}${why ? `: ${why}` : ''}.`;
    problems.push({ ...problemAt(homes.get(marker)!, 'unreachable', marker, message), ...(gap && { gap }) });
    atFault.add(marker);
  };
  const unlocked = lazy(() => new Survey(atlas, starts, { items: abilities }));
  const entered = lazy(() => new Set(unlocked().states.map(({ chart }) => chart.level.id)));
  for (const marker of missing) {
    const isCutOff = unlocked().isComplete && !unlocked().touched.has(marker) && entered().has(homes.get(marker)!.id);
    if (isCutOff) unreachable(marker, 'the start', unlocked());
  }

  const matters = ({ touched }: Survey): boolean =>
    missing.some((marker) => !atFault.has(marker) && !touched.has(marker)) ||
    lost.some(({ endings }) => !endings.some((ending) => touched.has(ending) || atFault.has(ending)));
  problems.push(...lockedDoors(journeys, atFault, matters));

  for (const { beginning, levels, endings } of lost) {
    const ids = new Set(levels.values().map(({ id }) => id));
    const isCause = ({ levelId, kind, markerId }: Problem): boolean =>
      ids.has(levelId) &&
      (kind === 'locked' || (markerId === undefined && !known.some((each) => each.levelId === levelId)));
    const mayBar = (marker: Marker): boolean =>
      levels.has(homes.get(marker)!) && (items.has(marker) || !hasTrait(marker, 'pickup'));
    if (problems.some(isCause) || atFault.values().some(mayBar)) continue;
    const survey = new Survey(atlas, [beginning], { items: abilities });
    const there = new Set(survey.states.map(({ chart }) => chart.level.id));
    const isBarred = (marker: Marker): boolean =>
      hasTrait(marker, 'exit') && there.has(homes.get(marker)!.id) && !survey.touched.has(marker);
    const origin = `the first start of “${beginning.level.name}”, where the game begins`;
    const barred = endings.find(isBarred) ?? goals.find(isBarred) ?? endings[0]!;
    if (!isMeant(explorationOf(barred), barred)) unreachable(barred, origin, survey);
  }
  return problems;
}
