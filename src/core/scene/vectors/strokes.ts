import { channelsOf } from '../../base/color.ts';
import { clamp, lerp } from '../../base/math.ts';
import type { PictureArea, Raster } from '../../base/raster.ts';
import { Segment } from '../../terrain/shapes/segment.ts';
import type { Vertex } from '../../terrain/shapes/smoothing.ts';

/** Lines with round ends, in cells. Each is x0, y0, x1, y1…; one that goes nowhere is a disc. */
export interface Strokes {
  color: string;
  width: number;
  lines: number[][];
}

/** Hears how much of a pixel a shape covers, from 0 to 1. */
export type Cover = (x: number, y: number, cover: number) => void;

/** Paints the pixels that it hears of. */
export function blender({ data, width }: Raster, color: string): Cover {
  const channels = [...channelsOf(color), 255];
  return (x, y, cover) => {
    const at = (y * width + x) * 4;
    for (let channel = 0; channel < 4; channel++)
      data[at + channel] = lerp(data[at + channel]!, channels[channel]!, cover);
  };
}

/** Visits the pixels around a segment, within a box of `width` by `height`. */
export function coverSegment(segment: Segment, width: number, height: number, visit: Cover): void {
  const reach = segment.radius + 0.5;
  const span = (from: number, to: number, size: number): [number, number] => [
    Math.max(0, Math.floor(Math.min(from, to) - reach)),
    Math.min(size, Math.ceil(Math.max(from, to) + reach)),
  ];
  const [left, right] = span(segment.x, segment.endX, width);
  const [top, bottom] = span(segment.y, segment.endY, height);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++)
      visit(x, y, clamp(reach - Math.sqrt(segment.distanceSquared(x + 0.5, y + 0.5)), 0, 1));
  }
}

export function drawStrokes(raster: Raster, { scale, left, top }: PictureArea, { color, width, lines }: Strokes): void {
  const blend = blender(raster, color);
  for (const line of lines) {
    const vertex = (at: number): Vertex => [line[at]! * scale - left, line[at + 1]! * scale - top, (width * scale) / 2];
    for (let at = 0; at < line.length - 2; at += 2)
      coverSegment(new Segment(vertex(at), vertex(at + 2)), raster.width, raster.height, blend);
  }
}
