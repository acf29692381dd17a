import { channelsOf } from '../../base/color.ts';
import { lerp } from '../../base/math.ts';
import type { StripImage } from '../../base/png.ts';
import { createRaster, type Raster } from '../../base/raster.ts';
import { pathElement } from '../../base/svg.ts';

/** Convex polygons of one colour. Each is x0, y0, x1, y1… */
export interface Fill {
  color: string;
  /** Under 1, it tints what is there. */
  opacity?: number;
  polygons: number[][];
}

/** A picture that the studio, the PNG and the SVG all draw from, so that they cannot disagree. */
export interface Drawing {
  width: number;
  height: number;
  /** Pixel art keeps hard edges. */
  pixelArt: boolean;
  /** Later fills cover earlier ones. */
  fills: Fill[];
}

export function rectangle(x: number, y: number, width: number, height: number): number[] {
  return [x, y, x + width, y, x + width, y + height, x, y + height];
}

/** Scaled about the origin, and then moved. */
export function scaledFills(fills: Fill[], scale: number, right: number, down: number): Fill[] {
  return fills.map(({ polygons, ...paint }) => ({
    ...paint,
    polygons: polygons.map((points) => points.map((value, at) => value * scale + (at % 2 === 0 ? right : down))),
  }));
}

/** Visits, row by row, the run of pixels whose centres are inside. */
function forEachRun({ width, height }: Raster, points: number[], visit: (start: number, end: number) => void): void {
  const ys = points.filter((_, index) => index % 2 === 1);
  const bottom = Math.min(Math.round(Math.max(...ys)), height);
  for (let row = Math.max(0, Math.round(Math.min(...ys))); row < bottom; row++) {
    const y = row + 0.5;
    let [left, right] = [width, 0];
    for (let to = 0, from = points.length - 2; to < points.length; from = to, to += 2) {
      const [y0, y1] = [points[from + 1]!, points[to + 1]!];
      if (y0 < y === y1 < y) continue;
      const x = Math.round(points[from]! + ((points[to]! - points[from]!) * (y - y0)) / (y1 - y0));
      left = Math.max(0, Math.min(left, x));
      right = Math.min(width, Math.max(right, x));
    }
    visit(row * width + left, row * width + right);
  }
}

/** Paints over a strip of a picture that starts at the row `top` and the column `left`. `scale` is pixels a unit. */
export function paintOnRaster(raster: Raster, fills: readonly Fill[], scale: number, top: number, left = 0): Raster {
  const { data } = raster;
  const pixels = new Uint32Array(data.buffer);
  for (const { color, opacity = 1, polygons } of fills) {
    const channels = channelsOf(color);
    const [pixel] = new Uint32Array(Uint8Array.of(...channels, 255).buffer);
    const cover = (start: number, end: number): void => void pixels.fill(pixel!, start, end);
    const tint = (start: number, end: number): void => {
      for (let at = start * 4; at < end * 4; at++)
        if (at % 4 < 3) data[at] = lerp(data[at]!, channels[at % 4]!, opacity);
    };
    for (const points of polygons) {
      const scaled = points.map((value, index) => value * scale - (index % 2 === 0 ? left : top));
      forEachRun(raster, scaled, opacity === 1 ? cover : tint);
    }
  }
  return raster;
}

/** The rows from `top`, where `scale` is a whole number of pixels for each of the drawing's. */
export function drawingToRaster(drawing: Drawing, scale = 1, top = 0, rows = drawing.height * scale): Raster {
  return paintOnRaster(createRaster(drawing.width * scale, rows), drawing.fills, scale, top);
}

export function fillElements(fills: readonly Fill[]): string[] {
  return fills.flatMap(({ color, opacity, polygons }) =>
    polygons.length > 0 ? pathElement(polygons, 'closed', { fill: color, opacity }) : [],
  );
}

/** Averages blocks of `by` pixels a side. Clear pixels add nothing to the colour, so edges get no dark fringe. */
function shrink({ data, width, height }: Raster, by: number): Raster {
  const small = createRaster(width / by, height / by);
  const sums = new Uint16Array(small.data.length);
  for (let y = 0, from = 0; y < height; y++) {
    for (let x = 0; x < width; x++, from += 4) {
      const to = (Math.floor(y / by) * small.width + Math.floor(x / by)) * 4;
      for (let channel = 0; channel < 4; channel++) sums[to + channel]! += data[from + channel]!;
    }
  }
  for (let at = 0; at < sums.length; at++) {
    small.data[at] = at % 4 === 3 ? sums[at]! / (by * by) : (sums[at]! * 255) / sums[at | 3]!;
  }
  return small;
}

const SAMPLES_A_SIDE = 3;

export function drawingToPicture(drawing: Drawing, scale: number): StripImage {
  const fine = SAMPLES_A_SIDE;
  return {
    width: drawing.width * scale,
    height: drawing.height * scale,
    strip: (top, rows) =>
      drawing.pixelArt
        ? drawingToRaster(drawing, scale, top, rows)
        : shrink(drawingToRaster(drawing, scale * fine, top * fine, rows * fine), fine),
  };
}
