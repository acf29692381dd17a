// Where the player may be, and may have a hold. Every doubt goes the player's way.
import { growBounds, type Bounds } from '../../base/bounds.ts';
import { clamp, lerp } from '../../base/math.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Point } from '../../project/schema/shape.ts';
import { wholeLevel, type Size } from '../../terrain/grid/chunks.ts';
import { UNITS_A_CELL } from '../../terrain/grid/lattice.ts';
import { placesFitting } from '../ground/footing.ts';
import { addWindow, forEachLack, grownWindow, shared, united, without, type AddSpan } from '../ground/span-sets.ts';
import { buildSpans, EVERYWHERE, type Spans, type Window } from '../ground/spans.ts';
import { LANDING_DEPTH } from '../movement/climbing.ts';
import { FEELER } from '../movement/gait.ts';
import { SEAM } from '../movement/joined.ts';
import type { Layout } from '../movement/layout.ts';
import { effectOf, NO_ABILITIES, type Abilities, type Effect } from '../movement/rules.ts';
import { GRAVITY } from '../movement/running.ts';
import { GRAZE } from '../movement/visit.ts';
import { PACES } from '../movement/walking.ts';
import { ROWS_A_CELL, type Lattice } from './lattice.ts';
import { forEachFloor, linesOf, type AddFloor } from './lines.ts';

/** A level or one of its neighbours. */
export interface Plot {
  layout: Layout;
  view: Level['view'];
  offset: Point;
}

/** Cells by which feet may hover over a floor. */
const HOVER = 0.02;
/** Units of play, below which the player may be wedged between two steep walls. */
const WEDGE = 300;
/** Cells by which an edge may pass the lines that it was read on. */
const BETWEEN_LINES = 1 / ROWS_A_CELL;

export class Relief {
  readonly lattice: Lattice;
  readonly hasSlopes: boolean;
  readonly style: 'tiles' | 'smooth';
  /** Where the player may fit and live. */
  readonly free: Spans;
  /** Where they may touch a hazard. */
  readonly peril: Spans;
  private readonly ground: Spans;
  private readonly plots: Plot[];
  private readonly abilities: Abilities;

  /** The level's own plot comes first. */
  constructor(lattice: Lattice, plots: Plot[], abilities: Abilities) {
    this.lattice = lattice;
    this.plots = plots;
    this.abilities = abilities;
    const { layout } = plots[0]!;
    this.style = layout.open ? 'smooth' : 'tiles';
    this.hasSlopes = plots.some((plot) => plot.layout.open ?? plot.layout.shapes);
    this.ground = plots.length > 1 ? this.joinedGround() : this.ownGround();

    const inside = united(lattice, (add) => addWindow(add, lattice.maybe(wholeLevel(layout)), lattice));
    const { spans } = placesFitting(this.ground, lattice.probe);
    const fitting = plots.length > 1 ? shared(spans, inside) : spans;
    const graze = 2 * GRAZE[this.style];
    const tender = { width: lattice.hull.width - graze, height: lattice.hull.height - graze };
    const deadly = this.around('hazard', (line) => lattice.surely(line, tender));
    this.free = without(fitting, deadly);
    this.peril = this.around('hazard', (line) => lattice.maybe(growBounds(line, BETWEEN_LINES), tender));
  }

  /** Where the player may stand, swim or climb, and so may jump from. `tops` are those of doors. */
  holds(speed: number, tops: Bounds[]): Spans {
    const { lattice, free } = this;
    const { hull } = lattice;
    const touching =
      (size: Size, up = 0, down = 0) =>
      (line: Bounds): Window => {
        const near = growBounds(line, BETWEEN_LINES / 2 + (this.hasSlopes ? FEELER : 0));
        return lattice.maybe({ ...near, minY: near.minY - up, maxY: near.maxY + down }, size);
      };
    const point = { width: 0, height: 0 };
    // A swimmer who leaves the side of a liquid on the way up rises a little further.
    const momentum = (speed * PACES.swimming.share) ** 2 / (2 * GRAVITY.held);
    const others = [
      this.around('liquid', touching(point, momentum)),
      this.around('ladder', touching(hull, FEELER)),
      shared(
        this.around('ladder', touching(hull, LANDING_DEPTH + FEELER)),
        this.around('platform', touching(hull, FEELER)),
      ),
      shared(this.around('liquid', touching(point, 0, 1)), this.around('platform', touching(point))),
    ];
    const all = united(lattice, (add) => {
      const addFloor: AddFloor = (...ends) => this.standOn(add, ...ends);
      this.forEachFloor(addFloor);
      for (const { minX, maxX, minY } of tops) addFloor(minX, minY, maxX, minY);
      for (const spans of others)
        spans.forEachIn(EVERYWHERE, (span, row) => add(row, spans.lefts[span]!, spans.rights[span]!));
      if (!this.hasSlopes) return;
      free.forEachIn(EVERYWHERE, (span, row) => {
        const [left, right] = [free.lefts[span]!, free.rights[span]!];
        if (right - left < WEDGE) addWindow(add, { top: row - 2, bottom: row + 1, left, right }, lattice);
      });
    });
    return shared(all, free);
  }

