import type { Bounds } from '../../base/bounds.ts';
import type { StoneColors } from '../tiling/palettes.ts';
import type { EdgeField } from './edge-field.ts';

/** Red, green and blue, from 0 to 255. */
export type Color = readonly number[];

/** One row of pixels to be shaded. Positions are in cells. */
export interface PixelRow {
  y: number;
  xs: Float64Array;
  /** Each pixel's distance to the outline, positive in rock. */
  distances: Float32Array;
  /** How much of each pixel a grid line covers. */
  gridLines: Float32Array;
  /** RGBA. A shader sets the colours and leaves the alpha. */
  pixels: Uint8ClampedArray;
}

export interface Shader {
  shade(row: PixelRow): void;
}

/** From so far away that there is no detail: open ground, its shadow by a wall, the rock there, and solid rock. */
export type FarColors = Record<'floor' | 'shadow' | 'rim' | 'rock', Color>;

/** A way of drawing the smooth cave. */
export interface LookDefinition {
  farColors(colors: StoneColors): FarColors;
  createShader(field: EdgeField, area: Bounds, scale: number, colors: StoneColors): Shader;
}

/** Cells from an outline beyond which no look changes. */
export const LOOK_REACH = 3.5;
