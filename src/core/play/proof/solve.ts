import { roundStored } from '../../project/create.ts';
import { counted, describeMarker } from '../../project/names.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { Atlas } from '../bound/atlas.ts';
import { limitsMet, type Journey, type Journeys } from '../bound/journeys.ts';
import { Survey } from '../bound/survey.ts';
import { STEPS_A_SECOND } from '../movement/gait.ts';
import { Game } from '../movement/game.ts';
import { Run, type Input } from '../movement/run.ts';
import { Prover, type Goal } from './prover.ts';
import { trapsIn } from './traps.ts';
import type { Foothold } from './trial.ts';

export type Verdict = 'proved' | 'impossible' | 'unproved' | 'endless';

/** A key or an ability. */
export interface Pickup {
  markerId: string;
  levelId: string;
  /** Such as `key “Brass”`. */
  name: string;
  /** `skippable` has a route without it, and with `needed` there can be none. */
  need: 'needed' | 'skippable' | 'unknown';
}

/** A place that the bound allows, and that no move was found to. */
export interface Tight {
  levelId: string;
  level: string;
  x: number;
  y: number;
  message: string;
  markerId?: string;
}

export interface Solution {
  verdict: Verdict;
  /** The verdict as a sentence. */
  summary: string;
  /** What to press from the first start to the end. Empty unless the verdict is `proved`. */
  route: Input[];
  /** The player's middle at each step of the route. */
  trail: { levelId: string; points: Point[] }[];
  /** What the route picks up, in order. */
  order: Pickup[];
  /** What it does without. */
  skipped: Pickup[];
  tight: Tight[];
  /** Sentences about what was too much to find out. */
  notes: string[];
}

/** Steps of Play: for the route, for routes that skip something, and for all the markers off the route and each of them. */
const BUDGETS = { route: 2_000_000, skipping: 400_000, markers: 400_000, marker: 80_000 };
/** Keys and abilities that are tried for whether they are needed. */
const MOST_WEIGHED = 32;

function routeTo({ steps }: Foothold): Input[] {
  const route: Input[] = [];
  for (let step = steps; step; step = step.before) {
    const { x, y, jump } = step.controls;
    const last = route.at(-1);
    if (last?.x === x && last.y === y && last.jump === jump) last.steps++;
    else route.push({ x: x + 0, y: y + 0, jump, steps: 1 });
  }
  return route.reverse();
}

/** Plays a route in a new game. Undefined unless its last step wins. */
function replay(
  { project, layoutOf }: Atlas,
  route: Input[],
): { trail: Solution['trail']; held: Set<Marker> } | undefined {
  const run = new Run(new Game(project), layoutOf);
  const trail: Solution['trail'] = [];
  for (const input of route) {
    for (let step = 0; step < input.steps; step++) {
      if (run.isWon) return undefined;
      run.step(input);
      const { level, motion } = run.visit;
      if (trail.at(-1)?.levelId !== level.id) trail.push({ levelId: level.id, points: [] });
      trail.at(-1)!.points.push([motion.x, motion.y]);
    }
  }
  return run.isWon ? { trail, held: run.game.held } : undefined;
}

function endingsIn(survey: Survey): Goal[] {
  return survey.states.flatMap((state) => survey.endingsAt(state).map((mark) => ({ state, mark })));
}

function tightAt({ id, name }: Level, [x, y]: Point, message: string): Tight {
  return { levelId: id, level: name, x: roundStored(x), y: roundStored(y), message };
}

function tightMove({ stuck }: Prover, goal: string): Tight[] {
  if (!stuck) return [];
  const { minX, minY, maxX, maxY } = stuck.box;
  const message = `The way to ${goal} is tight: no move was found that gets here, and none is ruled out.`;
  return [tightAt(stuck.state.chart.level, [(minX + maxX) / 2, (minY + maxY) / 2], message)];
}

function needsOf(atlas: Atlas, { beginning }: Journey, taken: Marker[]): Pickup['need'][] {
  let budget = BUDGETS.skipping;
  return taken.map((shunned, at) => {
    if (at >= MOST_WEIGHED) return 'unknown';
    const survey = new Survey(atlas, [beginning], { shunned });
    if (!survey.mayBeWon) return 'needed';
    const prover = new Prover(survey, beginning, {
      budget,
      isThorough: false,
      mayTake: (marker) => marker !== shunned,
    });
    const isFound = prover.reach(endingsIn(survey)) !== undefined;
    budget = prover.trial.budget;
    return isFound ? 'skippable' : 'unknown';
  });
}

