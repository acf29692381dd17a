import { hypot, lerp } from '../../base/math.ts';
import { Voronoi } from '../../base/voronoi.ts';
import { chance, smoothstep } from './noise.ts';

// Every texture is one tile, sampled at pixel centres. Variants differ inside and agree at the border, so any two meet without a seam.

/** Smooth noise from -1 to 1 that wraps, with `cells` bumps a side. */
export function wrappingNoise(size: number, cells: number, seed: number): Float32Array {
  const knots = Array.from({ length: cells * cells }, (_, knot) => chance(knot, seed) * 2 - 1);
  const noise = new Float32Array(size * size);
  for (let y = 0; y < size; y++) {
    const v = ((y + 0.5) / size) * cells;
    const top = Math.floor(v) * cells;
    const bottom = (top + cells) % knots.length;
    const down = smoothstep(0, 1, v % 1);
    for (let x = 0; x < size; x++) {
      const u = ((x + 0.5) / size) * cells;
      const left = Math.floor(u);
      const right = (left + 1) % cells;
      const across = smoothstep(0, 1, u % 1);
      const upper = lerp(knots[top + left]!, knots[top + right]!, across);
      noise[y * size + x] = lerp(upper, lerp(knots[bottom + left]!, knots[bottom + right]!, across), down);
    }
  }
  return noise;
}

/** Stones that straddle the border, and so are in every variant: at the corner, on the top edge, on the left edge. */
const BORDER_STONES = [
  [0.03, 0.04],
  [0.54, -0.05],
  [-0.04, 0.51],
] as const;

export interface Boulders {
  /** From -1, facing away from the light, to 1. */
  light: Float32Array;
  /** Distance to the nearest crack, in tiles. */
  relief: Float32Array;
}

/** Packed stones, lit from the top left. */
export function boulders(size: number, variant: number): Boulders {
  const stones: { x: number; y: number; tone: number }[] = [];
  BORDER_STONES.forEach(([x, y], stone) => {
    const tone = (stone - 1) * 0.1;
    for (let dy = 0; dy <= (stone === 2 ? 0 : 1); dy++) {
      for (let dx = 0; dx <= (stone === 1 ? 0 : 1); dx++) stones.push({ x: x + dx, y: y + dy, tone });
    }
  });
  for (let stone = 0; stone <= variant % 2; stone++) {
    const seed = variant * 8 + stone;
    stones.push({
      x: 0.33 + 0.34 * chance(seed, 1),
      y: 0.33 + 0.34 * chance(seed, 2),
      tone: chance(seed, 3) * 0.6 - 0.3,
    });
  }

  const voronoi = new Voronoi(stones.length);
  voronoi.x.set(stones.map(({ x }) => x));
  voronoi.y.set(stones.map(({ y }) => y));
  const light = new Float32Array(size * size);
  const relief = new Float32Array(size * size);
  for (let pixel = 0; pixel < size * size; pixel++) {
    const x = ((pixel % size) + 0.5) / size;
    const y = (Math.floor(pixel / size) + 0.5) / size;
    const own = stones[voronoi.nearest(x, y)]!;
    const crack = voronoi.toBorder;
    const bevel = -(voronoi.borderX * 0.55 + voronoi.borderY * 0.83);
    const dome = (own.x - x) * 0.55 + (own.y - y) * 0.83;
    relief[pixel] = crack;
    light[pixel] = own.tone + dome * 1.3 + bevel * 0.55 * smoothstep(0.15, 0.06, crack);
  }
  return { light, relief };
}

/** Fine grain from -1 to 1, the same in every tile. */
export function grain(size: number): Float32Array {
  const fine = wrappingNoise(size, 23, 12);
  return wrappingNoise(size, 11, 11).map((coarse, pixel) => coarse * 0.55 + fine[pixel]! * 0.45);
}

/** Adds `shade(dx, dy)` to the pixels within `reach` of a point. Lengths are in tiles. */
function stamp(
  texture: Float32Array,
  size: number,
  x: number,
  y: number,
  reach: number,
  shade: (dx: number, dy: number) => number,
): void {
  const first = (centre: number): number => Math.max(0, Math.floor((centre - reach) * size));
  const end = (centre: number): number => Math.min(size, Math.ceil((centre + reach) * size));
  for (let row = first(y); row < end(y); row++) {
    for (let column = first(x); column < end(x); column++) {
      texture[row * size + column]! += shade((column + 0.5) / size - x, (row + 0.5) / size - y);
    }
  }
}

function addPebble(texture: Float32Array, size: number, x: number, y: number, radius: number): void {
  const blur = 0.6 / size;
  stamp(texture, size, x, y, radius * 2 + blur, (dx, dy) => {
    const stone = smoothstep(radius + blur, radius - blur, hypot(dx, dy * 1.25));
    const shadow = smoothstep(
      radius * 1.2 + blur,
      radius * 0.8 - blur,
      hypot(dx - radius * 0.35, dy * 1.25 - radius * 0.6),
    );
    return lerp(-0.26 * shadow, 0.04 - ((dx * 0.55 + dy * 0.83) / radius) * 0.2, stone);
  });
}

function addCrack(texture: Float32Array, size: number, seed: number): void {
  const bends = Array.from({ length: 6 }, (_, bend) => (chance(seed, 20 + bend) - 0.5) * 0.2);
  const slope = chance(seed, 30) * 1.4 - 0.7;
  const upright = chance(seed, 31) < 0.5;
  const width = Math.max(0.022, 0.8 / size);
  stamp(texture, size, 0.5, 0.5, 0.44, (dx, dy) => {
    const along = upright ? dy : dx;
    const knot = (along + 0.5) * 5;
    const offset =
      (upright ? dx : dy) - along * slope - lerp(bends[Math.floor(knot)]!, bends[Math.ceil(knot)]!, knot % 1);
    const groove =
      smoothstep(width, 0, Math.abs(offset)) * -0.22 + smoothstep(width, 0, Math.abs(offset - width)) * 0.08;
    return groove * smoothstep(0.44, 0.22, Math.abs(along));
  });
}

export const PLAIN_FLOORS = 8;
export const LITTERED_FLOORS = 8;

/** Changes in brightness across the floor. Variants after the plain ones have pebbles or a crack. */
export function floorMarks(size: number, variant: number): Float32Array {
  const marks = wrappingNoise(size, 4, 40 + variant);
  const fade = Array.from({ length: size }, (_, pixel) =>
    smoothstep(0, 0.25, Math.min(pixel + 0.5, size - pixel - 0.5) / size),
  );
  for (let pixel = 0; pixel < marks.length; pixel++) {
    marks[pixel]! *= 0.04 * fade[pixel % size]! * fade[Math.floor(pixel / size)]!;
  }
  if (variant < PLAIN_FLOORS) return marks;
  if (variant % 3 === 0) {
    addCrack(marks, size, variant);
    return marks;
  }
  for (let pebble = 0; pebble <= variant % 3; pebble++) {
    const seed = variant * 8 + pebble;
    const radius = (pebble === 0 ? 0.07 : 0.04) + 0.045 * chance(seed, 6);
    addPebble(marks, size, 0.2 + 0.55 * chance(seed, 4), 0.2 + 0.55 * chance(seed, 5), radius);
  }
  return marks;
}
