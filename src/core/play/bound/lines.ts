// A layout as the bound reads it: along lines through the middle of each eighth of a cell, and by its floors.
import { UNITS_A_CELL } from '../../terrain/grid/lattice.ts';
import { without } from '../ground/span-sets.ts';
import { buildSpans, type Spans } from '../ground/spans.ts';
import type { Sides } from '../movement/area.ts';
import type { Layout } from '../movement/layout.ts';
import { isWall, STEEPEST } from '../movement/rules.ts';
import { ROWS_A_CELL } from './lattice.ts';

/** Rise over run. Play finds a slope by feeling for it, which is not exact. */
const STEEPEST_FLOOR = STEEPEST * 1.05;

/** Visits the stretches of a row of cells whose materials are `included`, by their places. */
function forEachRun(
  { width, cells }: Layout,
  row: number,
  included: boolean[],
  visit: (left: number, right: number) => void,
): void {
  for (let [column, at] = [0, row * width]; column < width; column++) {
    const left = column;
    while (column < width && included[cells[at + column]!]) column++;
    if (column > left) visit(left, column);
  }
}

function cellLines(layout: Layout, included: boolean[]): Spans {
  const rows = layout.height * ROWS_A_CELL;
  let ends: number[] = [];
  return buildSpans({ rows, rowsACell: ROWS_A_CELL }, rows, (row, add) => {
    if (row % ROWS_A_CELL === 0) {
      ends = [];
      forEachRun(layout, row / ROWS_A_CELL, included, (left, right) => ends.push(left, right));
    }
    for (let at = 0; at < ends.length; at += 2) add(ends[at]! * UNITS_A_CELL, ends[at + 1]! * UNITS_A_CELL);
  });
}

/** What some rings wind round. They may overlap. */
function ringLines({ height }: Layout, { ends }: Sides): Spans {
  const rows = height * ROWS_A_CELL;
  const crossings = Array.from({ length: rows }, (): number[] => []);
  for (let at = 0; at < ends.length; at += 4) {
    const [ax, bx] = [ends[at]!, ends[at + 2]!];
    const [ay, by] = [ends[at + 1]! * ROWS_A_CELL - 0.5, ends[at + 3]! * ROWS_A_CELL - 0.5];
    const end = Math.min(rows, Math.max(ay, by));
    for (let row = Math.max(0, Math.ceil(Math.min(ay, by))); row < end; row++) {
      // The last bit tells which way the side runs.
      crossings[row]!.push(
        2 * Math.round((ax + ((bx - ax) * (row - ay)) / (by - ay)) * UNITS_A_CELL) + Number(ay < by),
      );
    }
  }
  return buildSpans({ rows, rowsACell: ROWS_A_CELL }, rows, (row, add) => {
    let [winding, from] = [0, 0];
    for (const crossing of new Int32Array(crossings[row]!).sort()) {
      if (winding === 0) from = crossing >> 1;
      winding += crossing & 1 ? 1 : -1;
      if (winding === 0) add(from, crossing >> 1);
    }
  });
}

const cached = new WeakMap<Layout, Map<number | 'open', Spans>>();

/** Where a material lies, by its place, or all that is not wall. */
export function linesOf(layout: Layout, what: number | 'open'): Spans {
  return cached.getOrInsert(layout, new Map()).getOrInsertComputed(what, () => {
    const { materials, open, shapes, features } = layout;
    const sides = what === 'open' ? open : features.get(what);
    const included = materials.map((material, place) => (what === 'open' ? !isWall(material) : place === what));
    const lines = sides ? ringLines(layout, sides) : cellLines(layout, included);
    return what === 'open' && shapes ? without(lines, ringLines(layout, shapes)) : lines;
  });
}

export type AddFloor = (ax: number, ay: number, bx: number, by: number) => void;

/** `way` is the sign of x along a floor. With 0 it may be either. */
function ringFloors({ ends }: Sides, way: number, add: AddFloor): void {
  for (let [at, first] = [0, 0]; at < ends.length; at += 4) {
    const [ax, ay, bx, by] = [ends[at]!, ends[at + 1]!, ends[at + 2]!, ends[at + 3]!];
    if (way * (bx - ax) >= 0 && Math.abs(by - ay) <= STEEPEST_FLOOR * Math.abs(bx - ax)) add(ax, ay, bx, by);
    const isLast = ends[at + 4] !== bx || ends[at + 5] !== by;
    const next = isLast ? first : at + 4;
    // A box can stand on the tip of a spike.
    if (by < ay && ends[next + 3]! > by) add(bx, by, bx, by);
    if (isLast) first = at + 4;
  }
}

/** A wall that a seam cuts off ends in a tip. */
function cutsAlong({ ends }: Sides, x: number, add: AddFloor): void {
  for (let at = 0; at < ends.length; at += 4) {
    const [ax, ay, bx, by] = [ends[at]!, ends[at + 1]!, ends[at + 2]!, ends[at + 3]!];
    if (ax < x === bx < x) continue;
    const y = ay + ((by - ay) * (x - ax)) / (bx - ax);
    add(x, y, x, y);
  }
}

function cellFloors({ width, height, cells }: Layout, included: boolean[], add: AddFloor): void {
  for (let row = 1; row < height; row++) {
    for (let [column, at] = [0, row * width]; column < width; column++) {
      const left = column;
      while (column < width && included[cells[at + column]!] && !included[cells[at + column - width]!]) column++;
      if (column > left) add(left, row, column, row);
    }
  }
}

/** The tops of the walls and of some materials, where they are not too steep. Those on the level's edge are not sure to be among them. */
export function forEachFloor(layout: Layout, places: number[], seam: number, add: AddFloor): void {
  const { materials, open, shapes, features } = layout;
  if (open) ringFloors(open, -1, add);
  else cellFloors(layout, materials.map(isWall), add);
  if (shapes) ringFloors(shapes, 0, add);
  for (const sides of seam > 0 ? [open, shapes, ...places.map((place) => features.get(place))] : []) {
    if (sides) for (const x of [seam, layout.width - seam]) cutsAlong(sides, x, add);
  }
  for (const place of places) {
    const sides = features.get(place);
    if (sides) ringFloors(sides, 1, add);
    else
      cellFloors(
        layout,
        materials.map((_, each) => each === place),
        add,
      );
  }
}
