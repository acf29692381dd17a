import { decodePng, pngSize } from '../../base/decode-png.ts';
import { InputError } from '../../base/errors.ts';
import type { Raster } from '../../base/raster.ts';
import { LIMITS } from '../../project/schema/limits.ts';
import { resizeSquare } from '../layers/pixels.ts';
import { tileOrigin } from '../layers/tile-sheet.ts';
import { NEIGHBOURS } from './blob.ts';
import { TILESET_LAYOUTS, type TilesetLayout } from './layouts.ts';

const PROBE_SIZE = 5;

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

/** From 0 to 1: how much of the difference between tiles' rims is explained by where the layout says rock joins. */
function agreement(image: Raster, { layout, tileSize }: LayoutMatch): number {
  const tiles = layout.cells.flatMap((mask, cell) => {
    const origin = tileOrigin({ columns: layout.columns, tileSize }, cell);
    return mask < 0 ? [] : { mask, pixels: resizeSquare(image, ...origin, tileSize, PROBE_SIZE).data };
  });
  const shares = NEIGHBOURS.flatMap(([dx, dy], bit) => {
    if (bit % 2 !== (layout.joins === 'corners' ? 1 : 0)) return [];
    const at = ((2 + dy * 2) * PROBE_SIZE + 2 + dx * 2) * 4;
    const rims = (joined: number): Uint8ClampedArray[] =>
      tiles.filter(({ mask }) => ((mask >> bit) & 1) === joined).map(({ pixels }) => pixels.subarray(at, at + 4));
    return 1 - (scatter(rims(0)) + scatter(rims(1)) + 1) / (scatter([...rims(0), ...rims(1)]) + 1);
  });
  return shares.reduce((sum, share) => sum + share) / shares.length;
}

/** The layouts that a PNG could be in, likeliest first. Throws an InputError that names the file when there is none. */
export function detectLayouts(fileName: string, bytes: Uint8Array): LayoutMatch[] {
  try {
    const matches = fittingLayouts(pngSize(bytes));
    const image = decodePng(bytes);
    const scores = new Map(matches.map((match) => [match, agreement(image, match)]));
    return matches.sort((a, b) => scores.get(b)! - scores.get(a)!);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${fileName} cannot be a tileset: ${error.message}`);
  }
}
