import { growBounds, overlapOf, type Bounds } from '../../base/bounds.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { Rule } from '../../project/schema/tileset.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import type { Stack, Stacks } from '../layers/stacks.ts';
import { Matcher, type PaddedGrid, type ValueTest } from './matcher.ts';
import { Placing, type Pile, type PlacedRule } from './placing.ts';
import { runsAt, runsEverywhere } from './rolls.ts';
import { valuesOf, type Vocabulary } from './terms.ts';

/** The cells that rules read. */
export interface Ground {
  width: number;
  height: number;
  /** A value for each cell of the level, row by row, which is right for at least the area asked. */
  valuesIn(area: Bounds): Uint8Array;
}

export interface Run {
  /** The cell from which grids and chances are counted. */
  origin?: Point;
  seed?: number;
  /** For each cell of the area: no rule runs where it is not 0. */
  skipped?: ArrayLike<number>;
}

const OUTSIDE = 256;

function testsOf({ pattern, outside }: Rule, vocabulary: Vocabulary): ValueTest[] {
  const beyond = outside === undefined ? undefined : valuesOf([outside], vocabulary)[0];
  return pattern.map(({ at: [right, down], is, not = [] }) => {
    const accepts = new Uint8Array(OUTSIDE + 1).fill(is ? 0 : 1);
    for (const value of valuesOf(is ?? [], vocabulary)) accepts[value] = 1;
    for (const value of valuesOf(not, vocabulary)) accepts[value] = 0;
    accepts[OUTSIDE] = beyond === undefined ? 0 : accepts[beyond]!;
    return { right, down, accepts };
  });
}

function reachOf({ pattern }: Rule): number {
  return pattern.reduce((most, { at }) => Math.max(most, Math.abs(at[0]), Math.abs(at[1])), 0);
}

function padded(ground: Ground, area: Bounds): PaddedGrid {
  const stride = area.maxX - area.minX;
  const values = new Uint16Array(stride * (area.maxY - area.minY)).fill(OUTSIDE);
  const inside = overlapOf(wholeLevel(ground), area);
  const source = ground.valuesIn(inside);
  for (let row = inside.minY; row < inside.maxY; row++) {
    const cells = source.subarray(row * ground.width + inside.minX, row * ground.width + inside.maxX);
    values.set(cells, (row - area.minY) * stride + inside.minX - area.minX);
  }
  return { values, stride };
}

/** Whether the values within `reach` above and below a place equal those to their left. */
function repeatsColumn({ values, stride }: PaddedGrid, at: number, reach: number): boolean {
  for (let place = at - reach * stride; place <= at + reach * stride; place += stride)
    if (values[place] !== values[place - 1]) return false;
  return true;
}

/** The rules of one layer, ready to run. Earlier ones are drawn over later ones. */
export class RuleEngine {
  /** Cells by which its tiles stick out of theirs. */
  readonly overhang: number;
  /** How many cells away its rules look. */
  readonly reach: number;
  readonly #placings: Placing[] = [];
  readonly #isGated: boolean[];
  readonly #matcher: Matcher;
  #runs = 0;

  constructor(rules: readonly PlacedRule[], vocabulary: Vocabulary) {
    const patterns = rules.flatMap((placed, index) => {
      const { rule } = placed;
      if (!rule.active || !rule.choices.some(({ weight }) => weight > 0)) return [];
      const tests = testsOf(rule, vocabulary);
      const mirrors = [0, 1, 2, 3].filter((mirror) => (rule.flipX || !(mirror & 1)) && (rule.flipY || !(mirror & 2)));
      return mirrors.map((mirror) => {
        this.#placings.push(new Placing(placed, mirror, -1 - index));
        return {
          isFinal: rule.stops && runsEverywhere(rule),
          tests: tests.map(({ right, down, accepts }) => ({
            right: mirror & 1 ? 0 - right : right,
            down: mirror & 2 ? 0 - down : down,
            accepts,
          })),
        };
      });
    });
    this.#matcher = new Matcher(patterns);
    this.#isGated = this.#placings.map(({ rule }) => !runsEverywhere(rule));
    this.reach = this.#placings.reduce((most, { rule }) => Math.max(most, reachOf(rule)), 0);
    this.overhang = this.#placings.reduce((most, { overhang }) => Math.max(most, overhang), 0);
  }

  /** The tiles that belong to the cells of an area within the level. */
  stacksIn(ground: Ground, area: Bounds, { origin = [0, 0], seed = 0, skipped }: Run = {}): Stacks {
    const { minX, minY, maxX, maxY } = area;
    const reach = this.reach;
    const grid = padded(ground, growBounds(area, reach));
    const cells = new Uint32Array((maxX - minX) * (maxY - minY));
    const stacks: Stack[] = [[]];
    const run = ++this.#runs;
    for (let row = minY, cell = 0; row < maxY; row++) {
      let at = (row - minY + reach) * grid.stride + reach;
      let fitting: readonly number[] = [];
      // In solid rock or open floor a cell sees just what the one before it saw, so the same patterns fit.
      for (let column = minX, repeats = 0; column < maxX; column++, cell++, at++) {
        repeats = column > minX && repeatsColumn(grid, at + reach, reach) ? repeats + 1 : 0;
        if (repeats <= 2 * reach) fitting = this.#matcher.fittingAt(grid, at);
        if (skipped?.[cell]) continue;
        const pile = this.#pileOf(fitting, seed, column - origin[0], row - origin[1]);
        if (!pile) continue;
        if (pile.run !== run) [pile.run, pile.index] = [run, stacks.push(pile.tiles) - 1];
        cells[cell] = pile.index;
      }
    }
    return { cells, stacks };
  }

  #pileOf(fitting: readonly number[], seed: number, x: number, y: number): Pile | undefined {
    let pile: Pile | undefined;
    /** The rule whose tile hides what later rules would add. Its own mirrors still count. */
    let covering: Rule | undefined;
    for (let index = 0; index < fitting.length; index++) {
      const placing = this.#placings[fitting[index]!]!;
      const { rule } = placing;
      if (covering && covering !== rule) break;
      if (this.#isGated[fitting[index]!] && !runsAt(rule, seed, x, y)) continue;
      const added = placing.pileAt(seed, x, y);
      pile = pile ? pile.with(added) : added;
      if (rule.stops) break;
      if (added.covers) covering = rule;
    }
    return pile;
  }
}
