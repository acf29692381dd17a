import { clamp } from '../../base/math.ts';
import type { Point } from '../../project/schema/shape.ts';
import { UNITS_A_CELL } from '../../terrain/grid/lattice.ts';
import { Groups, type Parts } from './parts.ts';
import { EVERYWHERE, type Found, type Spans, type Window } from './spans.ts';

/** A stretch of one span of ground, all of which is `length` units from where the search began. */
interface Step extends Found {
  left: number;
  right: number;
  length: number;
  previous?: Step;
}

/** Follows the steps back from `x` in the last one, for half of the way's length. */
function halfwayBack(ground: Spans, last: Step, x: number, length: number): Point {
  let remaining = length / 2;
  for (let step = last; ; step = step.previous) {
    const next = clamp(x, step.left, step.right);
    if (Math.abs(next - x) >= remaining || !step.previous) {
      return ground.pointAt(step.row, x + clamp(next - x, -remaining, remaining));
    }
    remaining = Math.max(0, remaining - Math.abs(next - x) - UNITS_A_CELL / ground.rowsACell);
    x = next;
  }
}

/**
 * The middle of a short way over the ground, from some spans of `islands` to any that `isGoal`, and the span that it
 * comes to. The islands lie on the ground, in the same rows.
 */
export function gapFrom(
  ground: Parts,
  islands: Spans,
  origins: Iterable<Found>,
  isGoal: (span: number) => boolean,
  window: Window = EVERYWHERE,
): { middle: Point; goal: number } | undefined {
  const { spans, partOf } = ground;
  const steps: Step[] = [];
  const lengths = new Map<number, number>();
  for (const { span: origin, row } of origins) {
    const left = Math.max(islands.lefts[origin]!, window.left);
    const right = Math.min(islands.rights[origin]!, window.right);
    const span = spans.firstAfter(row, left);
    steps.push({ span, row, left, right, length: 0 });
    lengths.set(span, 0);
  }

  let best: { step: Step; x: number; goal: number } | undefined;
  let least = Infinity;
  for (const step of steps) {
    if (step.length >= least || step.length > lengths.get(step.span)!) continue;
    const from = Math.max(spans.lefts[step.span]!, window.left);
    const to = Math.min(spans.rights[step.span]!, window.right);
    const sideways = (left: number, right: number): number => Math.max(0, left - step.right, step.left - right);
    islands.forEachInRow(step.row, from, to, (goal) => {
      const [left, right] = [islands.lefts[goal]!, islands.rights[goal]!];
      if (step.length + sideways(left, right) >= least || !isGoal(goal)) return;
      least = step.length + sideways(left, right);
      best = { step, x: (clamp(step.left, left, right) + clamp(step.right, left, right)) / 2, goal };
    });
    for (const row of [step.row - 1, step.row + 1]) {
      if (row < window.top || row >= window.bottom) continue;
      spans.forEachInRow(row, from, to, (span) => {
        const [left, right] = [Math.max(spans.lefts[span]!, from), Math.min(spans.rights[span]!, to)];
        const length = step.length + sideways(left, right) + UNITS_A_CELL / spans.rowsACell;
        if (partOf[span] !== partOf[step.span] || length >= (lengths.get(span) ?? Infinity)) return;
        lengths.set(span, length);
        const [nearLeft, nearRight] = [clamp(step.left, left, right), clamp(step.right, left, right)];
        steps.push({ span, row, left: nearLeft, right: nearRight, length, previous: step });
      });
    }
  }
  return best && { middle: halfwayBack(spans, best.step, best.x, least), goal: best.goal };
}

/**
 * The gaps to open so that each of the `strays` among the islands is joined to one of the `mainlands`, directly or
 * through other strays. Every stray must share its part of the ground with a mainland.
 */
export function gapsJoining(ground: Parts, islands: Parts, mainlands: Iterable<number>, strays: number[]): Point[] {
  if (strays.length === 0) return [];
  const groups = new Groups(islands.count);
  const counted = new Set([...mainlands, ...strays]);
  const [mainland] = counted;
  for (const each of mainlands) groups.unite(mainland!, each);
  const spansOf = new Map(strays.map((stray): [number, Found[]] => [stray, []]));
  islands.spans.forEachIn(EVERYWHERE, (span, row) => spansOf.get(islands.partOf[span]!)?.push({ span, row }));

  // As in Borůvka's method, every group joins its nearest neighbour in each round, so there are few rounds.
  const gaps: Point[] = [];
  const isApart = (stray: number): boolean => groups.rootOf(stray) !== groups.rootOf(mainland!);
  for (let apart = strays; apart.length > 0; apart = apart.filter(isApart)) {
    for (const members of Map.groupBy(apart, (stray) => groups.rootOf(stray)).values()) {
      if (!isApart(members[0]!)) continue;
      const root = groups.rootOf(members[0]!);
      const isOther = (span: number): boolean =>
        counted.has(islands.partOf[span]!) && groups.rootOf(islands.partOf[span]!) !== root;
      const origins = members.flatMap((stray) => spansOf.get(stray)!);
      const gap = gapFrom(ground, islands.spans, origins, isOther);
      if (gap) gaps.push(gap.middle);
      groups.unite(root, gap ? islands.partOf[gap.goal]! : mainland!);
    }
  }
  return gaps;
}
