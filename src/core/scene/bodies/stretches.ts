import type { Bounds } from '../../base/bounds.ts';
import type { Region, Ring } from '../../terrain/grid/cave-map.ts';
import { wholeLevel, type Size } from '../../terrain/grid/chunks.ts';
import type { MaterialMap } from '../../terrain/materials/material-map.ts';
import { simplifyRegions } from '../../terrain/outlines/simplify.ts';
import { regionPolygons } from '../smooth/rock-polygons.ts';

/** Cells. A ledge is thin, so that it has no inner edge for a jumper to land on. */
const LEDGE_DEPTH = 0.25;
/** Rise over run. A steeper edge is a side, not a top. */
const STEEPEST_TOP = 1.45;

/** Where a material lies, in one style. Materials are places in the cave's list. */
export interface Stretches {
  /** For each connected stretch, simple polygons without holes that cover it. */
  of(material: number): Ring[][];
  /** A thin polygon under each top edge. */
  topsOf(material: number): Ring[];
}

function ringOf({ minX, minY, maxX, maxY }: Bounds): Ring {
  return Float64Array.of(minX, minY, maxX, minY, maxX, maxY, minX, maxY);
}

/** The unbroken runs of wanted cells in each row. */
function runsOf({ width, height }: Size, isWanted: (cell: number) => boolean): Bounds[][] {
  return Array.from({ length: height }, (_, y) => {
    const runs: Bounds[] = [];
    for (let x = 0; x < width; x++) {
      if (!isWanted(y * width + x)) continue;
      if (runs.at(-1)?.maxX === x) runs.at(-1)!.maxX++;
      else runs.push({ minX: x, minY: y, maxX: x + 1, maxY: y + 1 });
    }
    return runs;
  });
}

/** The runs that share a side, as rectangles: one takes in the runs of its own width below it. */
function joinRuns(rows: Bounds[][]): Bounds[][] {
  const waiting = new Set(rows.flat());
  const touching = (run: Bounds, row: number): Bounds[] =>
    (rows[row] ?? []).filter(({ minX, maxX }) => minX < run.maxX && maxX > run.minX);
  const stretches: Bounds[][] = [];
  for (const first of waiting) {
    const runs = [first];
    waiting.delete(first);
    for (const run of runs) {
      for (const next of [...touching(run, run.minY - 1), ...touching(run, run.maxY)])
        if (waiting.delete(next)) runs.push(next);
    }
    const rectangles: Bounds[] = [];
    for (const run of runs.sort((a, b) => a.minX - b.minX || a.maxX - b.maxX || a.minY - b.minY)) {
      const last = rectangles.at(-1);
      if (last?.minX === run.minX && last.maxX === run.maxX && last.maxY === run.minY) last.maxY++;
      else rectangles.push({ ...run });
    }
    stretches.push(rectangles);
  }
  return stretches;
}

export function tiledStretches(size: Size, materials: () => MaterialMap): Stretches {
  return {
    of(material) {
      const cells = materials().cellsIn(wholeLevel(size));
      return joinRuns(runsOf(size, (cell) => cells[cell] === material)).map((rectangles) => rectangles.map(ringOf));
    },
    topsOf(material) {
      const cells = materials().cellsIn(wholeLevel(size));
      return runsOf(size, (cell) => cells[cell] === material && cells[cell - size.width] !== material)
        .flat()
        .map((run) => ringOf({ ...run, maxY: run.minY + LEDGE_DEPTH }));
    },
  };
}

/** A region lies to the right of its rings, so its tops are the sides that run from left to right. */
function topsAlong(ring: Ring): Ring[] {
  const count = ring.length / 2;
  const pointAt = (point: number): [x: number, y: number] => [
    ring[(point % count) * 2]!,
    ring[(point % count) * 2 + 1]!,
  ];
  const isTop = (side: number): boolean => {
    const [[x, y], [endX, endY]] = [pointAt(side), pointAt(side + 1)];
    return Math.abs(endY - y) < (endX - x) * STEEPEST_TOP;
  };
  const tops: Ring[] = [];
  for (let first = 0; first < count; first++) {
    if (!isTop(first) || isTop(first + count - 1)) continue;
    const upper = [pointAt(first)];
    for (let side = first; isTop(side); side++) upper.push(pointAt(side + 1));
    const lower = upper.toReversed().map(([x, y]) => [x, y + LEDGE_DEPTH]);
    tops.push(Float64Array.from([...upper, ...lower].flat()));
  }
  return tops;
}

/** Outlines may stray by `tolerance` cells. */
export function smoothStretches(materials: () => MaterialMap, tolerance: number): Stretches {
  const regionsOf = (material: number): Region[] => simplifyRegions(materials().shown([material]).toMap(), tolerance);
  return {
    of: (material) =>
      regionsOf(material)
        .map(regionPolygons)
        .filter((polygons) => polygons.length > 0),
    topsOf: (material) => regionsOf(material).flatMap(({ outline, holes }) => [outline, ...holes].flatMap(topsAlong)),
  };
}
