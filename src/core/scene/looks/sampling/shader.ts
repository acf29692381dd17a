import type { Bounds } from '../../../base/bounds.ts';
import type { StoneColors } from '../../tiling/palettes.ts';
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

/** A point of a picture, with its distance to the walls: positive in rock. */
export interface Place {
  x: number;
  y: number;
  rock: number;
  walls: EdgeField;
  scale: number;
}

export interface Shader {
  shade(row: PixelRow): void;
}

/** From so far away that there is no detail: open ground, its shadow by a wall, the rock there, and solid rock. */
export type FarColors = Record<'floor' | 'shadow' | 'rim' | 'rock', Color>;

/** The far colours where a material lies. Those of `floor` are the plain cave's. */
export type FarColorsOf = (material: number) => FarColors;

/** How a look shows the floor's height. */
export interface HeightTints {
  /** What the lowest and the highest floors gain in red, green and blue, as shares of their colour. */
  low: number[];
  high: number[];
  /** How strongly slopes are lit, and how dark contour lines are. */
  relief: number;
  contour: number;
}

/**
 * A way of drawing the smooth cave. Its file holds all that is particular to it, and exports the measures and rules
 * that its SVG form shares. The other files here paint for any look.
 */
export interface LookDefinition {
  heightTints: HeightTints;
  farColors(colors: StoneColors): FarColors;
  /** The share of the light that walls and the grid leave to whatever lies on the floor. */
  floorLight(place: Place, gridLine: number): number;
  createShader(field: EdgeField, area: Bounds, scale: number, colors: StoneColors): Shader;
}

/** The direction of the light, which comes from the top left. */
export const LIGHT_X = -0.6;
export const LIGHT_Y = -0.8;

/** The greys of the ink look, and the width of its walls' line in cells. */
export const INK = 24;
export const PAPER = 255;
export const WALL_WIDTH = 0.16;

/** Cells from an outline beyond which no look changes. */
export const LOOK_REACH = 3.5;
