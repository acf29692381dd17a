import { createRaster, type Raster } from '../raster.ts';
import { channelsOf } from './color.ts';

/** Convex polygons of one colour. Each is x0, y0, x1, y1… */
export interface Fill {
  color: string;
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

/** Path data, as SVG and a canvas's Path2D read it. */
export function pathOf({ polygons }: Fill): string {
  return polygons.map((points) => `M${points.map((value) => Math.round(value * 100) / 100).join(' ')}Z`).join('');
}

export function drawingToSvg({ width, height, pixelArt, fills }: Drawing): string {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size}${pixelArt ? ' shape-rendering="crispEdges"' : ''}>`,
    ...fills.map((fill) => `<path fill="${fill.color}" d="${pathOf(fill)}"/>`),
    '</svg>\n',
  ].join('\n');
}

/** Sets the pixels whose centres are inside. */
function fillPolygon(pixels: Uint32Array, width: number, points: number[], pixel: number): void {
  const ys = points.filter((_, index) => index % 2 === 1);
  const bottom = Math.min(Math.round(Math.max(...ys)), pixels.length / width);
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
    pixels.fill(pixel, row * width + left, row * width + right);
  }
}

/** `scale` is a whole number of pixels for each of the drawing's. */
export function drawingToRaster(drawing: Drawing, scale: number): Raster {
  const raster = createRaster(drawing.width * scale, drawing.height * scale);
  const pixels = new Uint32Array(raster.data.buffer);
  for (const { color, polygons } of drawing.fills) {
    const [pixel] = new Uint32Array(Uint8Array.of(...channelsOf(color), 255).buffer);
    for (const points of polygons)
      fillPolygon(
        pixels,
        raster.width,
        points.map((value) => value * scale),
        pixel!,
      );
  }
  return raster;
}
