import { growBounds } from '../../base/bounds.ts';
import { saturate, clamp, hypot } from '../../base/math.ts';
import { cellsOf, type PictureArea, type Raster } from '../../base/raster.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { HeightGrid } from '../../terrain/cave/height-grid.ts';
import { floorAt } from '../../terrain/heights/channels.ts';
import { LIGHT_X, LIGHT_Y, type HeightTints, type PixelRow } from './sampling/shader.ts';

/** Metres from 0 at which a floor has half of its tint. The scale is fixed, so an edit recolours nothing else. */
const HALF_TINT = 5;

/** Lines lie this far above each whole metre. At a height that level floors have, such as a half, one would break into specks. */
const CONTOUR_AT = 0.385;

function tint(
  pixels: Uint8ClampedArray,
  at: number,
  tints: HeightTints,
  height: number,
  light: number,
  share: number,
): void {
  const gains = height < 0 ? tints.low : tints.high;
  const strength = Math.abs(height) / (Math.abs(height) + HALF_TINT);
  for (let channel = 0; channel < 3; channel++) {
    pixels[at + channel]! *= 1 + share * ((1 + strength * gains[channel]!) * light - 1);
  }
}

/** Shades rows of a look: low floors dark and cool, high ones pale, slopes lit from the top left, and a line each metre. */
export function heightShader(cave: Cave, area: PictureArea, tints: HeightTints): ((row: PixelRow) => void) | undefined {
  const grid = new HeightGrid(cave, 'floor', growBounds(cellsOf(area), 0.5));
  if (grid.uniform === 0) return undefined;
  const { scale } = area;
  const { relief, contour } = tints;
  const halfLine = Math.max(0.55, scale / 45);

  return ({ y, xs, distances, pixels }) => {
    for (let column = 0; column < xs.length; column++) {
      const share = saturate(0.5 - distances[column]! * scale);
      if (share === 0) continue;
      const x = xs[column]!;
      const height = grid.at(x, y);
      const [slopeX, slopeY] = [grid.slopeX(x, y), grid.slopeY(x, y)];
      const slope = hypot(slopeX, slopeY);
      let light = 1;
      if (slope > 0.01) {
        const toLine = (Math.abs(height - CONTOUR_AT - Math.round(height - CONTOUR_AT)) / slope) * scale;
        const line = saturate(halfLine + 0.5 - toLine) * saturate(slope * 20 - 0.2);
        // Lines closer than a few pixels blend into their average.
        const sharpness = saturate(scale / slope / 2 - 1.25);
        const facing = -(LIGHT_X * slopeX + LIGHT_Y * slopeY) / hypot(1, slope);
        const steepness = 1 - 1 / hypot(1, slope);
        const ink = sharpness * line + (1 - sharpness) * 0.4;
        light = (1 + relief * (facing - steepness)) * (1 - contour * ink);
      }
      tint(pixels, column * 4, tints, height, light, share);
    }
  };
}

/** From far away, only the tint is left. */
export function tintDistantHeights(cave: Cave, area: PictureArea, tints: HeightTints, { data }: Raster): void {
  if (!cave.hasHeights) return;
  const { tiles, width, height } = cave.tilesIn(growBounds(cellsOf(area), 1));
  for (let row = 0, at = 0; row < area.height; row++) {
    const y = (area.top + row + 0.5) / area.scale;
    const rowStart = clamp(Math.floor(y), 0, height - 1) * width;
    for (let column = 0; column < area.width; column++, at += 4) {
      const x = (area.left + column + 0.5) / area.scale;
      const floor = tiles[rowStart + clamp(Math.floor(x), 0, width - 1)] ? 0 : floorAt(cave, x, y);
      if (floor !== 0) tint(data, at, tints, floor, 1, 1);
    }
  }
}
