import { boundsOfPoints, boundsOverlap } from '../../base/bounds.ts';
import { InputError } from '../../base/errors.ts';
import { actsAs, hasTrait } from '../../project/marker-traits.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import type { Point } from '../../project/schema/shape.ts';
import { UNITS_A_CELL } from '../../terrain/grid/lattice.ts';
import { hullAt } from '../movement/gait.ts';
import { Game, type Destination } from '../movement/game.ts';
import type { Layout } from '../movement/layout.ts';
import { bodyOf, doorBox, type Powers } from '../movement/rules.ts';
import { Run } from '../movement/run.ts';
import { Chart } from './chart.ts';
import { Lattice, ROWS_A_CELL } from './lattice.ts';
import { Relief } from './relief.ts';
import type { Crossing, Passing } from './sweep.ts';

/** Gives what `make` gave last time under this name, if the inputs are the same objects. */
export type Keep = <Value>(name: string, inputs: unknown[], make: () => Value) => Value;

/** Where an atlas gets each level's layout, and keeps what it has worked out from one project to the next. */
export interface Shelf {
  layout(): Layout;
  keep: Keep;
}

/** A whole game, as the charts of its levels. */
export class Atlas {
  readonly project: Project;
  readonly game: Game;
  /** The keys and abilities. */
  readonly items: Set<Marker>;
  /** Each marker's level. */
  readonly homes: Map<Marker, Level>;
  private readonly levels: Map<string, Level>;
  private readonly shelfOf: (level: Level) => Shelf;
  private readonly hasGravity: boolean;
  private readonly charts = new WeakMap<Powers, Map<Level, Chart>>();
  private readonly landings = new Map<Chart, Map<Marker | undefined, Passing[]>>();
  private readonly openDoors = new Map<Level, Set<Marker>>();

  /** Without gravity, the player floats through side views. */
  constructor(project: Project, shelfOf: Atlas['shelfOf'], hasGravity: boolean) {
    const game = new Game(project);
    this.project = project;
    this.game = game;
    this.shelfOf = shelfOf;
    this.hasGravity = hasGravity;
    this.levels = new Map(game.levels.map((level) => [level.id, level]));
    this.homes = new Map(game.levels.flatMap((level) => level.markers.map((marker) => [marker, level] as const)));
    this.items = new Set([
      ...game.keys.values(),
      ...this.homes.keys().filter((marker) => actsAs(project, marker, 'ability')),
    ]);
  }

  readonly layoutOf = (levelId: string): Layout => this.shelfOf(this.levels.get(levelId)!).layout();

  /** The exits that end the game. */
  isEnding(marker: Marker): boolean {
    return hasTrait(marker, 'exit') && !this.game.destinations.has(marker);
  }

  chartOf(level: Level, powers: Powers): Chart {
    const charts = this.charts.getOrInsertComputed(powers, () => new Map());
    return charts.getOrInsertComputed(level, () => this.drawChart(level, powers));
  }

  /** Where Play puts a player who holds some things and is sent to a marker, or to the start. None, if there is no room. */
  landingsAt({ level, marker }: Destination, chart: Chart, held: readonly Marker[]): Passing[] {
    return this.landings.getOrInsert(chart, new Map()).getOrInsertComputed(marker, () => {
      // A player is put beside a shut door, and in an open one.
      const doors = marker ? level.markers.filter((each) => hasTrait(each, 'barrier')) : [];
      return (doors.length > 0 ? [[], doors] : [[]]).flatMap((opened) => {
        const place = this.placeAt({ level, marker }, held, opened);
        const window = place && chart.lattice.maybe(boundsOfPoints([place]));
        return window ? { window, apex: window.top } : [];
      });
    });
  }

  /** The key that a door stays shut without. A door that the player starts in is open from then on. */
  keyTo(door: Marker): Marker | undefined {
    const key = this.game.keys.get(door);
    if (!key) return undefined;
    const level = this.homes.get(door)!;
    const open = this.openDoors.getOrInsertComputed(level, () => {
      const start = this.placeAt({ level }, [], []);
      const hull = start && hullAt(...start, bodyOf(this.project, level));
      return new Set(level.markers.filter((each) => hull && boundsOverlap(doorBox(this.project, each), hull)));
    });
    return open.has(door) ? undefined : key;
  }

  /** The same crossing, as the level on the other side has it. */
  beyond({ lattice }: Chart, { border, window, apex }: Crossing, powers: Powers): { chart: Chart; passing: Passing } {
    const chart = this.chartOf(this.levels.get(border.neighbourId)!, powers);
    const [x, y] = border.offset;
    const down = (lattice.yOf(0) - y - chart.lattice.yOf(0)) * ROWS_A_CELL;
    const [top, bottom] = [Math.floor(window.top + down), Math.ceil(window.bottom + down)];
    // Whole cells along a level edge, so that there are few different ones.
    const grain = border.edge === 'top' || border.edge === 'bottom' ? UNITS_A_CELL : 1;
    const left = Math.floor(window.left / grain) * grain - x * UNITS_A_CELL;
    const right = Math.ceil(window.right / grain) * grain - x * UNITS_A_CELL;
    const isSameView = lattice.body.height === chart.lattice.body.height && apex !== -1;
    return {
      chart,
      passing: { window: { top, bottom, left, right }, apex: isSameView ? Math.floor(apex + down) : top },
    };
  }

  private placeAt({ level, marker }: Destination, held: readonly Marker[], opened: Marker[]): Point | undefined {
    this.game.resume({ held, opened });
    try {
      return new Run(this.game, this.layoutOf, level, { entrance: marker && [marker.x, marker.y] }).visit.entrance;
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  private drawChart(level: Level, powers: Powers): Chart {
    const { project: rules, items } = this;
    const { keep } = this.shelfOf(level);
    const borders = this.game.borders.get(level.id)!;
    const plots = [{ neighbourId: level.id, offset: [0, 0] as Point }, ...borders].map(({ neighbourId, offset }) => ({
      layout: this.layoutOf(neighbourId),
      view: this.levels.get(neighbourId)!.view,
      offset,
    }));
    const needs = plots.flatMap(({ layout }) =>
      [...layout.features.keys()].map((place) => layout.materials[place]!.needs),
    );
    const abilities = JSON.stringify([...new Set(needs)].filter((name) => name && powers.abilities.has(name)));
    const body = bodyOf(rules, level);
    const relief = keep(
      `relief ${abilities}`,
      [body.width, body.height, ...plots.flatMap(({ layout, view, offset }) => [layout, view, ...offset])],
      () => new Relief(new Lattice(level, body), plots, powers.abilities),
    );
    const hasGravity = this.hasGravity && level.view === 'side';
    const gates = level.markers.filter((marker) => items.has(marker));
    return keep(
      `chart ${abilities} ${hasGravity ? [powers.jump, powers.airJumps].join() : ''}`,
      [relief, level, rules.player?.speed, JSON.stringify(borders), ...gates],
      () => new Chart({ rules, level, relief, borders, powers, items, hasGravity }),
    );
  }
}
