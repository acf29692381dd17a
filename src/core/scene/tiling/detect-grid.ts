import type { Raster } from '../../base/raster.ts';
import { LIMITS } from '../../project/schema/limits.ts';
import type { SheetGrid } from '../layers/art-sheet.ts';

const SMALLEST_TILE = 8;
const WIDEST_GUTTER = 8;
const USUAL_SIZES = [16, 32];
/** Tried even where they leave pixels over. */
const COMMON_SIZES = [8, 16, 32, 48, 64, 128];
/** Rows or columns that are read of a large picture. */
const MOST_LINES = 256;
/** What a guess needs to be sure: evidence and a lead over the next, in standard deviations, or so many gutters. */
const SURE = { evidence: 4, lead: 1.5, gutters: 4 };

export interface GridGuess {
  /** Likeliest first. None if the picture shows no sign of a grid. */
  grids: SheetGrid[];
  isSure: boolean;
}

/** A picture as it is crossed in one direction. */
interface Axis {
  length: number;
  /** Pixels, with every clear one as 0. */
  lines: Uint32Array[];
  /** For each place, the share of lines that change colour just before it, and more for a strong change. */
  changes: Float64Array;
}

function difference(a: number, b: number): number {
  let total = 0;
  for (let shift = 0; shift < 32; shift += 8) total += Math.abs(((a >>> shift) & 255) - ((b >>> shift) & 255));
  return Math.sqrt(total);
}

