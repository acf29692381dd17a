import { clamp, lerp, saturate } from '../../base/math.ts';
import type { PictureArea, Raster } from '../../base/raster.ts';
import { Segment } from '../../terrain/shapes/segment.ts';
import { blender, coverSegment, type Cover } from './strokes.ts';

/** Closed rings in cells, each x0, y0, x1, y1…, filled by the nonzero rule. */
export interface FilledRings {
  color: string;
  rings: number[][];
  /** A border behind them, which shows them on any ground. */
  halo?: { color: string; reach: number };
}

/** Lines across each row of pixels on which the cover is measured. */
const SCANS = 5;

/** How much of each pixel of a box is inside the edges. */
export function coverInside(edges: Segment[], width: number, height: number): Float32Array {
  const scans = Array.from({ length: height * SCANS }, (): { x: number; turn: number }[] => []);
  for (const { x, y, endX, endY } of edges) {
    const [from, to] = [y * SCANS - 0.5, endY * SCANS - 0.5];
    const end = Math.min(Math.max(from, to), scans.length);
    for (let scan = Math.max(0, Math.ceil(Math.min(from, to))); scan < end; scan++)
      scans[scan]!.push({ x: clamp(lerp(x, endX, (scan - from) / (to - from)), 0, width), turn: Math.sign(to - from) });
  }
  const covers = new Float32Array(width * height);
  scans.forEach((crossings, scan) => {
    const rowStart = Math.floor(scan / SCANS) * width;
    let [left, winding] = [0, 0];
    for (const { x: right, turn } of crossings.sort((a, b) => a.x - b.x)) {
      for (let x = Math.floor(left); winding !== 0 && x < right; x++)
        covers[rowStart + x]! += (Math.min(right, x + 1) - Math.max(left, x)) / SCANS;
      left = right;
      winding += turn;
    }
  });
  return covers;
}

export function fillRings(raster: Raster, area: PictureArea, { color, rings, halo }: FilledRings): void {
  const { scale } = area;
  const reach = (halo?.reach ?? 0) * scale;
  const points = rings.flat();
  const span = (axis: number, first: number, size: number): [start: number, length: number] => {
    const places = points.filter((_, at) => at % 2 === axis).map((cells) => cells * scale - first);
    const start = Math.max(0, Math.floor(places.reduce((a, b) => Math.min(a, b), Infinity) - reach - 1));
    return [start, Math.min(size, Math.ceil(places.reduce((a, b) => Math.max(a, b), -Infinity) + reach + 1)) - start];
  };
  const [left, width] = span(0, area.left, area.width);
  const [top, height] = span(1, area.top, area.height);
  if (width <= 0 || height <= 0) return;

  const edges = rings.flatMap((ring) => {
    const corner = (at: number): [number, number, number] => [
      ring[at % ring.length]! * scale - area.left - left,
      ring[(at + 1) % ring.length]! * scale - area.top - top,
      reach,
    ];
    return Array.from({ length: ring.length / 2 }, (_, edge) => new Segment(corner(edge * 2), corner(edge * 2 + 2)));
  });
  const paint = (covers: Float32Array, paintColor: string): void => {
    const blend = blender(raster, paintColor);
    covers.forEach(
      (cover, at) => cover > 0 && blend(left + (at % width), top + Math.floor(at / width), saturate(cover)),
    );
  };
  if (halo) {
    const covers = new Float32Array(width * height);
    const keepMost: Cover = (x, y, cover) => void (covers[y * width + x] = Math.max(covers[y * width + x]!, cover));
    for (const edge of edges) coverSegment(edge, width, height, keepMost);
    paint(covers, halo.color);
  }
  paint(coverInside(edges, width, height), color);
}
