// All the states that the bound lets a game come to: where the player is, what they hold, and where they came in.
import { hasTrait } from '../../project/marker-traits.ts';
import type { Marker } from '../../project/schema/marker.ts';
import { UNITS_A_CELL } from '../../terrain/grid/lattice.ts';
import { windowsOverlap } from '../ground/span-sets.ts';
import type { Window } from '../ground/spans.ts';
import type { Destination } from '../movement/game.ts';
import { isUsable, powersOf, type Powers } from '../movement/rules.ts';
import type { Atlas } from './atlas.ts';
import type { Chart } from './chart.ts';
import { ROWS_A_CELL } from './lattice.ts';
import type { Crossing, IsShut, Mark, Passing, Spot, Sweep } from './sweep.ts';

/** Keys and abilities that can be picked up in any order, and still be followed in every one. */
export const MOST_FREE_ITEMS = 10;
/** Moves between states, past which a survey gives up. */
const MOST_MOVES = { everyOrder: 2_000_000, bestOrder: 12_000_000 };
/** Cells to which an entrance along a shared edge is rounded. */
const ENTRANCE_GRAIN = 4;

/** What the player holds. */
export interface Kit {
  held: ReadonlySet<Marker>;
  powers: Powers;
}

/** How the player gets from one state to another, if not by coming to rest on a ledge. */
export type Way =
  | { by: 'taking' | 'leaving'; mark: Mark }
  | { by: 'crossing'; crossing: Crossing }
  | { by: 'dying'; window: Window };

export interface State {
  chart: Chart;
  spot: Spot;
  kit: Kit;
  /** Where a hazard sends the player. Undefined in a level that has none. */
  entrance: Window | undefined;
  sweep: Sweep;
  next: State[];
  previous: State[];
  ways?: Map<State, Way>;
  /** It was not followed, because the same place was reached with more. */
  isOutdone?: boolean;
}

export interface Terms {
  /** The keys and abilities to keep count of. A door whose key is not among them is open. */
  items?: ReadonlySet<Marker>;
  /** One that the player never picks up. */
  shunned?: Marker;
  /** Whether to follow a player who leaves things lying, as is needed to find traps. */
  everyOrder?: boolean;
}

export class Survey {
  readonly atlas: Atlas;
  readonly states: State[] = [];
  readonly roots: State[];
  /** Every marker that the player may touch. */
  readonly touched = new Set<Marker>();
  /** False if it gave up, and then it rules nothing out. */
  isComplete = true;
  private readonly terms: Terms;
  private readonly items: ReadonlySet<Marker>;
  private readonly kits = new Map<string, Kit>();
  private readonly found = new Map<Kit, Map<Window | undefined, Map<Spot, State | undefined>>>();
  private readonly followed = new Map<Spot, State[]>();
  private readonly entrances = new Map<string, Window>();
  /** By the size of their kits. The fullest go first, and so outdo the rest. */
  private readonly waiting: (State[] | undefined)[] = [];

  constructor(atlas: Atlas, beginnings: Destination[], terms: Terms = {}) {
    this.atlas = atlas;
    this.terms = terms;
    this.items = terms.items ?? atlas.items;
    const kit = this.kitOf([]);
    this.roots = beginnings.flatMap((beginning) => this.arriveAt(beginning, kit));
    let moves = 0;
    for (let state; (state = this.waiting.findLast((states) => states?.length)?.pop());) {
      this.follow(state);
      moves += state.next.length + 1;
      const isTooMany =
        terms.everyOrder && this.kits.size > 1 && moves > MOST_MOVES.everyOrder + this.followed.size * 200;
      if (
        isTooMany ||
        moves > MOST_MOVES.bestOrder ||
        this.kits.size > 2 ** MOST_FREE_ITEMS * (terms.everyOrder ? 1 : 16)
      ) {
        this.isComplete = false;
        break;
      }
    }
  }

  get mayBeWon(): boolean {
    return !this.isComplete || this.touched.values().some((marker) => this.atlas.isEnding(marker));
  }

  endingsAt({ sweep }: State): Mark[] {
    return [...sweep.touched.keys()].filter(({ marker }) => this.atlas.isEnding(marker));
  }

  /** Some states, and all that lead to them. */
  leadingTo(goals: Iterable<State>): Set<State> {
    const found = new Set(goals);
    for (const { previous } of found) for (const state of previous) found.add(state);
    return found;
  }

  isShutFor({ held }: Kit): IsShut {
    return ({ marker }) => {
      if (hasTrait(marker, 'exit')) return true;
      const item = hasTrait(marker, 'barrier') ? this.atlas.keyTo(marker) : marker;
      return item !== undefined && this.items.has(item) && !held.has(item);
    };
  }

