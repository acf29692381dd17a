import type { Bounds } from '../../base/bounds.ts';
import { channelsOf } from '../../base/color.ts';
import { clamp, direction } from '../../base/math.ts';
import { cellsOf, type PictureArea, type Raster } from '../../base/raster.ts';
import { turnedBounds, type TurnedBox } from '../../project/props.ts';
import type { PropLight } from '../../project/schema/dressing.ts';
import { paintPixel, resizePart } from './pixels.ts';

/** All that a renderer of built-in art must draw: flat colour, in rings or along lines. */
export interface Mark {
  /** Each is x0, y0, x1, y1…, in cells from the sprite's middle. */
  lines: number[][];
  color: string;
  opacity: number;
  /** With a width, the lines are stroked, with round ends and joins. Without, they are closed and filled, nonzero. */
  width?: number;
}

/** One sprite, in one look and view. */
export interface SpriteArt {
  /** No other art in a project has it. It may hold any character. */
  id: string;
  name: string;
  /** The cells that it covers unscaled. */
  width: number;
  height: number;
  /** Pixel art, to be enlarged without blending. */
  isCrisp: boolean;
  /** If it is vector art. */
  marks?: readonly Mark[];
  /** Vector art is painted at about `scale` pixels a cell. The rest has one size, whatever is asked. Do not write to it. */
  picture(scale: number): Raster;
}

/** Its art is stretched over its box, flipped, and then turned. */
export interface PlacedSprite extends TurnedBox {
  id: string;
  art: SpriteArt;
  flipX: boolean;
  flipY: boolean;
  /** Multiplies its colours. */
  tint?: string;
  opacity: number;
  /** Whether its box stops the player. */
  blocks: boolean;
  light?: PropLight;
}

/** The most pixels a side at which vector art is painted. */
const LARGEST_PAINTING = 1024;
const SIZES_KEPT = 8;

const sized = new WeakMap<SpriteArt, Map<number, Raster>>();

/** Art at a little more than `scale` pixels a cell, or at its own size if that is less. */
function pictureFor(art: SpriteArt, scale: number): Raster {
  // Half octaves, counted so that every engine gets the same.
  let step = 0;
  while (2 ** step < scale * scale) step++;
  const sizes = sized.getOrInsertComputed(art, () => new Map());
  if (sizes.size >= SIZES_KEPT && !sizes.has(step)) sizes.delete(sizes.keys().next().value!);
  return sizes.getOrInsertComputed(step, () => {
    const wanted = Math.sqrt(2 ** step);
    if (art.marks) return art.picture(Math.min(wanted, LARGEST_PAINTING / Math.max(art.width, art.height)));
    const whole = art.picture(wanted);
    const width = Math.min(whole.width, Math.ceil(art.width * wanted));
    const height = Math.min(whole.height, Math.ceil(art.height * wanted));
    const isWhole = width === whole.width && height === whole.height;
    return isWhole ? whole : resizePart(whole, [0, 0, whole.width, whole.height], width, height);
  });
}

/** The pixel at a point between four, packed as it lies in memory. */
export function blended(source: Uint32Array, width: number, height: number, u: number, v: number): number {
  const column = Math.floor(u - 0.5);
  const row = Math.floor(v - 0.5);
  const across = u - 0.5 - column;
  const down = v - 0.5 - row;
  let red = 0;
  let green = 0;
  let blue = 0;
  let alpha = 0;
  for (let corner = 0; corner < 4; corner++) {
    const pixel =
      source[clamp(row + (corner >> 1), 0, height - 1) * width + clamp(column + (corner & 1), 0, width - 1)]!;
    const weight = (pixel >>> 24) * (corner & 1 ? across : 1 - across) * (corner >> 1 ? down : 1 - down);
    red += (pixel & 255) * weight;
    green += ((pixel >> 8) & 255) * weight;
    blue += ((pixel >> 16) & 255) * weight;
    alpha += weight;
  }
  if (alpha === 0) return 0;
  return (red / alpha + 0.5) | ((green / alpha + 0.5) << 8) | ((blue / alpha + 0.5) << 16) | ((alpha + 0.5) << 24);
}

function tinted(pixel: number, tint: number[]): number {
  let result = pixel & 0xff000000;
  for (let channel = 0; channel < 3; channel++)
    result |= ((((pixel >> (channel * 8)) & 255) * tint[channel]!) / 255 + 0.5) << (channel * 8);
  return result;
}

/** Paints a sprite on a picture of `area`. Pictures of neighbouring areas fit together. */
export function drawSprite(raster: Raster, area: PictureArea, sprite: PlacedSprite): void {
  const { art, opacity } = sprite;
  const { scale, left, top } = area;
  const { data, width, height } = pictureFor(
    art,
    scale * Math.max(sprite.width / art.width, sprite.height / art.height),
  );
  const source = new Uint32Array(data.buffer, data.byteOffset, width * height);
  const target = new Uint32Array(raster.data.buffer);
  const tint = sprite.tint === undefined ? undefined : channelsOf(sprite.tint);
  const [c, s] = direction(sprite.rotation);
  // Texels for each pixel along the sprite's own axes.
  const perU = ((sprite.flipX ? -1 : 1) * width) / (sprite.width * scale);
  const perV = ((sprite.flipY ? -1 : 1) * height) / (sprite.height * scale);
  const { minX, minY, maxX, maxY } = turnedBounds(sprite);
  const [first, end] = [Math.max(0, Math.floor(minX * scale) - left), Math.min(area.width, maxX * scale - left)];
  for (let y = Math.max(0, Math.floor(minY * scale) - top); y < Math.min(area.height, maxY * scale - top); y++) {
    const down = top + y + 0.5 - sprite.y * scale;
    for (let x = first; x < end; x++) {
      const across = left + x + 0.5 - sprite.x * scale;
      const u = (across * c + down * s) * perU + width / 2;
      const v = (down * c - across * s) * perV + height / 2;
      if (!(u >= 0 && v >= 0 && u < width && v < height)) continue;
      const pixel = art.isCrisp ? source[(v | 0) * width + (u | 0)]! : blended(source, width, height, u, v);
      if (pixel >>> 24) paintPixel(target, y * area.width + x, (tint ? tinted(pixel, tint) : pixel) >>> 0, opacity);
    }
  }
}

/** Paints a layer's sprites over a picture of `area`, and gives it back. */
export function drawSprites(
  raster: Raster,
  area: PictureArea,
  layer: { spritesIn(area: Bounds): PlacedSprite[] },
): Raster {
  for (const sprite of layer.spritesIn(cellsOf(area))) drawSprite(raster, area, sprite);
  return raster;
}
