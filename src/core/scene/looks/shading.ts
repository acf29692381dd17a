import { growBounds } from '../../base/bounds.ts';
import { saturate, clamp, hypot } from '../../base/math.ts';
import { cellsOf, type PictureArea, type Raster } from '../../base/raster.ts';
import type { Look } from '../../project/schema/project.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { HeightGrid } from '../../terrain/cave/height-grid.ts';
import { floorAt } from '../../terrain/heights/channels.ts';
import type { PixelRow } from './shader.ts';

/** What the lowest and the highest floors gain in red, green and blue, as shares of their colour. */
const TINTS: Record<Look, { low: number[]; high: number[]; relief: number; contour: number }> = {
  stone: { low: [-0.66, -0.6, -0.36], high: [0.22, 0.32, 0.58], relief: 0.3, contour: 0.42 },
  ink: { low: [-0.26, -0.26, -0.26], high: [0, 0, 0], relief: 0.12, contour: 0.62 },
};

/** Metres from 0 at which a floor has half of its tint. The scale is fixed, so an edit recolours nothing else. */
const HALF_TINT = 5;

/** Lines lie this far above each whole metre. At a height that level floors have, such as a half, one would break into specks. */
const CONTOUR_AT = 0.385;

function tint(pixels: Uint8ClampedArray, at: number, look: Look, height: number, light: number, share: number): void {
  const gains = height < 0 ? TINTS[look].low : TINTS[look].high;
  const strength = Math.abs(height) / (Math.abs(height) + HALF_TINT);
  for (let channel = 0; channel < 3; channel++) {
    pixels[at + channel]! *= 1 + share * ((1 + strength * gains[channel]!) * light - 1);
  }
}

/** Shades rows of a look: low floors dark and cool, high ones pale, slopes lit from the top left, and a line each metre. */
export function heightShader(cave: Cave, area: PictureArea, look: Look): ((row: PixelRow) => void) | undefined {
  const grid = new HeightGrid(cave, 'floor', growBounds(cellsOf(area), 0.5));
  if (grid.uniform === 0) return undefined;
  const { scale } = area;
  const { relief, contour } = TINTS[look];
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
        const facing = (0.6 * slopeX + 0.8 * slopeY) / hypot(1, slope);
        const steepness = 1 - 1 / hypot(1, slope);
        const ink = sharpness * line + (1 - sharpness) * 0.4;
        light = (1 + relief * (facing - steepness)) * (1 - contour * ink);
      }
      tint(pixels, column * 4, look, height, light, share);
    }
  };
}

/** From far away, only the tint is left. */
export function tintDistantHeights(cave: Cave, area: PictureArea, look: Look, { data }: Raster): void {
  if (!cave.hasHeights) return;
  const { tiles, width, height } = cave.tilesIn(growBounds(cellsOf(area), 1));
  for (let row = 0, at = 0; row < area.height; row++) {
    const y = (area.top + row + 0.5) / area.scale;
    const rowStart = clamp(Math.floor(y), 0, height - 1) * width;
    for (let column = 0; column < area.width; column++, at += 4) {
      const x = (area.left + column + 0.5) / area.scale;
      const floor = tiles[rowStart + clamp(Math.floor(x), 0, width - 1)] ? 0 : floorAt(cave, x, y);
      if (floor !== 0) tint(data, at, look, floor, 1, 1);
    }
  }
}