  private kitOf(held: Marker[], before?: Kit): Kit {
    return this.kits.getOrInsertComputed(JSON.stringify(held.map(({ id }) => id).sort()), () => {
      const isSame = before && held.at(-1)!.type !== 'ability';
      return { held: new Set(held), powers: isSame ? before.powers : powersOf(this.atlas.project, held) };
    });
  }

  private stateAt(chart: Chart, spot: Spot, kit: Kit, entrance: Window | undefined): State | undefined {
    const byEntrance = this.found.get(kit) ?? this.found.getOrInsert(kit, new Map());
    const states = byEntrance.get(entrance) ?? byEntrance.getOrInsert(entrance, new Map());
    const known = states.get(spot);
    if (known) return known;
    const sweep = chart.sweep(spot, this.isShutFor(kit));
    if (sweep.isEmpty) return undefined;
    const state: State = { chart, spot, kit, entrance, sweep, next: [], previous: [] };
    states.set(spot, state);
    this.states.push(state);
    (this.waiting[kit.held.size] ??= []).push(state);
    return state;
  }

  private enter(chart: Chart, passing: Passing, kit: Kit, entrance: Window): State[] {
    const { top, bottom, left, right } = entrance;
    const key = [chart.level.id, top, bottom, left, right].join();
    const kept = chart.relief.peril.count > 0 ? this.entrances.getOrInsert(key, entrance) : undefined;
    const state = this.stateAt(chart, chart.spotAt(passing, true), kit, kept);
    return state ? [state] : [];
  }

  private arriveAt(destination: Destination, kit: Kit, entrance?: Window): State[] {
    const chart = this.atlas.chartOf(destination.level, kit.powers);
    const landings = this.atlas.landingsAt(destination, chart, [...kit.held]);
    return landings.flatMap((landing) => this.enter(chart, landing, kit, entrance ?? landing.window));
  }

  private follow(state: State): void {
    const { atlas, terms } = this;
    const { chart, spot, kit, entrance, sweep } = state;
    const earlier = this.followed.getOrInsert(spot, []);
    if (!terms.everyOrder) {
      state.isOutdone = earlier.some((other) => other.entrance === entrance && kit.held.isSubsetOf(other.kit.held));
      if (state.isOutdone) return;
      earlier.push(state);
    }
    const lead = (to: State | undefined, way?: Way): void => {
      if (!to || to === state || state.ways?.has(to)) return;
      state.next.push(to);
      to.previous.push(state);
      if (way) (state.ways ??= new Map()).set(to, way);
    };

    if (chart.hasLedges)
      for (const patch of sweep.patches) lead(this.stateAt(chart, chart.ledge(patch), kit, entrance));
    for (const [mark, passing] of sweep.touched) {
      const { marker } = mark;
      this.touched.add(marker);
      if (this.items.has(marker) && !kit.held.has(marker) && marker !== terms.shunned) {
        const fuller = this.kitOf([...kit.held, marker], kit);
        const there = atlas.chartOf(chart.level, fuller.powers);
        lead(this.stateAt(there, there.spotAt(passing, spot.isArrival && isOnExit(chart, spot)), fuller, entrance), {
          by: 'taking',
          mark,
        });
      }
      const destination = atlas.game.destinations.get(marker);
      const isExit = hasTrait(marker, 'exit');
      if (!destination || !(isExit || isUsable(atlas.project, marker, kit.powers.abilities))) continue;
      const stays = !isExit && destination.level.id === chart.level.id;
      for (const to of this.arriveAt(destination, kit, stays ? entrance : undefined)) lead(to, { by: 'leaving', mark });
    }
    for (const crossing of sweep.crossings) {
      const { chart: there, passing } = atlas.beyond(chart, crossing, kit.powers);
      lead(this.enter(there, passing, kit, coarsened(passing.window, crossing))[0], { by: 'crossing', crossing });
    }
    if (sweep.peril && entrance) {
      const again = chart.spotAt({ window: entrance, apex: entrance.top }, true);
      lead(this.stateAt(chart, again, kit, entrance), { by: 'dying', window: sweep.peril });
    }
  }
}

/** Whether a player who arrives at a spot may be standing on an exit, which then lets them through. */
function isOnExit({ marks }: Chart, { window }: Spot): boolean {
  return marks.some((mark) => hasTrait(mark.marker, 'exit') && windowsOverlap(mark.window, window));
}

function coarsened(window: Window, { border: { edge } }: Crossing): Window {
  const outward = (from: number, to: number, grain: number): [number, number] => [
    Math.floor(from / grain) * grain,
    Math.ceil(to / grain) * grain,
  ];
  const [top, bottom] = outward(window.top, window.bottom, ENTRANCE_GRAIN * ROWS_A_CELL);
  const [left, right] = outward(window.left, window.right, ENTRANCE_GRAIN * UNITS_A_CELL);
  return edge === 'left' || edge === 'right' ? { ...window, top, bottom } : { ...window, left, right };
}
