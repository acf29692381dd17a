import { mixColors } from '../../base/color.ts';
import { InputError } from '../../base/errors.ts';
import { hypot, lerp } from '../../base/math.ts';
import { createRaster } from '../../base/raster.ts';
import type { Level } from '../../project/schema/project.ts';
import { BLOB_MASKS, SURROUNDED } from './blob.ts';
import { caveSheet, OPEN, ROCK, type CaveSheet, type CaveTile } from './cave-sheet.ts';
import { createMemory } from './memory.ts';
import { smoothstep } from './noise.ts';
import { HAZE, PALETTES, type Palette } from './palettes.ts';
import { boulders, floorMarks, grain, LITTERED_FLOORS, PLAIN_FLOORS, type Boulders } from './textures.ts';

const COLUMNS = 12;
const SHADES = 96;
export const ROCK_VARIANTS = 4;
/** The four straight walls, which would show a repeat if they had one picture each. */
const STRAIGHT_MASKS = [124, 241, 199, 31];
const CORNER_RADIUS = 0.7;
const FLOOR_BRIGHTNESS = 0.7;
const CONTACT_SHADOW = 0.3;

interface Recipe {
  kind: number;
  mask: number;
  variant: number;
}

const count = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const WALL_TILES: readonly Recipe[] = [
  ...BLOB_MASKS.map((mask, index) => ({
    kind: ROCK,
    mask,
    variant: STRAIGHT_MASKS.includes(mask) ? 0 : index % ROCK_VARIANTS,
  })),
  ...STRAIGHT_MASKS.flatMap((mask) =>
    count(ROCK_VARIANTS - 1).map((index) => ({ kind: ROCK, mask, variant: index + 1 })),
  ),
];

const RECIPES: readonly Recipe[] = [
  ...WALL_TILES,
  ...BLOB_MASKS.slice(0, -1).map((mask, index) => ({ kind: OPEN, mask, variant: index % PLAIN_FLOORS })),
  ...count(PLAIN_FLOORS + LITTERED_FLOORS).map((variant) => ({ kind: OPEN, mask: SURROUNDED, variant })),
];

/** `SHADES` opaque colours along a ramp, as they lie in memory. */
function shadesOf(ramp: readonly string[]): Uint32Array {
  const stops = ramp.map((color) => Number.parseInt(color.slice(1), 16));
  const bytes = new Uint8ClampedArray(SHADES * 4).fill(255);
  for (let shade = 0; shade < SHADES; shade++) {
    const place = (shade / (SHADES - 1)) * (stops.length - 1);
    const [from, to] = [stops[Math.floor(place)]!, stops[Math.ceil(place)]!];
    for (let channel = 0; channel < 3; channel++) {
      const shift = 16 - channel * 8;
      bytes[shade * 4 + channel] = lerp((from >> shift) & 255, (to >> shift) & 255, place % 1);
    }
  }
  return new Uint32Array(bytes.buffer);
}

function shadeIndex(brightness: number): number {
  return brightness <= 0 ? 0 : brightness >= 1 ? SHADES - 1 : Math.round(brightness * (SHADES - 1));
}

/** How near one corner's unlike neighbours are, from distances to its two sides. */
function cornerDepth(a: number, b: number, joinsA: number, joinsB: number, joinsCorner: number): number {
  if (joinsA && joinsB) return joinsCorner ? 1 : hypot(a, b);
  if (joinsA) return b;
  if (joinsB) return a;
  return a < CORNER_RADIUS && b < CORNER_RADIUS
    ? CORNER_RADIUS - hypot(CORNER_RADIUS - a, CORNER_RADIUS - b)
    : Math.min(a, b);
}

/** Distance from a point in a tile to the nearest neighbour that is not in its mask, with corners rounded; at most 1. */
export function depthAt(mask: number, x: number, y: number): number {
  return Math.min(
    1,
    cornerDepth(y, 1 - x, mask & 1, mask & 4, mask & 2),
    cornerDepth(1 - y, 1 - x, mask & 16, mask & 4, mask & 8),
    cornerDepth(1 - y, x, mask & 16, mask & 64, mask & 32),
    cornerDepth(y, x, mask & 1, mask & 64, mask & 128),
  );
}

/** Negative where a wall's tile shows the floor. The edge bites in at the cracks, so its outline is that of its stones. */
export function insideRock(depth: number, relief: number): number {
  return depth - 0.17 * smoothstep(0.2, -0.04, relief);
}

