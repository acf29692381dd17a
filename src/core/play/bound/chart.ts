import { growBounds } from '../../base/bounds.ts';
import { hasTrait } from '../../project/marker-traits.ts';
import type { Marker } from '../../project/schema/marker.ts';
import { playerOf } from '../../project/schema/player.ts';
import type { Level } from '../../project/schema/project.ts';
import { lineOf, type Border } from '../../project/world.ts';
import { UNITS_A_CELL } from '../../terrain/grid/lattice.ts';
import { partsIn } from '../ground/parts.ts';
import { windowHolds, windowsOverlap } from '../ground/span-sets.ts';
import { EVERYWHERE, type Spans, type Window } from '../ground/spans.ts';
import { STEP_SECONDS } from '../movement/gait.ts';
import { doorBox, STEEPEST, touchBox, type Powers, type Rules } from '../movement/rules.ts';
import { NEAR_MISS, STEP_HEIGHT } from '../movement/running.ts';
import { ARMS_REACH } from '../movement/visit.ts';
import { fly, secondsToFall, secondsToRise, type Air } from './flight.ts';
import { ROWS_A_CELL, type Lattice } from './lattice.ts';
import { marksBySpan, Patches } from './patches.ts';
import type { Relief } from './relief.ts';
import { Sweep, type IsShut, type Mark, type Passing, type Piece, type Spot } from './sweep.ts';

/** With more, the bound lets the player fly. */
export const MOST_AIR_JUMPS = 4;
/** A ledge is no larger, so that it matters little where on it the player is. */
const LEDGE = { rows: 4, units: 3 * UNITS_A_CELL };

export interface ChartInputs {
  rules: Rules;
  level: Level;
  relief: Relief;
  borders: Border[];
  powers: Powers;
  /** The keys and abilities. */
  items: ReadonlySet<Marker>;
  hasGravity: boolean;
}

/** A sweep, and what it found each gate in its way to be. */
interface Known {
  sweep: Sweep;
  asked: [Mark, boolean][];
}

/** A level, for a player with certain powers: a bound on where they can get to, from anywhere, with any doors shut. */
export class Chart {
  readonly level: Level;
  readonly lattice: Lattice;
  readonly relief: Relief;
  readonly marks: Mark[];
  readonly patches: Patches;
  /** Whether its patches are ledges to jump between, and not zones to walk about in. */
  readonly hasLedges: boolean;
  readonly powers: Powers;
  readonly speed: number;
  readonly jumpRows: number;
  private readonly holds: Spans;
  private readonly marksAt: Map<number, Mark[]>;
  private readonly portals: { border: Border; window: Window }[];
  private readonly spots = new Map<string | number, Spot>();
  private readonly known = new Map<Spot, Known[]>();
  private contents: Map<number, Sweep> | undefined;

  constructor({ rules, level, relief, borders, powers, items, hasGravity }: ChartInputs) {
    const { lattice, free, style } = relief;
    this.level = level;
    this.lattice = lattice;
    this.relief = relief;
    this.powers = powers;
    this.speed = playerOf(rules).speed;
    this.hasLedges = hasGravity && powers.airJumps <= MOST_AIR_JUMPS;
    const rise = Math.max(powers.jump + NEAR_MISS, STEP_HEIGHT[style], this.speed * STEP_SECONDS * STEEPEST);
    this.jumpRows = Math.ceil(rise * ROWS_A_CELL) + Number(relief.hasSlopes);

    this.marks = level.markers.map((marker) => {
      const isDoor = hasTrait(marker, 'barrier');
      const box = isDoor ? doorBox(rules, marker) : touchBox(marker);
      const window = lattice.maybe(growBounds(box, isDoor ? ARMS_REACH : 0), lattice.body);
      const isGate = isDoor || hasTrait(marker, 'exit') || items.has(marker);
      return { marker, window, gate: isGate ? lattice.surely(box, isDoor ? lattice.hull : lattice.body) : undefined };
    });
    this.marksAt = marksBySpan(free, this.marks, ({ window }) => window);
    this.portals = borders.map((border) => ({ border, window: lattice.maybe(lineOf(border, level)) }));

    const doors = level.markers.filter((marker) => hasTrait(marker, 'barrier')).map((door) => doorBox(rules, door));
    this.holds = this.hasLedges ? relief.holds(this.speed, doors) : free;
    this.patches = new Patches(this.holds, this.marks, this.hasLedges ? LEDGE : undefined);
  }

  /** The same passing always gives the same spot. */
  spotAt({ window, apex }: Passing, isArrival: boolean): Spot {
    const highest = this.hasLedges ? Math.min(apex, window.top) : window.top;
    const key = [window.top, window.bottom, window.left, window.right, highest, isArrival].join();
    return this.spots.getOrInsertComputed(key, () => ({ window, apex: highest, isArrival }));
  }

  ledge(patch: number): Spot {
    return this.spots.getOrInsertComputed(patch, () => {
      const window = this.patches.windowOf(patch);
      return { patch, window, apex: window.top - this.jumpRows, isArrival: false };
    });
  }

