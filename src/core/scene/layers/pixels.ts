import { createRaster, type Raster } from '../../base/raster.ts';

/** A square of `source` at another size: the mean of the pixels covered when it shrinks, the nearest when it grows. */
export function resizeSquare(source: Raster, left: number, top: number, from: number, to: number): Raster {
  const result = createRaster(to, to);
  const first = (pixel: number): number => Math.floor(((to < from ? pixel : pixel + 0.5) * from) / to);
  const end = (pixel: number): number => (to < from ? first(pixel + 1) : first(pixel) + 1);
  for (let y = 0; y < to; y++) {
    for (let x = 0; x < to; x++) {
      let [red, green, blue, alpha, covered] = [0, 0, 0, 0, 0];
      for (let row = first(y); row < end(y); row++) {
        for (let column = first(x); column < end(x); column++, covered++) {
          const at = ((top + row) * source.width + left + column) * 4;
          const weight = source.data[at + 3]!;
          red += source.data[at]! * weight;
          green += source.data[at + 1]! * weight;
          blue += source.data[at + 2]! * weight;
          alpha += weight;
        }
      }
      if (alpha === 0) continue;
      const at = (y * to + x) * 4;
      result.data[at] = red / alpha;
      result.data[at + 1] = green / alpha;
      result.data[at + 2] = blue / alpha;
      result.data[at + 3] = alpha / covered;
    }
  }
  return result;
}

/** Paints one picture over another of its size, and gives that one back. */
export function paintOver(bottom: Raster, top: Raster, opacity = 1): Raster {
  const { data } = bottom;
  for (let at = 0; at < data.length; at += 4) {
    const upper = top.data[at + 3]! * opacity;
    if (upper === 0) continue;
    const lower = (data[at + 3]! * (255 - upper)) / 255;
    for (let byte = at; byte < at + 3; byte++)
      data[byte] = (top.data[byte]! * upper + data[byte]! * lower) / (upper + lower);
    data[at + 3] = upper + lower;
  }
  return bottom;
}
