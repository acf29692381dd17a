import { channelsOf } from '../../base/color.ts';
import { saturate } from '../../base/math.ts';
import { createRaster, type Raster } from '../../base/raster.ts';
import { Segment } from '../../terrain/shapes/segment.ts';
import { paintPixel } from '../layers/pixels.ts';
import type { Mark } from '../layers/sprites.ts';
import { coverInside } from './fill-rings.ts';
import { coverSegment } from './strokes.ts';

function coverOf({ lines, width: lineWidth }: Mark, [across, down]: Scales, { width, height }: Raster): Float32Array {
  const radius = ((lineWidth ?? 0) * (across + down)) / 4;
  const edges = lines.flatMap((line) => {
    const corner = (at: number): [number, number, number] => [
      line[at % line.length]! * across + width / 2,
      line[(at + 1) % line.length]! * down + height / 2,
      radius,
    ];
    const length = line.length / 2 - Number(lineWidth !== undefined);
    return Array.from({ length }, (_, edge) => new Segment(corner(edge * 2), corner(edge * 2 + 2)));
  });
  if (lineWidth === undefined) return coverInside(edges, width, height);
  const covers = new Float32Array(width * height);
  for (const edge of edges) {
    coverSegment(edge, width, height, (x, y, cover) => {
      covers[y * width + x] = Math.max(covers[y * width + x]!, Math.min(cover, 2 * radius));
    });
  }
  return covers;
}

/** Pixels a cell. */
type Scales = [across: number, down: number];

/** A box of cells around the marks' middle, at about `scale` pixels a cell. A crisp picture has no soft edges. */
export function paintMarks(
  marks: readonly Mark[],
  size: readonly [width: number, height: number],
  scale: number,
  isCrisp: boolean,
): Raster {
  const pixels = (cells: number): number => Math.max(1, Math.round(cells * scale));
  const raster = createRaster(pixels(size[0]), pixels(size[1]));
  const target = new Uint32Array(raster.data.buffer);
  for (const mark of marks) {
    const [red, green, blue] = channelsOf(mark.color);
    const pixel = red! | (green! << 8) | (blue! << 16) | (255 << 24);
    const covers = coverOf(mark, [raster.width / size[0], raster.height / size[1]], raster);
    for (let at = 0; at < covers.length; at++) {
      const cover = isCrisp ? Number(covers[at]! >= 0.5) : saturate(covers[at]!);
      if (cover > 0) paintPixel(target, at, pixel, cover * mark.opacity);
    }
  }
  return raster;
}
