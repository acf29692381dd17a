import { InputError } from '../../base/errors.ts';
import type { Raster } from '../../base/raster.ts';
import { LIMITS } from '../../project/schema/limits.ts';
import type { TileAddress } from '../../project/schema/sheet.ts';
import { gridSize, tileCorner, type SheetGrid } from '../layers/art-sheet.ts';
import { resizePart, withoutColor } from '../layers/pixels.ts';
import { BLOB_MASKS, NEIGHBOURS } from './blob.ts';
import { guessClearColor, guessGrid, type GridGuess } from './detect-grid.ts';
import { FLOOR, TILESET_LAYOUTS, type TilesetLayout } from './layouts.ts';
import { TERRAIN_TEMPLATES, templateMarks } from './templates.ts';

const PROBE_SIZE = 5;
/** A larger sheet is not searched. */
const MOST_TILES = 1024;
/** A template with fewer tiles fits anywhere by chance, so it is tried only on a sheet of just its size. */
const FEWEST_TO_SEARCH = 15;

/** The agreement at which a template is offered, and at which it is sure. Many tiles agree less by chance than few. */
function barsFor({ cells }: TilesetLayout): { offered: number; sure: number } {
  return cells.length >= BLOB_MASKS.length ? { offered: 0.2, sure: 0.35 } : { offered: 0.3, sure: 0.5 };
}

export interface LayoutMatch {
  layout: TilesetLayout;
  tileSize: number;
}

export function fittingLayouts({ width, height }: { width: number; height: number }): LayoutMatch[] {
  const matches = TILESET_LAYOUTS.map((layout) => ({ layout, tileSize: width / layout.columns })).filter(
    ({ layout, tileSize }) => Number.isInteger(tileSize) && tileSize * layout.rows === height,
  );
  const size = `it is ${width} by ${height} pixels`;
  if (matches.length === 0) {
    const grids = [...new Set(TILESET_LAYOUTS.map(({ columns, rows }) => `${columns} by ${rows}`))].join(', ');
    throw new InputError(
      `${size}, which fits no layout. It needs square tiles with no margin or spacing, in one of these grids: ${grids}.`,
    );
  }
  const small = matches.filter(({ tileSize }) => tileSize <= LIMITS.tileSize);
  if (small.length === 0) throw new InputError(`${size}, and a tile can be at most ${LIMITS.tileSize} pixels a side.`);
  return small;
}

function scatter(colors: readonly Uint8ClampedArray[]): number {
  let total = 0;
  for (let channel = 0; channel < 4; channel++) {
    const mean = colors.reduce((sum, color) => sum + color[channel]!, 0) / colors.length;
    for (const color of colors) total += (color[channel]! - mean) * (color[channel]! - mean);
  }
  return total;
}

/** A template that lies on a sheet. */
export interface FoundTemplate {
  template: string;
  at: TileAddress;
  /** The tile that it has for the floor, if that is painted. */
  floor?: TileAddress;
  isSure: boolean;
}

/** A tile, shrunk to PROBE_SIZE pixels a side. */
type Probe = (tile: TileAddress) => Uint8ClampedArray;

/** From 0 to 1: how much of the difference between tiles' rims is explained by where the template says rock joins. */
function agreement(probe: Probe, template: TilesetLayout, corner: TileAddress): number {
  const tiles = templateMarks(template, corner).tiles.map(({ mask, tile }) => ({ mask, pixels: probe(tile) }));
  const shares = NEIGHBOURS.flatMap(([dx, dy], bit) => {
    if (bit % 2 !== (template.joins === 'corners' ? 1 : 0)) return [];
    const at = ((2 + dy * 2) * PROBE_SIZE + 2 + dx * 2) * 4;
    const rims = (joined: number): Uint8ClampedArray[] =>
      tiles.filter(({ mask }) => ((mask >> bit) & 1) === joined).map(({ pixels }) => pixels.subarray(at, at + 4));
    return 1 - (scatter(rims(0)) + scatter(rims(1)) + 1) / (scatter([...rims(0), ...rims(1)]) + 1);
  });
  // One wrong side spoils the walls, however right the others are.
  return Math.min(...shares);
}