function axesOf({ data, width, height }: Raster): Axis[] {
  const pixels = new Uint32Array(data.buffer, data.byteOffset, width * height);
  const axis = (length: number, step: number, count: number, stride: number): Axis => {
    const taken = Math.min(count, MOST_LINES);
    const lines = Array.from({ length: taken }, (_, line) => {
      // Uneven steps, since even ones could land on every gutter.
      const start = Math.floor(((line + ((line * 0.618) % 1)) * count) / taken) * stride;
      return new Uint32Array(length).map((_pixel, at) =>
        pixels[start + at * step]! >>> 24 ? pixels[start + at * step]! : 0,
      );
    });
    const changes = new Float64Array(length);
    for (const line of lines)
      for (let at = 1; at < length; at++) changes[at]! += difference(line[at - 1]!, line[at]!) / taken;
    return { length, lines, changes };
  };
  return [axis(width, 1, height, width), axis(height, width, width, 1)];
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const range = (from: number, to: number, step = 1): number[] =>
  Array.from({ length: Math.max(0, Math.ceil((to - from) / step)) }, (_, n) => from + n * step);

/** How many pixels wide the artist's pixel is, in art that has been scaled up. */
function pixelScale(axes: Axis[]): number {
  const fits = (scale: number): boolean =>
    axes.every(({ changes }) => changes.every((change, at) => change === 0 || at % scale === 0));
  return range(1, 9).findLast(fits)!;
}

/** Of one colour, or repeating the tiles' rims. Flat rims repeat further in as well, as they would with no gutter. */
type Gutter = 'blank' | 'rims' | 'flat rims';

/** The tile sizes at which gutters cross the whole picture. */
function gutterSizes({ length, lines, changes }: Axis, margin: number, spacing: number, kind: Gutter): number[] {
  const color = lines[0]![0]!;
  const isBlank = (at: number, like: number): boolean => lines.every((line) => line[at] === like);
  return range(SMALLEST_TILE, LIMITS.tileSize + 1).filter((size) => {
    const pitch = size + spacing;
    const ends = [length - margin, length - 2 * margin, length - margin - spacing];
    if (!ends.some((end) => (end + spacing) % pitch === 0)) return false;
    const starts = range(margin, length - size + 1, pitch);
    const drawn = starts.filter((at) => changes.subarray(at + 1, at + size).some(Boolean));
    const mostly = (holds: (at: number) => boolean): boolean => drawn.filter(holds).length * 2 > drawn.length;
    if (kind !== 'blank') {
      const repeats = (at: number): boolean =>
        range(0, margin).every((n) => changes[at - n] === 0 && changes[at + size + n] === 0);
      const isSharp = (at: number): boolean =>
        kind === 'rims'
          ? changes[at + 1]! > 0 && changes[at + size - 1]! > 0
          : at === margin || changes[at - margin]! > 0;
      return starts.every(repeats) && mostly(isSharp);
    }
    const gutter = margin > 0 ? color : lines[0]![size]!;
    const gaps = [...range(0, margin), ...starts.slice(1).flatMap((at) => range(at - spacing, at))];
    return (
      gaps.every((at) => isBlank(at, gutter)) && mostly((at) => !isBlank(at, gutter) && !isBlank(at + size - 1, gutter))
    );
  });
}

function gutterGrid(axes: Axis[], kind: Gutter): { grid: SheetGrid; isSure: boolean } | undefined {
  const found = range(1, WIDEST_GUTTER + 1).flatMap((spacing) =>
    range(0, WIDEST_GUTTER + 1)
      .filter((margin) => kind === 'blank' || spacing === 2 * margin)
      .flatMap((margin) => {
        const [across, down] = axes.map((axis) => gutterSizes(axis, margin, spacing, kind));
        const square = across!.find((size) => down!.includes(size));
        const [tileWidth, tileHeight] = [square ?? across![0], square ?? down![0]];
        if (!tileWidth || !tileHeight || (kind === 'flat rims' && !square)) return [];
        const gutters = sum(
          [tileWidth, tileHeight].map((size, n) => Math.round(axes[n]!.length / (size + spacing)) - 1),
        );
        return gutters > 1 ? { grid: { tileWidth, tileHeight, margin, spacing }, gutters } : [];
      }),
  );
  const [best] = found.toSorted((a, b) => b.gutters - a.gutters || b.grid.spacing - a.grid.spacing);
  return best && { grid: best.grid, isSure: best.gutters >= SURE.gutters && kind !== 'flat rims' };
}

/** For each place, from -1 to 1: whether the colour changes more there than at the places nearby. */
function seamsOf({ length, changes }: Axis, scale: number): number[] {
  const nearby = [-4, -3, -2, -1, 1, 2, 3, 4].map((step) => step * scale);
  return range(0, length).map(
    (at) => sum(nearby.map((step) => Math.sign(changes[at]! - (changes[at + step] ?? changes[at]!)))) / nearby.length,
  );
}

/** In standard deviations: how alike the seams are at the same place in every tile. Seamless art has no other sign. */
function rhythm(seams: number[][], size: number, scale: number): number {
  const strengths = seams
    .filter(({ length }) => length >= 2 * size)
    .flatMap((each) => range(0, size, scale).map((phase) => range(phase, each.length, size).map((at) => each[at]!)))
    .map((alike) => (sum(alike) * sum(alike)) / (sum(alike.map((seam) => seam * seam)) || 1) - 1);
  return sum(strengths) / Math.sqrt(2 * strengths.length || 1);
}

/** The share of the picture's detail that comes again `lag` pixels on. Tiles that join are drawn alike. */
function repetition(axes: Axis[], lag: number): number {
  let [detail, repeated] = [1, 0];
  for (const { length, lines } of axes) {
    for (const line of lines) {
      for (let at = 1; at + lag < length; at++) {
        if (line[at] === line[at - 1]) continue;
        detail++;
        if (line[at] === line[at + lag] && line[at - 1] === line[at + lag - 1]) repeated++;
      }
    }
  }
  return repeated / detail;
}

/** Square tiles that touch, by how far the picture bears each size out. */
function touchingSizes(axes: Axis[], scale: number): { size: number; evidence: number; likelihood: number }[] {
  const seams = axes.map((axis) => seamsOf(axis, scale));
  const fits = (size: number): boolean => axes.every(({ length }) => length % size === 0);
  const repeats = (lag: number): number =>
    repetition(axes, lag) - Math.max(repetition(axes, lag - scale), repetition(axes, lag + scale));
  return range(SMALLEST_TILE, Math.min(LIMITS.tileSize, ...axes.map(({ length }) => length)) + 1)
    .filter((size) => size % scale === 0 && (fits(size) || COMMON_SIZES.includes(size)))
    .map((size) => {
      const at = seams.flatMap((each) => range(size, each.length, size).map((place) => each[place]!));
      // Where there is no grid, a seam's standard deviation is about 0.6.
      const bySeams = sum(at) / (0.6 * Math.sqrt(at.length || 1));
      const byRepeats = Math.max(0, repeats(size) - Math.max(0, size % (2 * scale) ? 0 : repeats(size / 2)));
      const evidence = Math.max(0, bySeams) + 20 * byRepeats - (fits(size) ? 0 : 2) - (size < 6 * scale ? 3 : 0);
      // These two order the guesses, but are too weak to be sure by.
      const hints = rhythm(seams, size, scale) / 3 + Number(USUAL_SIZES.includes(size / scale));
      return { size, evidence, likelihood: evidence + hints };
    })
    .toSorted((a, b) => b.likelihood - a.likelihood);
}

/** Where a picture's tiles lie, going by its gutters, by the seams between tiles and by what repeats. */
export function guessGrid(image: Raster): GridGuess {
  const axes = axesOf(image);
  const scale = pixelScale(axes);
  // Enlarged art repeats every pixel.
  const kinds: Gutter[] = scale === 1 ? ['blank', 'rims', 'flat rims'] : ['blank'];
  const spaced = kinds.map((kind) => gutterGrid(axes, kind)).find(Boolean);
  const sizes = touchingSizes(axes, scale);
  const [best = 0, ...others] = sizes.map(({ evidence }) => evidence);
  const touching = sizes
    .filter(({ likelihood }) => likelihood > 2)
    .map(({ size }) => ({ tileWidth: size, tileHeight: size, margin: 0, spacing: 0 }));
  if (spaced) return { grids: [spaced.grid, ...touching.slice(0, 2)], isSure: spaced.isSure };
  const isAhead = best >= SURE.evidence && others.every((other) => best - other >= SURE.lead);
  // The smallest size is as often the pattern within larger tiles.
  return { grids: touching.slice(0, 3), isSure: isAhead && sizes[0]!.size > SMALLEST_TILE * scale };
}

/** Sheets from before alpha channels mark what is clear with a colour that no artist would paint in. */
const KEY_COLORS = ['#ff00ff', '#00ffff', '#00ff00'];

export function guessClearColor({ data, width, height }: Raster): string | undefined {
  const pixels = new Uint32Array(data.buffer, data.byteOffset, width * height);
  if (pixels.some((pixel) => pixel >>> 24 === 0)) return undefined;
  return KEY_COLORS.find((color) => {
    const [key] = new Uint32Array(Uint8Array.fromHex(`${color.slice(1)}ff`).buffer);
    return pixels.reduce((count, pixel) => count + Number(pixel === key), 0) > pixels.length / 200;
  });
}
