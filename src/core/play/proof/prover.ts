// Finds real routes. The bound says which moves are worth trying, and each counts only once it has been played.
import FlatQueue from 'flatqueue';
import { boundsOfPoints, growBounds, type Bounds } from '../../base/bounds.ts';
import { hypot } from '../../base/math.ts';
import type { Marker } from '../../project/schema/marker.ts';
import { UNITS_A_CELL } from '../../terrain/grid/lattice.ts';
import { ROWS_A_CELL } from '../bound/lattice.ts';
import { rangeOf } from '../bound/shortfall.ts';
import type { State, Survey, Way } from '../bound/survey.ts';
import type { Mark } from '../bound/sweep.ts';
import { partsIn } from '../ground/parts.ts';
import type { Window } from '../ground/spans.ts';
import { Game, type Destination } from '../movement/game.ts';
import { Run } from '../movement/run.ts';
import { SECONDS_TO_FULL_SPEED } from '../movement/running.ts';
import { jump, JUMPING_EFFORTS } from './jumper.ts';
import { Trial, type Aim, type Foothold } from './trial.ts';
import { distanceTo, walk, WALKING_EFFORTS } from './walker.ts';

/** To be in a state, or to touch a marker from it. */
export interface Goal {
  state: State;
  mark?: Mark;
}

/** A move to try from one foothold. Without `to`, it reaches the goal. */
interface Attempt {
  from: State;
  foothold: Foothold;
  to: State | undefined;
  way: Way | undefined;
  effort: number;
  rank: number;
}

/** Cells of detour that are tried before each further effort at a move. */
const RELUCTANCE = [0, 10, 80, 2000];
/** How the player passes a place in the air decides where they can go on to, so several ways are kept. */
const MOST_PASSES = 4;

export interface Resolve {
  budget: number;
  isThorough: boolean;
  mayTake?: Trial['mayTake'];
}

export class Prover {
  /** Whether to make the last and longest effort at a move. */
  isThorough: boolean;
  readonly trial: Trial;
  /** Of the last search that failed: the move nearest to the goal that could not be made. */
  stuck: { state: State; box: Bounds } | undefined;
  private readonly footholds = new Map<State, Foothold[]>();
  private readonly failures = new Map<Foothold, Map<State | Marker, number>>();

  /** The survey must have begun at `beginning` alone, and found room there. */
  constructor(survey: Survey, { level, marker }: Destination, { budget, isThorough, mayTake = () => true }: Resolve) {
    this.isThorough = isThorough;
    const { project, layoutOf } = survey.atlas;
    const run = new Run(new Game(project), layoutOf, level, { entrance: marker && [marker.x, marker.y] });
    this.trial = new Trial(run, budget, mayTake);
    this.footholds.set(survey.roots[0]!, [this.trial.foothold()]);
  }

  get isSpent(): boolean {
    return this.trial.budget <= 0;
  }

  /**
   * Plays its way to any of some goals. It works back from them until it meets a state that has been reached, and then
   * tries the moves from there that lead nearest, so most of a level is never played.
   */
  reach(goals: Goal[]): { foothold: Foothold; state: State } | undefined {
    const { footholds, trial } = this;
    const distances = new Map<State, number>();
    const queue = new FlatQueue<Attempt | { state: State; distance: number }>();
    const goalsAt = Map.groupBy(goals, ({ state }) => state);
    const offer = (
      from: State,
      foothold: Foothold,
      to: State | undefined,
      way: Way | undefined,
      distance: number,
    ): void => {
      const effort = this.failures.get(foothold)?.get(to ?? markOf(way)!.marker) ?? 0;
      const rank = distance + strain(from, targetOf(to, way));
      if (effort < this.effortsIn(from))
        queue.push({ from, foothold, to, way, effort, rank }, rank + RELUCTANCE[effort]!);
    };
    const offerGoals = (state: State, foothold: Foothold): void => {
      for (const { mark } of goalsAt.get(state) ?? [])
        if (mark) offer(state, foothold, undefined, { by: 'taking', mark }, 0);
    };

    this.stuck = undefined;
    for (const [state, here] of goalsAt) {
      const [first] = footholds.get(state) ?? [];
      if (first && !here[0]!.mark) return { foothold: first, state };
      for (const foothold of footholds.get(state) ?? []) offerGoals(state, foothold);
      const distance = Math.min(...here.map(({ mark }) => (mark ? cost(state, mark.window) : 0)));
      queue.push({ state, distance }, distance);
    }
    let nearest = Infinity;
    for (let task; !this.isSpent && (task = queue.pop());) {
      if ('state' in task) {
        const { state, distance } = task;
        if (distances.has(state) || this.isSettled(state)) continue;
        distances.set(state, distance);
        trial.budget -= state.previous.length / 20;
        for (const before of state.previous) {
          const way = before.ways?.get(state);
          for (const foothold of footholds.get(before) ?? []) offer(before, foothold, state, way, distance);
          if (distances.has(before)) continue;
          const further = distance + cost(before, targetOf(state, way));
          queue.push({ state: before, distance: further }, further);
        }
        continue;
      }
      const { from, foothold, to, way, effort, rank } = task;
      if (to && this.isSettled(to)) continue;
      const aim = this.aimOf(from, to, way);
      trial.resume(foothold);
      const isDone = way?.by === 'taking' && trial.run.game.held.has(way.mark.marker);
      const isMade = isDone || (from.chart.level.view === 'top' ? walk : jump)(trial, aim, effort);
      // A move that was made is not made again either.
      this.failures
        .getOrInsert(foothold, new Map())
        .set(to ?? markOf(way)!.marker, isMade && to ? Infinity : effort + 1);
      if (!isMade) {
        if (rank < nearest) [nearest, this.stuck] = [rank, { state: from, box: aim.box }];
        if (effort + 1 < this.effortsIn(from))
          queue.push({ ...task, effort: effort + 1 }, rank + RELUCTANCE[effort + 1]!);
        continue;
      }
      const reached = trial.foothold();
      if (!to) return { foothold: reached, state: from };
      footholds.getOrInsert(to, []).push(reached);
      if (goalsAt.get(to)?.some(({ mark }) => !mark)) return { foothold: reached, state: to };
      nearest = Infinity;
      offerGoals(to, reached);
      for (const next of to.next)
        if (distances.has(next)) offer(to, reached, next, to.ways?.get(next), distances.get(next)!);
    }
    return undefined;
  }

