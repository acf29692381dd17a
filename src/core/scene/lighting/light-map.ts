import { growBounds } from '../../base/bounds.ts';
import { channelsOf } from '../../base/color.ts';
import { lerp } from '../../base/math.ts';
import { cellsOf, type PictureArea, type Raster } from '../../base/raster.ts';
import type { Style } from '../../project/schema/project.ts';
import type { Light } from '../layers/scenery.ts';
import { sceneLighting, type LightSource } from './lights.ts';
import { Obstacles } from './obstacles.ts';
import { poolOf, type Pool } from './pool.ts';

/** The most that lights add together. Over 1, so that the ground close to a flame is brighter than by day. */
export const CEILING = 1.6;
/** How bright whatever shows through clear pixels is taken to be, to give it the colour of the light. */
const HAZE = 150;

/** Nodes a cell, at some pixels a cell. */
function densityFor(scale: number): number {
  return scale >= 28 ? 8 : scale >= 7 ? 4 : scale >= 3 ? 2 : 1;
}

/**
 * What multiplies red, green and blue over one picture, on a grid of nodes. They sit at the same places whatever the
 * area, so pictures of neighbouring areas meet without a seam.
 */
export class LightMap {
  readonly lights: readonly Light[];
  readonly #area: PictureArea;
  readonly #density: number;
  readonly #left: number;
  readonly #top: number;
  readonly #columns: number;
  readonly #rows: number;
  readonly #gains: Float32Array;

  constructor(source: LightSource, style: Style, area: PictureArea) {
    const density = densityFor(area.scale);
    const cells = cellsOf(area);
    this.#area = area;
    this.#density = density;
    this.#left = Math.floor(cells.minX * density - 0.5);
    this.#top = Math.floor(cells.minY * density - 0.5);
    this.#columns = Math.ceil(cells.maxX * density) + 2 - this.#left;
    this.#rows = Math.ceil(cells.maxY * density) + 2 - this.#top;
    const gains = (this.#gains = new Float32Array(this.#columns * this.#rows * 3));

    const lighting = sceneLighting(source, style);
    // From so far away, tiles are as good as outlines, and much less work.
    const obstacles = new Obstacles(source, density === 1 ? 'tiles' : style);
    this.lights = lighting.lightsIn(growBounds(cells, 2));
    for (const light of this.lights) {
      const pool = poolOf(light, obstacles, density);
      if (pool) this.#add(pool, light);
    }

    const ambient = channelsOf(lighting.ambient).map((part) => part / 255);
    const darkness = 1 - source.level.ambient!;
    for (let at = 0; at < gains.length; at += 3) {
      // All three are held back alike, so that a bright light keeps its colour.
      const most = Math.max(gains[at]!, gains[at + 1]!, gains[at + 2]!) / CEILING;
      const share = darkness / Math.sqrt(1 + most * most);
      for (let channel = 0; channel < 3; channel++)
        gains[at + channel] = ambient[channel]! + gains[at + channel]! * share;
    }
  }

  /** Calls `visit` for each row of pixels, with three gains for each pixel. */
  eachRow(visit: (row: number, gains: Float32Array) => void): void {
    const { scale, left, top, width, height } = this.#area;
    const [all, stride] = [this.#gains, this.#columns * 3];
    const nodeAt = (pixel: number): number => ((pixel + 0.5) / scale) * this.#density - 0.5;
    const nodes = Int32Array.from({ length: width }, (_, x) => 3 * (Math.floor(nodeAt(left + x)) - this.#left));
    const across = Float32Array.from({ length: width }, (_, x) => nodeAt(left + x) - Math.floor(nodeAt(left + x)));
    const [line, gains] = [new Float32Array(stride), new Float32Array(width * 3)];
    for (let row = 0; row < height; row++) {
      const above = Math.floor(nodeAt(top + row));
      const down = nodeAt(top + row) - above;
      for (let at = 0, from = (above - this.#top) * stride; at < stride; at++, from++)
        line[at] = lerp(all[from]!, all[from + stride]!, down);
      for (let x = 0; x < width; x++) {
        const node = nodes[x]!;
        const share = across[x]!;
        gains[3 * x] = lerp(line[node]!, line[node + 3]!, share);
        gains[3 * x + 1] = lerp(line[node + 1]!, line[node + 4]!, share);
        gains[3 * x + 2] = lerp(line[node + 2]!, line[node + 5]!, share);
      }
      visit(row, gains);
    }
  }

  /** Lights a picture of the area. With `veils`, its clear pixels become a veil that darkens whatever lies behind them. */
  shine({ data, width }: Raster, veils: boolean): void {
    this.eachRow((row, gains) => {
      for (let from = 0, at = row * width * 4; from < gains.length; from += 3, at += 4) {
        const red = gains[from]!;
        const green = gains[from + 1]!;
        const blue = gains[from + 2]!;
        if (!veils || data[at + 3] === 255) {
          data[at]! *= red;
          data[at + 1]! *= green;
          data[at + 2]! *= blue;
          continue;
        }
        const cover = data[at + 3]! / 255;
        const least = Math.min(red, green, blue);
        const through = Math.max(0, Math.min(least, 1, (255 - Math.max(red, green, blue) * HAZE) / (255 - HAZE)));
        const alpha = 1 - (1 - cover) * through;
        for (let channel = 0; alpha > 0 && channel < 3; channel++) {
          const gain = gains[from + channel]!;
          data[at + channel] = (data[at + channel]! * gain * cover + (1 - cover) * (gain - through) * HAZE) / alpha;
        }
        data[at + 3] = alpha * 255;
      }
    });
  }

  #add({ density, left, top, side, shares }: Pool, { color, strength }: Light): void {
    const [red, green, blue] = channelsOf(color).map((part) => (part / 255) * strength) as [number, number, number];
    const [gains, step] = [this.#gains, density / this.#density];
    const span = (start: number, first: number, count: number): [number, number] => [
      Math.max(0, Math.ceil((start + 0.5) / step - 0.5) - first),
      Math.min(count, Math.floor((start + side - 1) / step - 0.5) - first),
    ];
    const [firstColumn, endColumn] = span(left, this.#left, this.#columns);
    const [firstRow, endRow] = span(top, this.#top, this.#rows);
    for (let row = firstRow; row < endRow; row++) {
      const v = (this.#top + row + 0.5) * step - 0.5 - top;
      for (let column = firstColumn; column < endColumn; column++) {
        const u = (this.#left + column + 0.5) * step - 0.5 - left;
        const node = (v | 0) * side + (u | 0);
        let share = shares[node]!;
        if (step < 1) {
          const lower = lerp(shares[node + side]!, shares[node + side + 1]!, u - (u | 0));
          share = lerp(lerp(share, shares[node + 1]!, u - (u | 0)), lower, v - (v | 0));
        }
        const at = 3 * (row * this.#columns + column);
        gains[at]! += red * share;
        gains[at + 1]! += green * share;
        gains[at + 2]! += blue * share;
      }
    }
  }
}
