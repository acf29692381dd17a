import { createRaster, type PictureArea, type Raster } from '../../base/raster.ts';
import { tileOrigin, type TileSheet } from '../../base/tile-sheet.ts';
import type { TileGrid } from '../../terrain/grid/cave-map.ts';
import { resizeSquare } from './resize.ts';
import { tileAt, type Tileset } from './tileset.ts';

const shrunken = new WeakMap<TileSheet, Map<number, Uint32Array>>();

/** Every tile's pixels at `size`, one tile after another. */
function tilesAtSize(sheet: TileSheet, size: number): Uint32Array {
  const sizes = shrunken.get(sheet) ?? new Map<number, Uint32Array>();
  shrunken.set(sheet, sizes);
  let pixels = sizes.get(size);
  if (!pixels) {
    pixels = new Uint32Array(sheet.tiles.length * size * size);
    for (let tile = 0; tile < sheet.tiles.length; tile++) {
      const { data } = resizeSquare(sheet.image, ...tileOrigin(sheet, tile), sheet.tileSize, size);
      pixels.set(new Uint32Array(data.buffer), tile * size * size);
    }
    if (sizes.size >= 8) sizes.delete(sizes.keys().next().value!);
    sizes.set(size, pixels);
  }
  return pixels;
}

/** For each pixel along one axis, the cell under its centre and the texel within that cell. */
function sampleAxis(
  start: number,
  length: number,
  scale: number,
  size: number,
): { cells: Int32Array; texels: Int32Array } {
  const cells = new Int32Array(length);
  const texels = new Int32Array(length);
  for (let pixel = 0; pixel < length; pixel++) {
    const texel = Math.floor(((start + pixel + 0.5) * size) / scale);
    cells[pixel] = Math.floor(texel / size);
    texels[pixel] = texel - cells[pixel]! * size;
  }
  return { cells, texels };
}

type Size = Pick<TileGrid, 'width' | 'height'>;
/** The tile in a cell, or -1 for none. */
type TileSource = (column: number, row: number) => number;

function drawNearest(sheet: TileSheet, map: Size, tileIn: TileSource, area: PictureArea): Raster {
  const raster = createRaster(area.width, area.height);
  const target = new Uint32Array(raster.data.buffer);
  const size = Math.min(sheet.tileSize, Math.max(1, Math.round(area.scale)));
  const source = tilesAtSize(sheet, size);
  const across = sampleAxis(area.left, area.width, area.scale, size);
  const down = sampleAxis(area.top, area.height, area.scale, size);
  // Where each pixel of the current row of cells starts in `source`, or -1.
  const starts = new Int32Array(area.width);

  for (let y = 0; y < area.height; y++) {
    const row = down.cells[y]!;
    if (row < 0 || row >= map.height) continue;
    if (y === 0 || row !== down.cells[y - 1]) {
      for (let x = 0, tile = -1; x < area.width; x++) {
        const column = across.cells[x]!;
        if (x === 0 || column !== across.cells[x - 1])
          tile = column < 0 || column >= map.width ? -1 : tileIn(column, row);
        starts[x] = tile < 0 ? -1 : tile * size * size + across.texels[x]!;
      }
    }
    const offset = down.texels[y]! * size;
    for (let x = 0, at = y * area.width; x < area.width; x++, at++) {
      const start = starts[x]!;
      if (start >= 0) target[at] = source[start + offset]!;
    }
  }
  return raster;
}

/** The mean of two packed pixels, channel by channel. */
function blend(a: number, b: number): number {
  return (a & b) + (((a ^ b) & 0xfefefefe) >>> 1);
}

/** Draws any map of tiles. At `scale` equal to the tile size each tile is copied exactly; outside the map is clear. */
function renderSheet(sheet: TileSheet, map: Size, tileIn: TileSource, area: PictureArea): Raster {
  if (area.scale >= 1) return drawNearest(sheet, map, tileIn, area);
  // A pixel covers several cells: four samples keep thin passages from flickering away.
  const { scale, left, top, width, height } = area;
  const doubled = { scale: scale * 2, left: left * 2, top: top * 2, width: width * 2, height: height * 2 };
  const samples = new Uint32Array(drawNearest(sheet, map, tileIn, doubled).data.buffer);
  const raster = createRaster(width, height);
  const target = new Uint32Array(raster.data.buffer);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const upper = y * 4 * width + x * 2;
      const lower = upper + width * 2;
      target[y * width + x] = blend(
        blend(samples[upper]!, samples[upper + 1]!),
        blend(samples[lower]!, samples[lower + 1]!),
      );
    }
  }
  return raster;
}

/** The cave as its tiles. */
export function renderTiles(grid: TileGrid, tileset: Tileset, area: PictureArea): Raster {
  return renderSheet(tileset, grid, (column, row) => tileAt(tileset, grid, column, row), area);
}
