// The polygon that fills one space of a cave. A fill shows on one side of the cave's edge only, so the polygon goes on
// into the other side, where it is hidden: far enough to leave no sliver, and never more than halfway to another space.
import { growBounds, overlapOf, squareAt, type Bounds } from '../../base/bounds.ts';
import { InputError } from '../../base/errors.ts';
import { clamp } from '../../base/math.ts';
import type { Point } from '../../project/schema/shape.ts';
import { Canvasser } from '../../terrain/canvasser/canvasser.ts';
import { RED } from '../../terrain/canvasser/source.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import { CHUNK_SAMPLES, SAMPLES_A_CELL } from '../../terrain/grid/lattice.ts';
import type { Mask } from '../../terrain/masks/mask.ts';
import { traceRegions } from '../../terrain/outlines/regions.ts';
import { simplifyRings } from '../../terrain/outlines/simplify.ts';
import { flood } from '../pictures/areas.ts';
import type { Greys } from '../pictures/greys.ts';
import { polygonOf } from './keyhole.ts';

export interface Space {
  cave: Mask;
  /** Whether the fill shows in the rock, and not in the open. */
  inRock: boolean;
  /** The space is the part of this that is joined to `seed`. */
  stretch: Mask;
  seed: Point;
  /** Nothing above this y is taken. */
  surface?: number;
}

/** Cells from the seed that are searched, in turn. */
const REACHES = [32, 64, 128, 256, 512];
/** Samples that the polygon goes on where it is hidden, and within which its course can be seen to matter. */
const OVERHANG = 4;
const NEAR = 2;
/** Cells that simplifying may move the polygon's edge. */
const TOLERANCE = { hidden: 0.3, near: 0.03 };
/** A sample under this is inside its mask. */
const EDGE = 128;
/** About a twelfth of a cell, which the polygon takes from the next material so that none of the old one is left between. */
const OVERLAP = 40;

/** What a sample is to the fill. */
const [HIDDEN, TAKEN, OTHER, ABOVE] = [0, 1, 2, 3];

function samplesOf(mask: Mask, { minX, minY, maxX, maxY }: Bounds): Greys {
  const [width, height] = [(maxX - minX) * SAMPLES_A_CELL, (maxY - minY) * SAMPLES_A_CELL];
  const data = new Uint8ClampedArray(width * height);
  const strip = new Float32Array(width * CHUNK_SAMPLES);
  for (let top = 0; top < height; top += CHUNK_SAMPLES) {
    const rows = Math.min(CHUNK_SAMPLES, height - top);
    const area = { column: minX * SAMPLES_A_CELL, row: minY * SAMPLES_A_CELL + top, columns: width, rows };
    const even = mask.canvasser.getGrid(RED, SAMPLES_A_CELL, area, strip, width);
    for (let at = 0; at < rows * width; at++) data[top * width + at] = Math.floor(256 * (even ?? strip[at]!));
  }
  return { width, height, data };
}

/** Where a point's sample is among those of an area. */
function sampleAt({ width, height }: Greys, x: number, y: number): number {
  const along = (place: number, count: number): number => clamp(Math.floor(place * SAMPLES_A_CELL), 0, count - 1);
  return along(y, height) * width + along(x, width);
}

/** Whether the sample that a point lies in is inside a mask, as filling sees it. */
export function isWithin(mask: Mask, [x, y]: Point): boolean {
  if (x < 0 || y < 0 || x >= mask.width || y >= mask.height) return false;
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const samples = samplesOf(mask, squareAt(column, row, 1));
  return samples.data[sampleAt(samples, x - column, y - row)]! < EDGE;
}

/** The space as far as it lies in an area. `cells` are those that it reaches. */
function floodIn({ stretch, seed, surface = 0 }: Space, area: Bounds): { values: Greys; kinds: Greys; cells: Bounds } {
  const values = samplesOf(stretch, area);
  const { width, data } = values;
  const kinds = new Uint8ClampedArray(data.length).fill(
    ABOVE,
    0,
    Math.max(0, surface - area.minY) * SAMPLES_A_CELL * width,
  );
  let [first, last, left, right] = [Infinity, 0, Infinity, 0];
  flood(values, [sampleAt(values, seed[0] - area.minX, seed[1] - area.minY)], (at) => {
    if (kinds[at] !== HIDDEN || data[at]! >= EDGE) return false;
    kinds[at] = TAKEN;
    first = Math.min(first, at);
    last = Math.max(last, at);
    left = Math.min(left, at % width);
    right = Math.max(right, at % width);
    return true;
  });
  const cell = (samples: number): number => Math.floor(samples / SAMPLES_A_CELL);
  const cells = {
    minX: area.minX + cell(left),
    minY: area.minY + cell(first / width),
    maxX: area.minX + cell(right) + 1,
    maxY: area.minY + cell(last / width) + 1,
  };
  return { values, kinds: { ...values, data: kinds }, cells };
}

