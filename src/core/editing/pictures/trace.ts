import simplify from 'simplify-js';
import { InputError } from '../../base/errors.ts';
import { clamp } from '../../base/math.ts';
import { createId, roundStored } from '../../project/create.ts';
import { LIMITS } from '../../project/schema/limits.ts';
import { shapeSchema, type Point, type PointShape, type Role } from '../../project/schema/shape.ts';
import { Canvasser } from '../../terrain/canvasser/canvasser.ts';
import type { Ring } from '../../terrain/grid/cave-map.ts';
import { traceRegions } from '../../terrain/outlines/regions.ts';
import { piecesOf, sizeOf } from './areas.ts';
import { rimOf, suggestedThreshold, type Greys } from './greys.ts';
import { fillHatching, isHatched } from './hatching.ts';
import { fillOutlines, isLineDrawing, LINE_THRESHOLD } from './outlines.ts';
import type { Size } from './reference.ts';

export interface TraceSettings {
  /** Where the picture lies in the level: its top left and its size, in cells. */
  area: Size & { left: number; top: number };
  /** From 0 to 1: the brightness that parts light from dark. For lines, it is a share of the paper's. */
  threshold: number;
  /** What becomes open space. `outlined` is the inside of a line drawing, and `unhatched` the blanks among hatching. */
  open: 'light' | 'dark' | 'outlined' | 'unhatched';
  /** Rooms and pillars of fewer cells than this are left out. */
  speck: number;
}

/** How far a simplified edge may stray, in squares of the tracing grid. */
const TOLERANCE = 0.12;
const MOST_SQUARES = 1024;
/** The most of a picture's edge that a dark cave's ways out take. */
const WAYS_OUT = 0.15;

/** The grid that a picture is traced on, with four samples a square each way. A square is a cell, up to a limit. */
export function tracingGrid({ width, height }: Size): Size {
  const scale = Math.min(1, MOST_SQUARES / Math.max(width, height));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** A first guess at how to read a picture: a threshold for each choice of open space, and the likeliest choice. */
export interface Reading {
  open: TraceSettings['open'];
  thresholds: Record<TraceSettings['open'], number>;
}

/** White is floor, as on most maps, unless it goes round a dark shape that is mostly one piece, as rock does a cave. */
function openShade(greys: Greys, threshold: number): 'light' | 'dark' {
  const dark = new Uint8Array(greys.data).map((grey) => (grey > threshold * 255 ? 0 : 1));
  const rim = rimOf(greys);
  if (rim.filter((pixel) => dark[pixel]).length > WAYS_OUT * rim.length) return 'light';
  const half = sizeOf(dark) / 2;
  return piecesOf(greys, dark).some(({ length }) => length > half) ? 'dark' : 'light';
}

export function suggestedReading(greys: Greys): Reading {
  const threshold = suggestedThreshold(greys);
  const thresholds = { light: threshold, dark: threshold, outlined: LINE_THRESHOLD, unhatched: LINE_THRESHOLD };
  if (isHatched(greys)) return { open: 'unhatched', thresholds };
  if (isLineDrawing(greys)) return { open: 'outlined', thresholds };
  return { open: openShade(greys, threshold), thresholds };
}

/** The readings that go by a pen's strokes. Each makes a picture that is white where it is open. */
const FILLS: Partial<Record<TraceSettings['open'], typeof fillOutlines>> = {
  outlined: fillOutlines,
  unhatched: fillHatching,
};

export function readsStrokes({ open }: TraceSettings): boolean {
  return open in FILLS;
}

function rockCanvasser(greys: Greys, grid: Size, { threshold, open }: TraceSettings): Canvasser {
  const { data, width, height } = FILLS[open]?.(greys, threshold) ?? greys;
  const [edge, way] = [open in FILLS ? 0.5 : threshold, open === 'dark' ? -1 : 1];
  const rock = Float32Array.from({ length: 256 }, (_, grey) => clamp(0.5 + way * (edge - grey / 255), 0, 1));
  return new Canvasser(
    { width, height, sample: (_channel, column, row) => rock[data[row * width + column]!]! },
    { scaleX: width / grid.width, scaleY: height / grid.height, edges: 'clamp', blend: 'linear', centered: true },
  );
}

function areaOf(ring: Ring): number {
  let twice = 0;
  for (let at = 0, last = ring.length - 2; at < ring.length; last = at, at += 2) {
    twice += ring[last]! * ring[at + 1]! - ring[at]! * ring[last + 1]!;
  }
  return Math.abs(twice) / 2;
}

function simplified(ring: Ring): { x: number; y: number }[] {
  const points = Array.from({ length: ring.length / 2 }, (_, index) => ({
    x: ring[2 * index]!,
    y: ring[2 * index + 1]!,
  }));
  // The first point always survives, so start from one that is a corner.
  const corner = points.reduce(
    (best, { x, y }, index) => (x + y < points[best]!.x + points[best]!.y ? index : best),
    0,
  );
  return simplify([...points.slice(corner), ...points.slice(0, corner + 1)], TOLERANCE, true).slice(0, -1);
}

function checkCount(measure: 'shapes' | 'points', count: number): void {
  if (count <= LIMITS[measure]) return;
  throw new InputError(
    `That is over ${LIMITS[measure].toLocaleString('en')} ${measure}. Drop more specks, or use fewer cells.`,
  );
}

/** A room for each open space and a wall for each hole in one, in an order that paints the picture. */
export function tracePicture(greys: Greys, settings: TraceSettings): PointShape[] {
  const { area, speck } = settings;
  const grid = tracingGrid(area);
  const [scaleX, scaleY] = [area.width / grid.width, area.height / grid.height];
  const edge = (role: Role, ring: Ring): { role: Role; ring: Ring; cells: number } => ({
    role,
    ring,
    cells: areaOf(ring) * scaleX * scaleY,
  });
  const edges = traceRegions(rockCanvasser(greys, grid, settings), grid)
    .flatMap(({ outline, holes }) => [edge('room', outline), ...holes.map((hole) => edge('wall', hole))])
    .filter(({ cells }) => cells >= speck)
    // What lies inside a ring is smaller than it, so this paints a pool on a pillar in a hall in the right order.
    .sort((a, b) => b.cells - a.cells);
  checkCount('shapes', edges.length);
  let pointCount = 0;
  return edges.flatMap(({ role, ring }) => {
    const points = simplified(ring).map(({ x, y }): Point => [
      roundStored(area.left + x * scaleX),
      roundStored(area.top + y * scaleY),
    ]);
    checkCount('points', (pointCount += points.length));
    return points.length < 3
      ? []
      : (shapeSchema.parse({ id: createId(), role, kind: 'polygon', points }) as PointShape);
  });
}
