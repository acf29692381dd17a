// A bound on one jump, swept row by row: up to the highest that it can rise, and then down. It grants at any height all
// the way sideways that the longest jump has had time for, and makes the player spend that on going round things.
import { clamp } from '../../base/math.ts';
import { UNITS_A_CELL } from '../../terrain/grid/lattice.ts';
import type { Spans } from '../ground/spans.ts';
import { FEELER, STEP_SECONDS } from '../movement/gait.ts';
import { STEEPEST } from '../movement/rules.ts';
import { FASTEST_FALL, GRAVITY, NEAR_MISS } from '../movement/running.ts';
import { GRACE_STEPS } from '../movement/side-gait.ts';
import { ROWS_A_CELL } from './lattice.ts';
import type { Piece } from './sweep.ts';

/** The player may be anywhere from `low` to `high` that is between the walls `left` and `right`. All are units. */
interface Front {
  left: number;
  right: number;
  low: number;
  high: number;
  /** How much of the way to each end has not been gone yet, and so can still be gone in a later row. */
  slack: number;
}

type FrontsByRow = Map<number, Front[]>;

/** What a flight goes through, and reports to. */
export interface Air {
  holds: Spans;
  hasSlopes: boolean;
  speed: number;
  /** Rows that one jump may rise. */
  jumpRows: number;
  airJumps: number;
  /** Visits the whole of each open stretch of a row that reaches between two places. */
  forEachOpening(row: number, from: number, to: number, visit: (left: number, right: number) => void): void;
  cover(row: number, left: number, right: number, apex: number): void;
}

const LATE_SECONDS = (GRACE_STEPS.late + 1) * STEP_SECONDS;
const LATE_ROWS = Math.ceil(((GRAVITY.falling * LATE_SECONDS ** 2) / 2) * ROWS_A_CELL);
/** Cells that a wall may push the player aside within one row. */
const PUSH = { up: NEAR_MISS + NEAR_MISS / FEELER / ROWS_A_CELL, down: (1 / ROWS_A_CELL + FEELER) / STEEPEST };

export function secondsToRise(cells: number): number {
  return Math.sqrt((2 * cells) / GRAVITY.held);
}

export function secondsToFall(cells: number): number {
  const speeding = Math.min(cells, FASTEST_FALL ** 2 / (2 * GRAVITY.falling));
  return Math.sqrt((2 * speeding) / GRAVITY.falling) + (cells - speeding) / FASTEST_FALL;
}

function join(fronts: Front[], front: Front, gain = 0): void {
  const [low, high, slack] = [front.low - gain, front.high + gain, front.slack + gain];
  for (const other of fronts) {
    if (other.left !== front.left || other.right !== front.right || other.low > high || low > other.high) continue;
    other.low = Math.min(other.low, low);
    other.high = Math.max(other.high, high);
    other.slack = Math.max(other.slack, slack);
    return;
  }
  fronts.push({ left: front.left, right: front.right, low, high, slack });
}

/** Carries fronts on into the next row. They gain some slack, and keep no more than `most`. */
function carry(air: Air, fronts: Front[], row: number, push: number, gain = 0, most = Infinity): Front[] {
  const next: Front[] = [];
  for (const front of fronts) {
    const [low, high, slack] = [front.low - gain, front.high + gain, Math.min(most, front.slack + gain)];
    const [first, last] = [low + slack, high - slack];
    air.forEachOpening(row, Math.max(low - push, front.left), Math.min(high + push, front.right), (left, right) => {
      const [from, to] = [Math.max(left, front.left), Math.min(right, front.right)];
      const kept = slack - Math.max(0, from - last - push, first - to - push);
      if (from > to || kept < 0) return;
      join(next, { left, right, low: clamp(first, from, to) - kept, high: clamp(last, from, to) + kept, slack: kept });
    });
  }
  return next;
}

function isHeld({ holds }: Air, row: number, { left, right, low, high }: Front): boolean {
  if (row >= holds.rows) return false;
  const span = holds.firstAfter(row, Math.max(left, low));
  return (
    span < holds.starts[row + 1]! &&
    holds.lefts[span]! <= Math.max(left, low) &&
    holds.rights[span]! >= Math.min(right, high)
  );
}

