import type { Bounds } from './bounds.ts';

/** RGBA bytes, row by row, as in a canvas's ImageData. */
export interface Raster {
  data: Uint8ClampedArray<ArrayBuffer>;
  width: number;
  height: number;
}

export function createRaster(width: number, height: number): Raster {
  return { data: new Uint8ClampedArray(width * height * 4), width, height };
}

/** A rectangle of a level's picture: `scale` is pixels a cell, the rest is whole pixels from the level's top left. */
export interface PictureArea {
  scale: number;
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The cells that a picture shows. */
export function cellsOf({ scale, left, top, width, height }: PictureArea): Bounds {
  return { minX: left / scale, minY: top / scale, maxX: (left + width) / scale, maxY: (top + height) / scale };
}