  sweep(spot: Spot, isShut: IsShut): Sweep {
    const known = this.known.getOrInsert(spot, []);
    const same = known.find(({ asked }) => asked.every(([mark, answer]) => isShut(mark) === answer));
    if (same) return same.sweep;
    const asked = new Map<Mark, boolean>();
    const isInTheWay: IsShut = (mark) => {
      const isOn = spot.isArrival ? windowsOverlap(mark.window, spot.window) : windowHolds(mark.gate!, spot.window);
      return (!isOn || hasTrait(mark.marker, 'barrier')) && asked.getOrInsertComputed(mark, isShut);
    };
    const sweep = this.hasLedges ? this.leap(spot, isInTheWay) : this.roam(spot, isInTheWay);
    known.push({ sweep, asked: [...asked] });
    return sweep;
  }

  /** A jump from a spot, as it would be with other `powers`. */
  leap(spot: Spot, isShut: IsShut, powers: Partial<Pick<Air, 'speed' | 'jumpRows'>> = {}): Sweep {
    const { free, hasSlopes } = this.relief;
    const { holds, speed, jumpRows, patches, marksAt } = this;
    const sweep = new Sweep();
    const height = (2 * jumpRows) / ROWS_A_CELL;
    /** Units to each side within which gates are looked at. The fewer they are, the oftener a sweep can be used again. */
    const ahead = (powers.speed ?? speed) * (secondsToRise(height) + secondsToFall(height)) * UNITS_A_CELL;
    const air: Air = {
      holds,
      hasSlopes,
      speed,
      jumpRows,
      airJumps: this.powers.airJumps,
      ...powers,
      forEachOpening(row, from, to, visit) {
        free.forEachInRow(row, from, to, (span) => {
          let left = free.lefts[span]!;
          for (const mark of marksAt.get(span) ?? []) {
            const { gate } = mark;
            if (
              !gate ||
              row < gate.top ||
              row >= gate.bottom ||
              gate.right < from - ahead ||
              gate.left > to + ahead ||
              !isShut(mark)
            )
              continue;
            if (gate.left > left) visit(left, gate.left);
            left = Math.max(left, gate.right);
          }
          if (left < free.rights[span]!) visit(left, free.rights[span]!);
        });
      },
      cover: (row, left, right, apex) => {
        patches.spans.forEachInRow(row, left, right, (piece) => sweep.patches.add(patches.partOf[piece]!));
        this.sense(sweep, { row, left, right }, apex);
      },
    };
    const pieces = spot.patch === undefined ? rowsOf(spot.window, free.rows) : patches.piecesOf(spot.patch);
    fly(air, pieces, spot.apex + jumpRows - air.jumpRows, spot.patch !== undefined);
    // A flight looks only a little way ahead for gates, so it may have brushed a ledge inside one.
    for (const patch of sweep.patches) if (patches.gatesOf[patch]!.some(isShut)) sweep.patches.delete(patch);
    return sweep;
  }

  private roam(spot: Spot, isShut: IsShut): Sweep {
    const { patches } = this;
    const sweep = new Sweep();
    const enter = (zone: number): unknown => patches.gatesOf[zone]!.some(isShut) || sweep.patches.add(zone);
    partsIn(patches, spot.window).forEach(enter);
    for (const zone of sweep.patches) {
      sweep.isEmpty = false;
      patches.neighboursOf(zone).forEach(enter);
      const { touched, crossings, peril } = this.contentsOf(zone);
      for (const [mark, passing] of touched) sweep.touch(mark, passing);
      for (const crossing of crossings) sweep.cross(crossing);
      sweep.peril ??= peril;
    }
    return sweep;
  }

  private contentsOf(zone: number): Sweep {
    if (!this.contents) {
      const contents = (this.contents = new Map<number, Sweep>());
      const { spans, partOf } = this.patches;
      const sense = (piece: number, row: number): void => {
        const sweep = contents.getOrInsertComputed(partOf[piece]!, () => new Sweep());
        this.sense(sweep, { row, left: spans.lefts[piece]!, right: spans.rights[piece]! }, -1);
      };
      if (this.relief.peril.count > 0) spans.forEachIn(EVERYWHERE, sense);
      else for (const { window } of [...this.marks, ...this.portals]) spans.forEachIn(window, sense);
    }
    return this.contents.get(zone) ?? new Sweep();
  }

  /** Notes the markers, shared edges and hazards in a stretch that the player may pass. */
  private sense(sweep: Sweep, { row, left, right }: Piece, apex: number): void {
    const { free, peril } = this.relief;
    const piece = { top: row, bottom: row + 1, left, right };
    const clipped = (to: Window): Window => ({
      ...piece,
      left: Math.max(left, to.left),
      right: Math.min(right, to.right),
    });
    sweep.isEmpty = false;
    for (const mark of this.marksAt.get(free.firstAfter(row, left)) ?? []) {
      if (!windowsOverlap(mark.window, piece)) continue;
      const window = this.hasLedges ? { ...mark.window, top: Math.max(mark.window.top, apex) } : clipped(mark.window);
      sweep.touch(mark, { window, apex });
    }
    for (const { border, window } of this.portals) {
      if (!windowsOverlap(window, piece) || (border.edge === 'top' && apex >= row)) continue;
      sweep.cross({ border, window: clipped(window), apex: border.edge === 'bottom' ? row : apex });
    }
    if (sweep.peril || peril.count === 0) return;
    peril.forEachInRow(row, left, right, (span) => {
      sweep.peril = clipped({ ...piece, left: peril.lefts[span]!, right: peril.rights[span]! });
    });
  }
}

function rowsOf({ top, bottom, left, right }: Window, rows: number): Piece[] {
  const first = Math.max(0, top);
  return Array.from({ length: Math.min(rows, bottom) - first }, (_, down) => ({ row: first + down, left, right }));
}