  private effortsIn({ chart }: State): number {
    return (chart.level.view === 'top' ? WALKING_EFFORTS : JUMPING_EFFORTS) - Number(!this.isThorough);
  }

  /** Whether there is nothing to gain by getting to a state again. */
  private isSettled(state: State): boolean {
    const { chart, spot } = state;
    const count = this.footholds.get(state)?.length ?? 0;
    return count >= (chart.hasLedges && spot.patch === undefined && count > 0 && isPassed(state) ? MOST_PASSES : 1);
  }

  private aimOf({ chart }: State, to: State | undefined, way: Way | undefined): Aim {
    const { run } = this.trial;
    const { lattice, patches } = chart;
    const box = lattice.boundsOf(targetOf(to, way));
    const isNear = (): boolean =>
      !to || distanceTo(to.chart.lattice.boundsOf(to.spot.window), run.visit.motion.x, run.visit.motion.y) <= 0.5;
    if (way?.by === 'crossing') {
      const { edge } = way.crossing.border;
      const [x, y] = [
        { left: -0.5, right: 0.5, top: 0, bottom: 0 }[edge],
        { left: 0, right: 0, top: -0.5, bottom: 0.5 }[edge],
      ];
      const over = { minX: box.minX + x, maxX: box.maxX + x, minY: box.minY + y, maxY: box.maxY + y };
      return { box: over, event: 'crossed', isThere: () => run.visit.level.id === to!.chart.level.id && isNear() };
    }
    if (way?.by === 'dying') return { box: growBounds(box, 0.6), event: 'hurt', isThere: () => true };
    if (way) return { box, event: way.mark.marker, isThere: way.by === 'leaving' ? isNear : () => true };
    const isThere = (): boolean => {
      const { motion, course } = run.visit;
      const { x, y, velocityX, stance } = motion;
      if (stance === 'airborne' || distanceTo(box, x, y) > 0) return false;
      if (!partsIn(patches, lattice.maybe(boundsOfPoints([[x, y]]))).includes(to!.spot.patch!)) return false;
      // A player who is about to run off it has not come to rest.
      const skid = (velocityX * SECONDS_TO_FULL_SPEED.ground * Math.abs(velocityX)) / course.player.speed;
      return stance !== 'standing' || Math.abs(skid) < 0.03 || !course.fits(x + skid, y + 0.1 + Math.abs(skid) * 1.5);
    };
    return { box, isThere };
  }
}

function isPassed(state: State): boolean {
  return state.previous.some(({ ways }) => ['taking', 'crossing'].includes(ways?.get(state)?.by ?? ''));
}

function markOf(way: Way | undefined): Mark | undefined {
  return way && 'mark' in way ? way.mark : undefined;
}

/** Where a move goes, in the level that it begins in. */
function targetOf(to: State | undefined, way: Way | undefined): Window {
  if (!way) return to!.spot.window;
  return way.by === 'crossing' ? way.crossing.window : way.by === 'dying' ? way.window : way.mark.window;
}

/** Cells across and up from a state to a window. */
function gapBetween({ spot: { window } }: State, { top, bottom, left, right }: Window): [across: number, up: number] {
  const across = Math.max(0, left - window.right, window.left - right) / UNITS_A_CELL;
  return [across, (Math.max(0, window.top - bottom) - Math.max(0, top - window.bottom)) / ROWS_A_CELL];
}

/** Cells of detour that it is worth to avoid a move, because it may well fail. */
function strain(from: State, target: Window): number {
  const { hasLedges, powers } = from.chart;
  if (!hasLedges) return 0;
  const [across, up] = gapBetween(from, target);
  const height = powers.jump * (1 + powers.airJumps);
  const range = rangeOf(from.chart, up);
  const isSliver = target.right - target.left < 0.3 * UNITS_A_CELL;
  return 6 * Math.max(0, across - 0.6 * range) + 6 * Math.max(0, up - 0.75 * height) + (isSliver ? 4 : 0);
}

function cost(from: State, target: Window): number {
  return 1 + hypot(...gapBetween(from, target)) * 1.5 + strain(from, target);
}