  private standOn(add: AddSpan, ax: number, ay: number, bx: number, by: number): void {
    const { lattice } = this;
    const { width, height } = lattice.hull;
    const last = lattice.rowOf(Math.max(ay, by) - height / 2 + HOVER);
    const xAt = (y: number, share: number): number =>
      lerp(ax, bx, ay === by ? share : clamp((y - ay) / (by - ay), 0, 1));
    for (let row = lattice.rowOf(Math.min(ay, by) - height / 2 - HOVER); row <= last; row++) {
      const [a, b] = [xAt(lattice.yOf(row) + height / 2 - HOVER, 0), xAt(lattice.yOf(row + 1) + height / 2 + HOVER, 1)];
      add(row, (Math.min(a, b) - width / 2) * UNITS_A_CELL, (Math.max(a, b) + width / 2) * UNITS_A_CELL);
    }
  }

  private forEachFloor(add: AddFloor): void {
    const { ground, lattice } = this;
    const seam = this.plots.length > 1 ? SEAM[this.style] : 0;
    for (const plot of this.plots) {
      const {
        layout,
        offset: [x, y],
      } = plot;
      // What an ability opens still counts as a floor, so that no ability ever takes a way from the bound.
      const tops = (['obstacle', 'platform'] as const).flatMap((effect) => this.placesWith(plot, effect, NO_ABILITIES));
      forEachFloor(layout, tops, seam, (ax, ay, bx, by) => {
        if (Math.min(ay, by) < layout.height - seam) add(ax + x, ay + y, bx + x, by + y);
      });
      for (const place of this.placesWith(plot, 'platform')) {
        const lines = linesOf(layout, place);
        lines.forEachInRow(0, -Infinity, Infinity, (span) =>
          add(x + lines.lefts[span]! / UNITS_A_CELL, y, x + lines.rights[span]! / UNITS_A_CELL, y),
        );
      }
      // The bottom edge is a floor wherever nothing open lies under it.
      const edge = y + layout.height;
      const row = edge * ROWS_A_CELL + lattice.margin;
      const reach = Math.floor(seam * ROWS_A_CELL);
      for (const above of new Set([row - 1, row - 1 - reach])) {
        forEachLack(ground, above, ground, row + reach, (left, right) => {
          if (left >= right) return;
          for (const at of [edge - seam, edge, edge + seam]) add(left / UNITS_A_CELL, at, right / UNITS_A_CELL, at);
        });
      }
    }
  }

  private placesWith({ layout, view }: Plot, effect: Effect, abilities = this.abilities): number[] {
    return [...layout.features.keys()].filter(
      (place) => effectOf(layout.materials[place]!, view, abilities) === effect,
    );
  }

  private openLines(plot: Plot): Spans {
    const obstacles = this.placesWith(plot, 'obstacle').map((place) => linesOf(plot.layout, place));
    return obstacles.reduce(without, linesOf(plot.layout, 'open'));
  }

  /** Visits those of a plot's lines that lie in or near the level, in the level's rows and units. */
  private forEachNear(lines: Spans, { offset: [x, y] }: Plot, visit: AddSpan): void {
    const { margin, rows, body } = this.lattice;
    const [down, across] = [y * ROWS_A_CELL + margin, x * UNITS_A_CELL];
    const near = {
      top: -down,
      bottom: rows - down,
      left: -across,
      right: this.plots[0]!.layout.width * UNITS_A_CELL - across,
    };
    lines.forEachIn(grownWindow(near, 0, body.width * UNITS_A_CELL), (span, row) =>
      visit(row + down, lines.lefts[span]! + across, lines.rights[span]! + across),
    );
  }

  private ownGround(): Spans {
    const lines = this.openLines(this.plots[0]!);
    return buildSpans(this.lattice, lines.count, (row, add) =>
      lines.forEachInRow(row - this.lattice.margin, -Infinity, Infinity, (span) =>
        add(lines.lefts[span]!, lines.rights[span]!),
      ),
    );
  }

  private joinedGround(): Spans {
    const { lattice, plots } = this;
    const seam = SEAM[this.style];
    return united(lattice, (add) => {
      for (const plot of plots) {
        this.forEachNear(this.openLines(plot), plot, add);
        if (seam === 0) continue;
        const [x, y] = plot.offset;
        const [top, bottom] = [y, y + plot.layout.height].map((at) => at * ROWS_A_CELL + lattice.margin) as Point;
        const [left, right] = [x, x + plot.layout.width].map((at) => at * UNITS_A_CELL) as Point;
        const [rows, units] = [Math.floor(seam * ROWS_A_CELL), seam * UNITS_A_CELL];
        for (const at of [top, bottom]) addWindow(add, { top: at - rows, bottom: at + rows, left, right }, lattice);
        for (const at of [left, right]) addWindow(add, { top, bottom, left: at - units, right: at + units }, lattice);
      }
    });
  }

  /** The windows that each line of the materials with some effect gives. */
  private around(effect: Effect, windowOf: (line: Bounds) => Window): Spans {
    const { lattice } = this;
    return united(lattice, (add) => {
      for (const plot of this.plots) {
        for (const place of this.placesWith(plot, effect)) {
          this.forEachNear(linesOf(plot.layout, place), plot, (row, left, right) => {
            const y = (row - lattice.margin + 0.5) / ROWS_A_CELL;
            addWindow(
              add,
              windowOf({ minX: left / UNITS_A_CELL, minY: y, maxX: right / UNITS_A_CELL, maxY: y }),
              lattice,
            );
          });
        }
      }
    });
  }
}
