import { joinBytes } from '../../base/bytes.ts';
import { hash } from '../../base/hash.ts';
import { ease, hypot, lerp } from '../../base/math.ts';
import { rasterPicture } from '../../base/png.ts';
import { createRaster } from '../../base/raster.ts';
import type { Material } from '../../project/schema/material.ts';
import { isMolten } from '../../scene/meshing/materials.ts';
import { embeddedPng } from '../exporter/file.ts';

/** Metres after which a texture repeats. */
export const TEXTURE_SPAN = 4;
const SIDE = 128;

/** At shares of the span, across and down: what multiplies the material's colour, and the relief in metres. */
type Pattern = (u: number, v: number) => [tone: number, relief: number];

/** From -0.5 to 0.5, on a lattice that wraps around the span. */
function noise(u: number, v: number, columns: number, rows = columns): number {
  const [x, y] = [Math.floor(u * columns), Math.floor(v * rows)];
  const corner = (right: number, down: number): number =>
    hash((x + right) % columns, (y + down) % rows, columns + rows);
  const along = (down: number): number => lerp(corner(0, down), corner(1, down), ease(u * columns - x));
  return lerp(along(0), along(1), ease(v * rows - y)) - 0.5;
}

const grain: Pattern = (u, v) => {
  const [lumps, grit] = [noise(u, v, 7), noise(u, v, 28)];
  return [0.85 + 0.12 * lumps + 0.15 * grit + 0.15 * noise(u, v, 64), 0.035 * lumps + 0.012 * grit];
};

function blocks(columns: number, rows: number): Pattern {
  return (u, v) => {
    const row = Math.floor(v * rows);
    const along = u * columns + (row % 2) / 2;
    const inset = Math.min(Math.abs(along - Math.round(along)) / columns, Math.abs(v - Math.round(v * rows) / rows));
    const joint = 1 - ease((inset * TEXTURE_SPAN) / 0.05);
    const [tone, relief] = grain(u, v);
    const block = 0.75 + 0.35 * hash(Math.floor(along) % columns, row, 7);
    return [tone * block * (1 - 0.6 * joint), 0.3 * relief - 0.012 * joint];
  };
}

const PATTERNS = {
  grain,
  beds(u, v) {
    const [tone, relief] = grain(u, v);
    const beds = noise(u, (v + 1 + 0.08 * noise(u, v, 3)) % 1, 2, 14);
    return [tone - 0.13 + 0.4 * beds, 3 * relief + 0.12 * Math.abs(beds)];
  },
  ripples(u, v) {
    const ripple = noise(u, v, 4, 10);
    return [1 - 0.2 * ease(Math.abs(ripple - 0.2) / 0.06), 0.05 * ripple];
  },
  crust(u, v) {
    const crust = ease(Math.abs(noise(u, v, 5) + 0.3 * noise(u, v, 11)) / 0.22);
    return [1 - 0.7 * crust, 0.03 * crust];
  },
  masonry: blocks(4, 8),
  flagstones: blocks(3, 4),
  planks: blocks(1, 10),
  platform: blocks(2, 12),
} satisfies Record<string, Pattern>;

export type Texture = keyof typeof PATTERNS;
const LAID: Texture[] = ['masonry', 'flagstones', 'planks', 'platform'];

export function textureOf(material: Material): Texture {
  if (isMolten(material)) return 'crust';
  return material.behaviour === 'liquid' ? 'ripples' : (LAID.find((name) => name === material.name) ?? 'grain');
}

/** Two PNGs that tile: greys that multiply a colour, and normals with green upward. */
export function texturePictures(texture: Texture): { color: Uint8Array; normal: Uint8Array } {
  const samples = Array.from({ length: SIDE * SIDE }, (_, at) =>
    PATTERNS[texture](((at % SIDE) + 0.5) / SIDE, (Math.floor(at / SIDE) + 0.5) / SIDE),
  );
  const reliefAt = (x: number, y: number): number => samples[((y + SIDE) % SIDE) * SIDE + ((x + SIDE) % SIDE)]![1];
  const [color, normal] = [createRaster(SIDE, SIDE), createRaster(SIDE, SIDE)];
  const run = (2 * TEXTURE_SPAN) / SIDE;
  samples.forEach(([tone], at) => {
    const [x, y] = [at % SIDE, Math.floor(at / SIDE)];
    const grey = 255 * Math.sqrt(tone);
    color.data.set([grey, grey, grey, 255], at * 4);
    const [right, up] = [reliefAt(x - 1, y) - reliefAt(x + 1, y), reliefAt(x, y + 1) - reliefAt(x, y - 1)];
    const length = hypot(hypot(right, up), run);
    normal.data.set([...[right, up, run].map((part) => 127.5 * (1 + part / length)), 255], at * 4);
  });
  const encode = (raster: typeof color): Uint8Array => joinBytes(embeddedPng(texture, rasterPicture(raster)).chunks());
  return { color: encode(color), normal: encode(normal) };
}
