// Why the bound does not get to a marker, in words for the designer.
import { clamp } from '../../base/math.ts';
import { hasTrait } from '../../project/marker-traits.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Point } from '../../project/schema/shape.ts';
import { UNITS_A_CELL } from '../../terrain/grid/lattice.ts';
import { partsIn } from '../ground/parts.ts';
import { grownWindow } from '../ground/span-sets.ts';
import type { Window } from '../ground/spans.ts';
import type { Chart } from './chart.ts';
import { secondsToFall, secondsToRise } from './flight.ts';
import { ROWS_A_CELL } from './lattice.ts';
import type { State, Survey } from './survey.ts';
import type { IsShut, Mark } from './sweep.ts';

/** A jump that would be needed. */
export interface Gap {
  from: Point;
  to: Point;
}

export interface Shortfall {
  /** Such as "a jump on the way is 1.5 cells too high". */
  why: string;
  gap?: Gap;
}

/** Cells from a marker within which a gap is looked for. */
const SEARCHED = 96;
/** The most ledges on each side of a gap that are paired, and the most pairs whose way is tried. */
const MOST = { ledges: 600, tries: 40 };

/** Cells across that a running jump covers before it is `up` cells higher. */
export function rangeOf({ powers: { jump, airJumps }, speed }: Chart, up: number): number {
  const jumps = 1 + airJumps;
  return speed * jumps * (secondsToRise(jump) + secondsToFall(Math.max(0, jump * jumps - up) / jumps));
}

/** The ledges near a mark that lead to it. */
function ledgesBefore(chart: Chart, mark: Mark, isShut: IsShut): number[] {
  const near = partsIn(chart.patches, grownWindow(mark.window, SEARCHED * ROWS_A_CELL, SEARCHED * UNITS_A_CELL));
  const leading = new Set<number>();
  const sources = new Map<number, number[]>();
  for (const ledge of near) {
    const { touched, patches } = chart.sweep(chart.ledge(ledge), isShut);
    if (touched.has(mark)) leading.add(ledge);
    for (const next of patches) sources.getOrInsert(next, []).push(ledge);
  }
  for (const ledge of leading) for (const source of sources.get(ledge) ?? []) leading.add(source);
  return [...leading];
}

function cells(length: number): string {
  const rounded = Math.max(0.5, Math.round(length * 2) / 2);
  return `${rounded} ${rounded === 1 ? 'cell' : 'cells'}`;
}

function gapBefore(chart: Chart, reached: State[], mark: Mark, isShut: IsShut): Shortfall | undefined {
  const { lattice, patches, powers } = chart;
  const height = powers.jump * (1 + powers.airJumps);
  const spots = new Set(reached.map(({ spot }) => spot).filter(({ patch }) => patch !== undefined));
  const [x, y] = lattice.middleOf(mark.window);
  const away = ({ window }: { window: Window }): number =>
    Math.abs(lattice.middleOf(window)[0] - x) + Math.abs(lattice.middleOf(window)[1] - y);
  const ledges = ledgesBefore(chart, mark, isShut)
    .map((ledge) => chart.ledge(ledge))
    .filter((spot) => !spots.has(spot));
  const targets = [
    { window: { ...mark.window, top: mark.window.bottom - 1 }, patch: undefined },
    ...ledges.slice(-MOST.ledges),
  ];
  const sources = [...spots].sort((a, b) => away(a) - away(b)).slice(0, MOST.ledges);
  const pairs = sources.flatMap((from) =>
    targets.flatMap((to) => {
      const up = (from.window.top - to.window.top) / ROWS_A_CELL;
      const across = Math.max(to.window.left - from.window.right, from.window.left - to.window.right) / UNITS_A_CELL;
      const [tooHigh, tooFar] = [Math.max(0, up - height), Math.max(0, across - rangeOf(chart, up))];
      return tooHigh + tooFar > 0 && tooHigh + tooFar < SEARCHED
        ? { from, to, tooHigh, tooFar, size: tooHigh + tooFar + Math.max(0, across) / 100 }
        : [];
    }),
  );
  // The least that is missing, where no wall is in the way. Each ledge gets one try, at its nearest target.
  const tried = new Set<unknown>();
  for (const { from, to, tooHigh, tooFar } of pairs.sort((a, b) => a.size - b.size)) {
    if (tried.size >= MOST.tries) break;
    if (tried.has(from)) continue;
    tried.add(from);
    const jumpRows = chart.jumpRows + Math.ceil(tooHigh * ROWS_A_CELL) + 2;
    const sweep = chart.leap(from, isShut, { jumpRows, speed: chart.speed + 2 * tooFar });
    if (to.patch === undefined ? !sweep.touched.has(mark) : !sweep.patches.has(to.patch)) continue;
    const [start, end] = [
      lattice.boundsOf(from.window),
      lattice.boundsOf(to.patch === undefined ? to.window : patches.windowOf(to.patch)),
    ];
    const fromX = clamp((end.minX + end.maxX) / 2, start.minX, start.maxX);
    const faults = [tooHigh > 0 && `${cells(tooHigh)} too high`, tooFar > 0 && `${cells(tooFar)} too wide`].filter(
      Boolean,
    );
    return {
      why: `a jump on the way is ${faults.join(' and ')}`,
      gap: { from: [fromX, start.minY], to: [clamp(fromX, end.minX, end.maxX), end.minY] },
    };
  }
  return undefined;
}

/** `survey` has every door open, and does not touch the marker. */
export function shortfallOf(survey: Survey, marker: Marker): Shortfall | undefined {
  const level = survey.atlas.homes.get(marker)!;
  const here = survey.states.filter((state) => state.chart.level.id === level.id);
  if (here.length === 0) return undefined;
  const { chart } = here.reduce((best, state) => (state.kit.held.size > best.kit.held.size ? state : best));
  const reached = here.filter((state) => state.chart === chart);
  const mark = chart.marks.find((each) => each.marker === marker)!;

  const spots = new Set(reached.map(({ spot }) => spot));
  for (const spot of spots) {
    const { touched, patches } = chart.sweep(spot, () => false);
    if (touched.has(mark)) return { why: 'an exit is in the way' };
    if (chart.hasLedges) for (const patch of patches) spots.add(chart.ledge(patch));
  }
  return chart.hasLedges ? gapBefore(chart, reached, mark, (each) => hasTrait(each.marker, 'exit')) : undefined;
}