/** One jump from some fronts, up to the row `apex`. It adds the fronts of its fall to `passed`. */
function leap(air: Air, seeds: FrontsByRow, apex: number, passed: FrontsByRow | undefined): void {
  const pace = air.speed * UNITS_A_CELL;
  const lowest = Math.max(...seeds.keys());
  const cover = (fronts: Front[], row: number, highest: number): void => {
    for (const { left, right, low, high } of fronts)
      air.cover(row, Math.max(left, low), Math.min(right, high), highest);
  };

  const risen: FrontsByRow = new Map();
  const rising = pace * secondsToRise(Math.min(lowest - apex + 1, air.jumpRows) / ROWS_A_CELL);
  let fronts: Front[] = [];
  let top = lowest;
  for (let row = lowest; row >= Math.max(0, apex); row--) {
    fronts = carry(air, fronts, row, (air.hasSlopes ? PUSH.up : NEAR_MISS) * UNITS_A_CELL);
    for (const seed of seeds.get(row) ?? []) join(fronts, seed, rising);
    if (fronts.length === 0) continue;
    risen.set(row, fronts);
    cover(fronts, row, apex);
    top = row;
  }

  // A fall that began lower is slower than this one, and may gain this much on it.
  const lead = pace * secondsToFall((lowest - top + 1) / ROWS_A_CELL);
  let gained = 0;
  fronts = [];
  for (let row = top; row <= lowest || fronts.length > 0; row++) {
    const gain = pace * secondsToFall((row - top + 1) / ROWS_A_CELL) - gained;
    gained += gain;
    fronts = carry(
      air,
      fronts,
      row,
      air.hasSlopes ? PUSH.down * UNITS_A_CELL : 0,
      gain,
      row > lowest ? lead : Infinity,
    );
    for (const front of risen.get(row) ?? []) join(fronts, front, gained);
    cover(fronts, row, row);
    if (passed) for (const front of fronts) join(passed.getOrInsert(row, []), front);
    // What lies beyond a hold is within a jump of it.
    if (row > lowest) fronts = fronts.filter((front) => !isHeld(air, row, front));
  }
}

/** Covers all that the player may pass from some pieces. From a ledge they may jump late, and so from lower down. */
export function fly(air: Air, pieces: Piece[], apex: number, isFromLedge: boolean): void {
  const late = air.speed * UNITS_A_CELL * (isFromLedge ? LATE_SECONDS : STEP_SECONDS);
  let seeds: FrontsByRow = new Map();
  for (const { row, left: from, right: to } of pieces) {
    air.forEachOpening(row, from - late, to + late, (left, right) => {
      const [low, high] = [Math.max(left, from), Math.min(right, to)];
      if (low < high) join(seeds.getOrInsert(row, []), { left, right, low, high, slack: 0 }, late);
    });
  }
  if (seeds.size === 0) return;
  const [highest, lowest] = [Math.min(...seeds.keys()), Math.max(...seeds.keys())];
  for (let row = highest + 1; isFromLedge && row <= lowest + LATE_ROWS; row++) {
    const fallen = carry(air, seeds.get(row - 1) ?? [], row, PUSH.down * UNITS_A_CELL);
    for (const front of fallen) join(seeds.getOrInsert(row, []), front);
  }

  let passed: FrontsByRow | undefined = air.airJumps > 0 ? new Map() : undefined;
  leap(air, seeds, Math.min(apex, highest), passed);
  // An air jump may begin anywhere that the jump before it passed. Rows go together in bands, to save time.
  const band = Math.ceil(air.jumpRows / 4);
  for (let left = air.airJumps; left > 0; left--) {
    [seeds, passed] = [passed!, new Map()];
    const first = Math.min(...seeds.keys());
    for (const [at, rows] of Map.groupBy(seeds, ([row]) => Math.floor((row - first) / band))) {
      leap(air, new Map(rows), first + at * band - air.jumpRows, passed);
    }
  }
}