/** Tries for each marker that the bound may touch. */
function tightMarkers(
  { atlas, goals }: Journeys,
  survey: Survey,
  prover: Prover,
  done: Set<Marker>,
): Pick<Solution, 'tight' | 'notes'> {
  const touching = new Map(goals.filter((marker) => !done.has(marker)).map((marker): [Marker, Goal[]] => [marker, []]));
  for (const state of survey.states)
    for (const mark of state.sweep.touched.keys()) touching.get(mark.marker)?.push({ state, mark });
  let budget = BUDGETS.markers;
  prover.isThorough = false;
  const tight: Tight[] = [];
  let untried = 0;
  for (const [marker, ways] of touching) {
    if (ways.length === 0 || marker.type === 'link') continue;
    const share = Math.min(budget, BUDGETS.marker);
    prover.trial.budget = share;
    const isReached = prover.reach(ways) !== undefined;
    budget -= share - prover.trial.budget;
    if (isReached) continue;
    if (prover.isSpent && !prover.stuck) untried++;
    else {
      const message = `The ${describeMarker(marker)} is tight: no way to it was found, and none is ruled out.`;
      tight.push({ ...tightAt(atlas.homes.get(marker)!, [marker.x, marker.y], message), markerId: marker.id });
    }
  }
  return {
    tight,
    notes: untried > 0 ? [`The search ended before it had tried ${counted(untried, 'marker')} off the route.`] : [],
  };
}

export function solve(journeys: Journeys): Solution {
  const { atlas, games, goals } = journeys;
  const game = games[0]!;
  const nothing = { route: [], trail: [], order: [], skipped: [], tight: [], notes: [] };
  if (!goals.some((marker) => atlas.isEnding(marker))) {
    return {
      verdict: 'endless',
      summary: 'The game has no ending, so there is nothing to prove. An exit that leads nowhere ends it.',
      ...nothing,
    };
  }
  if (!journeys.bestOrder(game).mayBeWon)
    return { verdict: 'impossible', summary: 'The game cannot be finished.', ...nothing };

  const survey = journeys.anyOrder(game) ?? journeys.bestOrder(game);
  const prover = new Prover(survey, game.beginning, { budget: BUDGETS.route, isThorough: true });
  const end = prover.reach(endingsIn(survey));
  const route = end ? routeTo(end.foothold) : [];
  const played = end && replay(atlas, route);
  const notes = limitsMet(journeys, game);
  if (!played) {
    if (prover.isSpent) notes.push('The search ended before it had tried every move.');
    const summary = 'No route to the end was found, and none is ruled out.';
    return { verdict: 'unproved', summary, ...nothing, tight: tightMove(prover, 'the end'), notes };
  }

  const pickup = (marker: Marker, need: Pickup['need']): Pickup => ({
    markerId: marker.id,
    levelId: atlas.homes.get(marker)!.id,
    name: describeMarker(marker),
    need,
  });
  const taken = [...played.held].filter((marker) => atlas.items.has(marker));
  const needs = needsOf(atlas, game, taken);
  const others = tightMarkers(journeys, survey, prover, played.held);
  const traps = trapsIn(journeys, game).filter(({ isTight }) => isTight);
  const seconds = route.reduce((sum, { steps }) => sum + steps, 0) / STEPS_A_SECOND;
  return {
    verdict: 'proved',
    summary: `The game can be finished: a route of ${counted(Math.ceil(seconds), 'second')} was played to the end.`,
    route,
    trail: played.trail,
    order: taken.map((marker, at) => pickup(marker, needs[at]!)),
    skipped: [...atlas.items.difference(played.held)].map((marker) => pickup(marker, 'skippable')),
    tight: [
      ...others.tight,
      ...traps.map(({ level, spot }) => tightAt(level, spot, 'This would be a trap, but no way into it was found.')),
    ],
    notes: [...notes, ...others.notes],
  };
}