function floorOf(
  image: Raster,
  grid: SheetGrid,
  { cells, columns, joins }: TilesetLayout,
  [left, top]: TileAddress,
): TileAddress | undefined {
  const tileOf = (mask: number): TileAddress => [
    left + (cells.indexOf(mask) % columns),
    top + Math.floor(cells.indexOf(mask) / columns),
  ];
  const isPainted = (mask: number): boolean => {
    const [x, y] = tileCorner(grid, tileOf(mask));
    return cells.includes(mask) && image.data[(y * image.width + x) * 4 + 3]! > 0;
  };
  // Where the other corner tiles leave the floor clear, the one with no rocky corner is a spare, such as a lone rock.
  if (joins === 'corners') return isPainted(8) ? tileOf(0) : undefined;
  return isPainted(FLOOR) ? tileOf(FLOOR) : undefined;
}

/** The templates that parts of a sheet seem to be drawn in, likeliest first. No two overlap. */
export function findTemplates(image: Raster, grid: SheetGrid): FoundTemplate[] {
  const { columns, rows } = gridSize(grid, image);
  if (columns * rows > MOST_TILES) return [];
  const addresses = Array.from({ length: columns * rows }, (_, at): TileAddress => [
    at % columns,
    Math.floor(at / columns),
  ]);
  const probes = addresses.map(
    (tile) =>
      resizePart(image, [...tileCorner(grid, tile), grid.tileWidth, grid.tileHeight], PROBE_SIZE, PROBE_SIZE).data,
  );
  const probe: Probe = ([column, row]) => probes[row * columns + column]!;
  const tried = TERRAIN_TEMPLATES.flatMap((template) => {
    const isWhole = template.columns === columns && template.rows === rows;
    if (!isWhole && templateMarks(template).tiles.length < FEWEST_TO_SEARCH) return [];
    return addresses
      .filter(([left, top]) => left + template.columns <= columns && top + template.rows <= rows)
      .map((at) => ({ template, at, score: agreement(probe, template, at) }))
      .filter(({ score }) => score >= barsFor(template).offered);
  });
  // The larger template goes first, since a smaller may fit a part of it.
  const weight = ({ template, score }: (typeof tried)[number]): number => score * Math.sqrt(template.cells.length);
  const taken = new Set<string>();
  return tried
    .toSorted((a, b) => weight(b) - weight(a))
    .flatMap(({ template, at, score }) => {
      const tiles = templateMarks(template, at).tiles.map(({ tile }) => tile.join());
      if (tiles.some((tile) => taken.has(tile))) return [];
      for (const tile of tiles) taken.add(tile);
      return {
        template: template.id,
        at,
        floor: floorOf(image, grid, template, at),
        isSure: score >= barsFor(template).sure,
      };
    });
}

export interface SheetGuess extends GridGuess {
  clearColor?: string;
}

/** A sheet that is one known layout and nothing else settles its own grid. */
export function guessSheet(image: Raster): SheetGuess {
  const clearColor = guessClearColor(image);
  const cleared = clearColor ? withoutColor(image, clearColor) : image;
  const guess = guessGrid(cleared);
  if (guess.isSure || guess.grids[0]?.spacing) return { ...guess, clearColor };
  const whole = TERRAIN_TEMPLATES.flatMap(({ id, columns, rows }) => {
    const size = image.width / columns;
    if (!Number.isInteger(size) || size * rows !== image.height || size > LIMITS.tileSize) return [];
    const grid = { tileWidth: size, tileHeight: size, margin: 0, spacing: 0 };
    return findTemplates(cleared, grid).some(({ template, isSure }) => template === id && isSure) ? grid : [];
  });
  const isSettled = new Set(whole.map(({ tileWidth }) => tileWidth)).size === 1;
  return isSettled ? { grids: whole.slice(0, 1), isSure: true, clearColor } : { ...guess, clearColor };
}
