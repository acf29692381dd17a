// Places that the player can get into, and from which even the bound does not finish the game.
import { boundsOverlap, squareAt } from '../../base/bounds.ts';
import { hasTrait } from '../../project/marker-traits.ts';
import { describeMarker } from '../../project/names.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { Journey, Journeys } from '../bound/journeys.ts';
import type { State, Survey } from '../bound/survey.ts';
import { Groups } from '../ground/parts.ts';
import { touchBox } from '../movement/rules.ts';
import { Prover } from './prover.ts';

/** Steps of Play in which to get into a game's traps. Any that are left then are named all the same. */
const BUDGET = 300_000;

export interface Trap {
  level: Level;
  spot: Point;
  message: string;
  /** The bound gets in, but no way in was found in Play. */
  isTight: boolean;
}

/** The states from which the game may still be finished. */
export function hopefulIn(survey: Survey): Set<State> {
  return survey.leadingTo(survey.states.filter((state) => state.isOutdone || survey.endingsAt(state).length > 0));
}

/** Doomed states that lead to each other, and the kits with which their places are no trap. */
interface Pit {
  states: State[];
  rescuers: State[];
}

function pitsAmong({ states }: Survey, hopeful: Set<State>): Pit[] {
  const names = new Map<State['spot'], string>();
  const placeOf = ({ chart, spot }: State): string =>
    names.getOrInsertComputed(spot, ({ window: { top, bottom, left, right } }) =>
      [chart.level.id, top, bottom, left, right].join(),
    );
  const doomed = states.filter((state) => !hopeful.has(state));
  if (doomed.length === 0) return [];
  const rescuers = Map.groupBy(hopeful, placeOf);
  const numbers = new Map([...new Set(doomed.map(placeOf))].map((place, number) => [place, number]));
  const groups = new Groups(numbers.size);
  for (const state of doomed) {
    const place = placeOf(state);
    for (const next of state.next) {
      // A pit that nothing gets the player out of is a trap of its own, even inside another.
      if (rescuers.has(place) === rescuers.has(placeOf(next)))
        groups.unite(numbers.get(place)!, numbers.get(placeOf(next))!);
    }
  }
  return [...Map.groupBy(doomed, (state) => groups.rootOf(numbers.get(placeOf(state))!)).values()].map((members) => ({
    states: members,
    rescuers: members.flatMap((state) => rescuers.get(placeOf(state))?.slice(0, 1) ?? []),
  }));
}

function messageFor(entry: State, survey: Survey, hopeful: Set<State>): string {
  const isHere = ({ chart, spot }: State): boolean =>
    chart.level === entry.chart.level &&
    spot.window.top === entry.spot.window.top &&
    spot.window.left === entry.spot.window.left;
  const lacking = survey.states
    .filter((state) => isHere(state) && hopeful.has(state))
    .map(({ kit }): Marker[] => [...kit.held.difference(entry.kit.held)])
    .sort((a, b) => a.length - b.length)[0];
  if (!lacking?.length) return 'The player can get in here, and can then never finish the game.';
  const names = new Intl.ListFormat('en-GB').format(lacking.map((marker) => `the ${describeMarker(marker)}`));
  return `The player can get here without ${names}, and can then never finish the game.`;
}

const found = new WeakMap<Journey, Trap[]>();

/** None in a game that has no ending or cannot be finished at all, and none that a pocket marker excuses. */
export function trapsIn(journeys: Journeys, game: Journey): Trap[] {
  return found.getOrInsertComputed(game, () => {
    if (game.endings.length === 0 || !game.beginning.level.markers.some((marker) => hasTrait(marker, 'start')))
      return [];
    const survey = journeys.anyOrder(game) ?? journeys.bestOrder(game);
    if (!survey.isComplete || !survey.mayBeWon) return [];
    const hopeful = hopefulIn(survey);
    let prover: Prover | undefined;
    return pitsAmong(survey, hopeful).flatMap(({ states, rescuers }) => {
      const entries = states.filter(({ previous }) => previous.some((state) => hopeful.has(state)));
      if (entries.length === 0) return [];
      const entry = entries.reduce((lowest, state) =>
        state.spot.window.top > lowest.spot.window.top ? state : lowest,
      );
      const { level, lattice } = entry.chart;
      const spot = lattice.middleOf(entry.spot.window);
      const isExcuse = (marker: Marker): boolean => hasTrait(marker, 'excuse');
      const isMeant =
        level.markers.some((marker) => isExcuse(marker) && boundsOverlap(touchBox(marker), squareAt(...spot, 0))) ||
        (rescuers.length > 0 ? entries : states).some(({ sweep }) =>
          sweep.touched.keys().some(({ marker }) => isExcuse(marker)),
        );
      if (isMeant) return [];

      prover ??= new Prover(survey, game.beginning, {
        budget: BUDGET,
        isThorough: false,
        mayTake: (marker) => !journeys.atlas.items.has(marker),
      });
      const resting = states.filter((state) => state.spot.patch !== undefined);
      const isEntered = prover.reach((resting.length > 0 ? resting : states).map((state) => ({ state }))) !== undefined;
      return { level, spot, message: messageFor(entry, survey, hopeful), isTight: !isEntered && !prover.isSpent };
    });
  });
}
