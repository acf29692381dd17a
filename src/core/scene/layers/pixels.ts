import { channelsOf } from '../../base/color.ts';
import { createRaster, type Raster } from '../../base/raster.ts';

/** The first of the pixels that one covers, when `from` pixels become `to`, and the end of them. */
function span(pixel: number, from: number, to: number): [number, number] {
  if (to < from) return [Math.floor((pixel * from) / to), Math.floor(((pixel + 1) * from) / to)];
  const nearest = Math.floor(((pixel + 0.5) * from) / to);
  return [nearest, nearest + 1];
}

/** Part of `source` at another size: the mean of the pixels covered when it shrinks, the nearest when it grows. */
export function resizePart(
  source: Raster,
  [left, top, across, down]: [left: number, top: number, width: number, height: number],
  width: number,
  height: number,
): Raster {
  const result = createRaster(width, height);
  const columns = Array.from({ length: width }, (_, x) => span(x, across, width));
  for (let y = 0; y < height; y++) {
    const rows = span(y, down, height);
    for (let x = 0; x < width; x++) {
      let [red, green, blue, alpha, covered] = [0, 0, 0, 0, 0];
      for (let row = rows[0]; row < rows[1]; row++) {
        for (let column = columns[x]![0]; column < columns[x]![1]; column++, covered++) {
          const at = ((top + row) * source.width + left + column) * 4;
          const weight = source.data[at + 3]!;
          red += source.data[at]! * weight;
          green += source.data[at + 1]! * weight;
          blue += source.data[at + 2]! * weight;
          alpha += weight;
        }
      }
      if (alpha === 0) continue;
      const at = (y * width + x) * 4;
      result.data[at] = red / alpha;
      result.data[at + 1] = green / alpha;
      result.data[at + 2] = blue / alpha;
      result.data[at + 3] = alpha / covered;
    }
  }
  return result;
}

export function resizeSquare(source: Raster, left: number, top: number, from: number, to: number): Raster {
  return resizePart(source, [left, top, from, from], to, to);
}

/** Paints a pixel, packed as it lies in memory, over one of `target`. */
export function paintPixel(target: Uint32Array, at: number, pixel: number, opacity: number): void {
  const upper = (pixel >>> 24) * opacity;
  if (upper === 0) return;
  if (upper === 255) return void (target[at] = pixel);
  const under = target[at]!;
  const lower = ((under >>> 24) * (255 - upper)) / 255;
  let mixed = Math.round(upper + lower) << 24;
  for (let shift = 0; shift < 24; shift += 8)
    mixed |=
      Math.round((((pixel >> shift) & 255) * upper + ((under >> shift) & 255) * lower) / (upper + lower)) << shift;
  target[at] = mixed;
}

/** Paints one picture over another of its size, and gives that one back. */
export function paintOver(bottom: Raster, top: Raster, opacity = 1): Raster {
  const [target, source] = [new Uint32Array(bottom.data.buffer), new Uint32Array(top.data.buffer)];
  for (let at = 0; at < target.length; at++) paintPixel(target, at, source[at]!, opacity);
  return bottom;
}

/** Clears the pixels of one colour, and gives the picture back. */
export function withoutColor(picture: Raster, color: string): Raster {
  const [red, green, blue] = channelsOf(color);
  const { data } = picture;
  for (let at = 0; at < data.length; at += 4)
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) data.fill(0, at, at + 4);
  return picture;
}
