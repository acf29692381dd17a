import { clamp } from '../../../base/math.ts';
import type { Raster } from '../../../base/raster.ts';
import type { Color } from '../sampling/shader.ts';
import { toNearest, type Art, type Spot } from '../sampling/spot.ts';

/** The most texels averaged along each side of a pixel. */
const MOST_TAPS = 4;

export const MISSING_COLOR = [255, 0, 255];

const sum = [0, 0, 0];

/** Puts in `sum` the mean colour of a grid of texels, which wraps around the picture. Gives their mean opacity. */
function average({ data, width, height }: Raster, left: number, top: number, step: number, taps: number): number {
  let weight = 0;
  sum.fill(0);
  for (let down = 0.5; down < taps; down++) {
    const row = Math.floor(top + down * step) % height;
    for (let across = 0.5; across < taps; across++) {
      const at = (row * width + (Math.floor(left + across * step) % width)) * 4;
      weight += data[at + 3]!;
      for (let channel = 0; channel < 3; channel++) sum[channel]! += data[at + channel]! * data[at + 3]!;
    }
  }
  for (let channel = 0; channel < 3; channel++) sum[channel]! /= weight || 1;
  return weight / (255 * taps * taps);
}

export function meanColor(picture: Raster): Color {
  const taps = 31;
  average(picture, 0, 0, Math.max(picture.width, picture.height) / taps, taps);
  return [...sum];
}

/** A picture repeated from the level's corner, at `tileSize` of its pixels to a cell. */
export function pictured(picture: Raster, tileSize: number): Art {
  const paint = (spot: Spot): void => {
    const texels = tileSize / spot.scale;
    const taps = clamp(Math.ceil(texels), 1, MOST_TAPS);
    const opacity = average(
      picture,
      spot.x * tileSize - texels / 2,
      spot.y * tileSize - texels / 2,
      texels / taps,
      taps,
    );
    for (let channel = 0; channel < 3; channel++) sum[channel]! *= spot.light;
    spot.mix(sum, opacity);
    spot.ink(0.6 * opacity * spot.line(spot.edge + 0.025, 0.05));
    if (spot.rock > 0) spot.ink(spot.within(spot.rock - 0.08));
  };
  return { stone: paint, ink: paint, wash: 1 };
}

function paintWarning(spot: Spot): void {
  spot.mix(MISSING_COLOR, 1);
  spot.ink(spot.line(toNearest(spot.x + spot.y, 1), 0.5));
}

/** Stripes of magenta and black, for a material or a picture that the project lacks. */
export const missing: Art = { stone: paintWarning, ink: paintWarning, wash: 1 };