function rockBrightness(depth: number, stones: Boulders, pixel: number, speckle: number): number {
  const glow = smoothstep(1, 0.05, depth);
  const crack = smoothstep(0, 0.06, stones.relief[pixel]!);
  return glow * (0.62 + stones.light[pixel]! * 0.3 + speckle * 0.05) * (0.45 + 0.55 * crack);
}

function floorShadow(depth: number): number {
  const near = Math.max(0, 1 - Math.max(0, depth));
  return CONTACT_SHADOW * near * near;
}

/** Draws the rock and floor tiles. The picture has at most 256 colours, so it packs small and quickly. */
export function drawBuiltInTiles(palette: Palette, size: number): CaveTile[] {
  const rockShades = shadesOf(palette.rock);
  const floorShades = shadesOf(palette.floor);
  const speckles = grain(size);
  const stones = count(ROCK_VARIANTS).map((variant) => boulders(size, variant));
  const marks = count(PLAIN_FLOORS + LITTERED_FLOORS).map((variant) => floorMarks(size, variant));
  const outline = Math.max(0.04, 1 / size);

  const floorAt = (variant: number, pixel: number, shadow: number): number =>
    floorShades[shadeIndex(FLOOR_BRIGHTNESS + speckles[pixel]! * 0.035 + marks[variant]![pixel]! - shadow)]!;

  const colorAt = ({ kind, mask, variant }: Recipe, pixel: number, depth: number): number => {
    if (kind === OPEN) return floorAt(variant, pixel, floorShadow(depth));
    const inside = insideRock(depth, stones[variant]!.relief[pixel]!);
    if (inside < 0 && mask !== SURROUNDED)
      return floorAt(0, pixel, CONTACT_SHADOW + 0.1 * smoothstep(-0.15, 0, inside));
    const brightness = rockBrightness(depth, stones[variant]!, pixel, speckles[pixel]!);
    return rockShades[shadeIndex(inside < outline ? brightness * 0.45 : brightness)]!;
  };

  return RECIPES.map((recipe) => {
    const { kind, mask, variant } = recipe;
    const picture = createRaster(size, size);
    const pixels = new Uint32Array(picture.data.buffer);
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++)
        pixels[y * size + x] = colorAt(recipe, y * size + x, depthAt(mask, (x + 0.5) / size, (y + 0.5) / size));
    }
    // One open cell in eight has litter.
    return { kind, mask, picture, weight: kind === OPEN && variant < PLAIN_FLOORS ? 7 : 1 };
  });
}

const drawn = createMemory<CaveSheet>(8);

/** From the side, the floor's tiles are a dim wall at the back, and the rock is lit to stand out from it. */
function fromTheSide(palette: Palette): Palette {
  const dim = (color: string, step: number): string =>
    mixColors(mixColors(color, HAZE, 0.88), palette.rock[0]!, 0.7 - 0.14 * step);
  const rock = palette.rock.map((color, step) =>
    mixColors(color, palette.floor[4]!, [0.04, 0.14, 0.28, 0.45, 0.6][step]!),
  );
  return { ...palette, id: `${palette.id}-side`, rock, floor: palette.floor.map(dim) };
}

/** The tiles in a palette, or an InputError. */
export function builtInSheet(id: string, tileSize: number, view: Level['view'] = 'top'): CaveSheet {
  const palette = PALETTES.find((candidate) => candidate.id === id);
  if (!palette)
    throw new InputError(`There is no tileset “${id}”. Built in: ${PALETTES.map((other) => other.id).join(', ')}.`);
  const seen = view === 'side' ? fromTheSide(palette) : palette;
  return drawn([seen.id, tileSize], () => caveSheet(seen.id, seen.name, drawBuiltInTiles(seen, tileSize), COLUMNS));
}

/** For a level whose art is all on other layers. It still tells buried rock from walls, which cast shadows. */
export function clearSheet(tileSize: number): CaveSheet {
  return drawn([tileSize], () => {
    const picture = createRaster(tileSize, tileSize);
    const tiles = [...BLOB_MASKS.map((mask) => ({ kind: ROCK, mask, picture })), { kind: OPEN, picture }];
    return caveSheet('collision', 'Collision', tiles, 10);
  });
}
