import type { Bounds } from '../../base/bounds.ts';
import { hasTrait } from '../../project/marker-traits.ts';
import type { Chart } from '../bound/chart.ts';
import type { Journeys } from '../bound/journeys.ts';
import { ROWS_A_CELL } from '../bound/lattice.ts';
import type { State } from '../bound/survey.ts';
import type { Window } from '../ground/spans.ts';
import { hopefulIn } from './traps.ts';

/** Places that the player's middle may come to: from the top all of them, and from the side those with a hold. */
export interface ReachPatch {
  bounds: Bounds;
  /** The id of the last key or ability that the player needs to get here. */
  opener?: string;
  /** Whether there is no way back from here to where the game began. */
  isOneWay: boolean;
  /** Whether the game cannot be finished from here, with as little as the player may bring. */
  isTrap: boolean;
}

export interface Reach {
  rowsACell: number;
  patches: ReachPatch[];
}

/** A patch, with rows that are alike put together. */
function boxesOf({ patches, lattice }: Chart, patch: number): Bounds[] {
  const last = new Map<number, Window>();
  const windows: Window[] = [];
  for (const { row, left, right } of patches.piecesOf(patch)) {
    const above = last.get(left);
    if (above?.bottom === row && above.right === right) above.bottom++;
    else last.set(left, windows[windows.push({ top: row, bottom: row + 1, left, right }) - 1]!);
  }
  return windows.map((window) => lattice.boundsOf(window));
}

/** What the bound reaches of a level. The fuller kits come first, so that painting them in order leaves the least on top. */
export function reachOf(journeys: Journeys, levelId: string): Reach {
  const game = journeys.games.find(({ levels }) => levels.values().some(({ id }) => id === levelId));
  if (!game) return { rowsACell: ROWS_A_CELL, patches: [] };
  const survey = journeys.anyOrder(game) ?? journeys.bestOrder(game);
  const hopeful = survey.isComplete && game.endings.length > 0 && survey.mayBeWon ? hopefulIn(survey) : undefined;
  const patchesOf = ({ chart, spot, sweep }: State): Iterable<number> =>
    chart.hasLedges ? [spot.patch ?? []].flat() : sweep.patches;

  const start = game.beginning.level.markers.find((marker) => hasTrait(marker, 'start'));
  const isHome = ({ sweep, isOutdone }: State): boolean =>
    !start || isOutdone || sweep.touched.keys().some(({ marker }) => marker === start);
  const returning = survey.leadingTo(survey.states.filter(isHome));

  const leanest = new Map<Chart, Map<number, State>>();
  for (const state of survey.states) {
    if (state.chart.level.id !== levelId) continue;
    const states = leanest.getOrInsert(state.chart, new Map());
    for (const patch of patchesOf(state))
      if (state.kit.held.size < (states.get(patch)?.kit.held.size ?? Infinity)) states.set(patch, state);
  }
  const patches = [...leanest]
    .flatMap(([chart, states]) => [...states].map(([patch, state]) => ({ chart, patch, state })))
    .sort((a, b) => b.state.kit.held.size - a.state.kit.held.size)
    .flatMap(({ chart, patch, state }) => {
      const facts = {
        opener: [...state.kit.held].at(-1)?.id,
        isOneWay: !returning.has(state),
        isTrap: hopeful?.has(state) === false,
      };
      return boxesOf(chart, patch).map((bounds) => ({ bounds, ...facts }));
    });
  return { rowsACell: ROWS_A_CELL, patches };
}
