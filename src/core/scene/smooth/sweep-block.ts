import type { Ring } from '../../terrain/grid/cave-map.ts';

/** Points are snapped to this many parts of a cell: a power of two, so an engine's 32-bit floats hold them exactly. */
export const TICKS_A_CELL = 256;
/** A polygon is cut in two where it gets this thin, so that rounding cannot make its sides touch. */
const PINCH = 3;

/** A side that is not upright, in TICKS_A_CELL. */
export interface Edge {
  left: number;
  leftY: number;
  right: number;
  rightY: number;
}

type Point = [x: number, y: number];

/** A polygon under way: rock between two edges, with the corners passed so far. */
interface Band {
  top: Edge;
  bottom: Edge;
  upper: Point[];
  lower: Point[];
}

function heightAt({ left, leftY, right, rightY }: Edge, x: number): number {
  return leftY + ((rightY - leftY) * (x - left)) / (right - left);
}

/** Rock lies between the first and second edge from the top, the third and fourth, and so on. */
function bandsBetween(active: Edge[], left: number, right: number): Band[] {
  const middle = (left + right) / 2;
  active.sort((a, b) => heightAt(a, middle) - heightAt(b, middle));
  const bands: Band[] = [];
  for (let index = 0; index < active.length; index += 2) {
    const [top, bottom] = [active[index]!, active[index + 1]!];
    if (heightAt(bottom, middle) > heightAt(top, middle)) bands.push({ top, bottom, upper: [], lower: [] });
  }
  return bands;
}

function addUpright(band: Band, x: number): void {
  const top = Math.round(heightAt(band.top, x));
  band.upper.push([x, top]);
  band.lower.push([x, Math.max(top, Math.round(heightAt(band.bottom, x)))]);
}

/** Drops repeated points and points on a straight line, which engines refuse. */
function cornersOf({ upper, lower }: Band): Point[] {
  const points = [...upper, ...lower.reverse()];
  const distinct = points.filter(([x, y], index) => x !== points.at(index - 1)![0] || y !== points.at(index - 1)![1]);
  return distinct.filter(([x, y], index) => {
    const [before, after] = [distinct.at(index - 1)!, distinct[(index + 1) % distinct.length]!];
    return (x - before[0]) * (after[1] - y) !== (y - before[1]) * (after[0] - x);
  });
}

/** Whether `next` carries on from `band` at x: each has the same rock there, and enough of it. */
function carriesOn(band: Band, next: Band, x: number): boolean {
  const [top, bottom] = [heightAt(band.top, x), heightAt(band.bottom, x)];
  return bottom - top > PINCH && top === heightAt(next.top, x) && bottom === heightAt(next.bottom, x);
}

/**
 * Sweeps left to right over edges that enclose rock by the even-odd rule. Each polygon has one upper and one lower
 * chain that never meet in between, so it is simple and has no holes.
 */
export function sweepBlock(edges: Edge[]): Ring[] {
  const stops = [...new Set(edges.flatMap(({ left, right }) => [left, right]))].sort((a, b) => a - b);
  const starting = Map.groupBy(edges, ({ left }) => left);
  const polygons: Ring[] = [];
  let active: Edge[] = [];
  let open: Band[] = [];

  stops.forEach((x, stop) => {
    active = [...active.filter(({ right }) => right > x), ...(starting.get(x) ?? [])];
    const bands = bandsBetween(active, x, stops[stop + 1] ?? x);
    for (const band of open) {
      const next = bands.find((candidate) => candidate.upper.length === 0 && carriesOn(band, candidate, x));
      if (next) {
        [next.upper, next.lower] = [band.upper, band.lower];
        if (next.top !== band.top) next.upper.push([x, Math.round(heightAt(next.top, x))]);
        if (next.bottom !== band.bottom) next.lower.push([x, Math.round(heightAt(next.bottom, x))]);
        continue;
      }
      addUpright(band, x);
      const corners = cornersOf(band);
      if (corners.length >= 3) polygons.push(Float64Array.from(corners.flat(), (value) => value / TICKS_A_CELL));
    }
    for (const band of bands) if (band.upper.length === 0) addUpright(band, x);
    open = bands;
  });
  return polygons;
}