/** The cells of the space, and a margin for the overhang and for the spaces that it must keep away from. */
function areaOf(space: Space): Bounds {
  const level = wholeLevel(space.cave);
  const around = (cells: Bounds, margin: number): Bounds => overlapOf(growBounds(cells, margin), level);
  for (const reach of REACHES) {
    const searched = around(squareAt(Math.floor(space.seed[0]), Math.floor(space.seed[1]), 1), reach);
    const { cells } = floodIn(space, searched);
    const { minX, minY, maxX, maxY } = around(cells, 1);
    const isWhole = minX >= searched.minX && minY >= searched.minY && maxX <= searched.maxX && maxY <= searched.maxY;
    if (isWhole) return around(cells, (2 * OVERHANG) / SAMPLES_A_CELL + 1);
  }
  throw new InputError(`This space goes on for over ${REACHES.at(-1)} cells. Draw a shape over it instead.`);
}

function forEachNeighbour({ width, data }: Greys, at: number, corners: boolean, visit: (next: number) => void): void {
  const x = at % width;
  for (let down = -1; down <= 1; down++) {
    for (let across = x > 0 ? -1 : 0; across <= (x < width - 1 ? 1 : 0); across++) {
      const next = at + down * width + across;
      if (next >= 0 && next < data.length && (corners || !down || !across)) visit(next);
    }
  }
}

/** The samples that show and have one of another kind beside them. */
function edgesOf({ width, data }: Greys): number[] {
  const edges: number[] = [];
  for (let at = 0; at < data.length; at++) {
    const kind = data[at];
    if (kind !== TAKEN && kind !== OTHER) continue;
    const isInner =
      data[at - 1] === kind && data[at + 1] === kind && data[at - width] === kind && data[at + width] === kind;
    if (!isInner) edges.push(at);
  }
  return edges;
}

/** Shares out the hidden samples between the space and all else that shows. Gives 1 for each that is near either. */
function overhang(kinds: Greys, edges: number[]): Greys['data'] {
  const { data } = kinds;
  const near = data.map((kind) => +(kind === TAKEN || kind === OTHER));
  let front = edges;
  for (let step = 1; step <= OVERHANG; step++) {
    const reached: number[] = [];
    // Taking the corners on every other step makes the spread nearly round.
    for (const at of front) {
      forEachNeighbour(kinds, at, step % 2 === 0, (next) => {
        if (data[next] !== HIDDEN) return;
        data[next] = data[at]!;
        near[next] = +(step <= NEAR);
        reached.push(next);
      });
    }
    front = reached;
  }
  return near;
}

/** Takes the hidden samples that the space and its surface surround, so that a pillar is no hole in the polygon. */
function takePillars(kinds: Greys): void {
  const { width, data } = kinds;
  const starts: number[] = [];
  for (let at = 0; at < data.length; at++) {
    if (data[at] !== HIDDEN) continue;
    const isOnRim = at < width || at >= data.length - width || (at + 1) % width < 2;
    if (isOnRim || [at - 1, at + 1, at - width, at + width].some((next) => data[next] === OTHER)) starts.push(at);
  }
  flood(kinds, starts, (at) => data[at] === HIDDEN && (data[at] = OTHER) > 0);
  for (let at = 0; at < data.length; at++) if (data[at] === HIDDEN) data[at] = TAKEN;
}

/** The corners of a polygon that fills a space. Its seed must be within its stretch, and under any surface. */
export function outlineOfSpace(space: Space): Point[] {
  const area = areaOf(space);
  const { values, kinds } = floodIn(space, area);
  const rock = samplesOf(space.cave, area).data;
  const { width, height, data } = kinds;
  for (let at = 0; at < data.length; at++) {
    if (data[at] === HIDDEN && rock[at]! >= EDGE === space.inRock) data[at] = OTHER;
  }
  // Where the space meets another material, the samples on both sides keep their values, which place the edge exactly.
  const shore = new Map<number, number>();
  const edges = edgesOf(kinds);
  for (const at of edges) {
    if (data[at] !== TAKEN) continue;
    forEachNeighbour(kinds, at, false, (next) => {
      if (data[next] !== OTHER) return;
      for (const side of [at, next]) shore.set(side, Math.max(0, values.data[side]! - OVERLAP));
    });
  }
  const near = overhang(kinds, edges);
  takePillars(kinds);
  const levels = data.map((kind) => (kind === TAKEN ? 0 : 255));
  for (const [at, value] of shore) levels[at] = value;

  const canvasser = new Canvasser(
    { width, height, sample: (_channel, column, row) => levels[row * width + column]! / 255 },
    { scaleX: SAMPLES_A_CELL, edges: 'clamp', blend: 'linear', centered: true },
  );
  const regions = traceRegions(canvasser, { width: area.maxX - area.minX, height: area.maxY - area.minY });
  const rings = regions.flatMap(({ outline, holes }) => [outline, ...holes]);
  // The surface has no points but its ends, and those are hidden.
  const isOnSurface = (_x: number, y: number): boolean => y + area.minY === space.surface;
  const loose = simplifyRings(
    rings,
    TOLERANCE.hidden,
    (x, y) => near[sampleAt(kinds, x, y)] === 1 || isOnSurface(x, y),
  );
  return polygonOf(simplifyRings(loose, TOLERANCE.near, isOnSurface)).map(([x, y]) => [x + area.minX, y + area.minY]);
}
