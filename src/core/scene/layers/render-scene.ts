import { overlapOf } from '../../base/bounds.ts';
import { createRaster, type PictureArea, type Raster } from '../../base/raster.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, sheetOf, tileOf } from './cells.ts';
import { drawStacks } from './draw-stacks.ts';
import { paintOver, resizeSquare } from './pixels.ts';
import { stackOf, type PlacedPicture, type Scene, type StackLayer, type TileLayer } from './scene.ts';
import { drawSprites } from './sprites.ts';
import { tileOrigin, type TileSheet } from './tile-sheet.ts';

type Drawn = Pick<Scene, 'width' | 'height' | 'tileSize' | 'layers'>;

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

function texelsACell({ tileSize }: Drawn, { scale }: PictureArea): number {
  return Math.min(tileSize, Math.max(1, Math.round(scale)));
}

function drawTiles(scene: Drawn, layer: TileLayer, area: PictureArea): Raster {
  const raster = createRaster(area.width, area.height);
  const target = new Uint32Array(raster.data.buffer);
  const size = texelsACell(scene, area);
  const across = sampleAxis(area.left, area.width, area.scale, size);
  const down = sampleAxis(area.top, area.height, area.scale, size);
  const shown = overlapOf(wholeLevel(scene), {
    minX: across.cells[0]!,
    minY: down.cells[0]!,
    maxX: across.cells.at(-1)! + 1,
    maxY: down.cells.at(-1)! + 1,
  });
  const { minX, minY, maxX, maxY } = shown;
  if (!(minX < maxX && minY < maxY)) return raster;
  // Where a pixel is larger than a cell, some rows are never seen, so they are not asked for.
  const allRows = area.scale < 1 ? undefined : layer.cellsIn(shown);
  const rowAt = (row: number): Uint32Array =>
    allRows?.subarray((row - minY) * (maxX - minX)) ?? layer.cellsIn({ minX, maxX, minY: row, maxY: row + 1 });
  const sources = layer.sheets().map((sheet) => tilesAtSize(sheet, size));

  // Each pass of the loops takes the pixels of one cell.
  for (let top = 0, bottom = 0; top < area.height; top = bottom) {
    const row = down.cells[top]!;
    while (bottom < area.height && down.cells[bottom] === row) bottom++;
    if (row < minY || row >= maxY) continue;
    const cells = rowAt(row);
    for (let left = 0, right = 0; left < area.width; left = right) {
      const column = across.cells[left]!;
      while (right < area.width && across.cells[right] === column) right++;
      const cell = column < minX || column >= maxX ? 0 : cells[column - minX]! | 0;
      if (cell === 0) continue;

      // A flip only changes the corner that the tile is read from, and the steps through it.
      const source = sources[sheetOf(cell)]!;
      let corner = tileOf(cell) * size * size;
      let stepX = cell & FLIP_DIAGONAL ? size : 1;
      let stepY = cell & FLIP_DIAGONAL ? 1 : size;
      if (cell & FLIP_X) corner -= (size - 1) * (stepX = -stepX);
      if (cell & FLIP_Y) corner -= (size - 1) * (stepY = -stepY);
      for (let y = top; y < bottom; y++) {
        const start = corner + down.texels[y]! * stepY;
        for (let x = left; x < right; x++) target[y * area.width + x] = source[start + across.texels[x]! * stepX]!;
      }
    }
  }
  return raster;
}

function drawStackLayer(scene: Drawn, layer: StackLayer, area: PictureArea, time: number): Raster {
  const size = texelsACell(scene, area);
  const texels = (start: number, length: number): Int32Array => sampleAxis(start, length, area.scale / size, 1).cells;
  const [columns, rows] = [texels(area.left, area.width), texels(area.top, area.height)];
  const cellOf = (texel: number): number => Math.floor(texel / size);
  const shown = overlapOf(wholeLevel(scene), {
    minX: cellOf(columns[0]!),
    minY: cellOf(rows[0]!),
    maxX: cellOf(columns.at(-1)!) + 1,
    maxY: cellOf(rows.at(-1)!) + 1,
  });
  if (!(shown.minX < shown.maxX && shown.minY < shown.maxY)) return createRaster(area.width, area.height);
  const [left, top] = [shown.minX * size, shown.minY * size];
  return sampled(
    drawStacks(scene, layer, shown, size, time),
    columns.map((column) => column - left),
    rows.map((row) => row - top),
  );
}

/** The pixels of a picture at some columns and rows. Those beyond it are clear. */
function sampled({ data, width, height }: Raster, columns: Int32Array, rows: Int32Array): Raster {
  const raster = createRaster(columns.length, rows.length);
  const [source, target] = [
    new Uint32Array(data.buffer, data.byteOffset, width * height),
    new Uint32Array(raster.data.buffer),
  ];
  rows.forEach((row, down) => {
    if (row < 0 || row >= height) return;
    for (let across = 0; across < columns.length; across++) {
      const column = columns[across]!;
      if (column >= 0 && column < width) target[down * columns.length + across] = source[row * width + column]!;
    }
  });
  return raster;
}

function drawPicture({ tileSize }: Drawn, { x, y, picture }: PlacedPicture, area: PictureArea): Raster {
  const texels = (start: number, length: number, origin: number): Int32Array =>
    sampleAxis(start - origin * area.scale, length, area.scale / tileSize, 1).cells;
  const [columns, rows] = [texels(area.left, area.width, x), texels(area.top, area.height, y)];
  const [top, bottom] = [Math.max(0, rows[0]!), Math.min(picture.height, rows.at(-1)! + 1)];
  if (!(top < bottom)) return createRaster(area.width, area.height);
  return sampled(
    picture.strip(top, bottom - top),
    columns,
    rows.map((row) => row - top),
  );
}

function drawNearest(scene: Drawn, area: PictureArea, time: number): Raster {
  let result: Raster | undefined;
  const add = (raster: Raster, opacity = 1): void => {
    result =
      !result && opacity === 1 ? raster : paintOver(result ?? createRaster(area.width, area.height), raster, opacity);
  };
  for (const layer of stackOf(scene)) {
    if (layer.kind === 'tiles' && !layer.hidden) add(drawTiles(scene, layer, area), layer.opacity);
    if (layer.kind === 'stacks' && !layer.hidden) add(drawStackLayer(scene, layer, area, time), layer.opacity);
    if (layer.kind === 'sprites') drawSprites((result ??= createRaster(area.width, area.height)), area, layer);
    if (layer.kind === 'pictures' && !layer.hidden)
      for (const placed of layer.pictures) add(drawPicture(scene, placed, area), layer.opacity);
  }
  return result ?? createRaster(area.width, area.height);
}

/** The mean of two packed pixels, channel by channel. */
function blend(a: number, b: number): number {
  return (a & b) + (((a ^ b) & 0xfefefefe) >>> 1);
}

/**
 * Draws part of a scene's tiles and pictures, as they are after `time` milliseconds. At `scale` equal to the tile size
 * each is copied exactly; the rest is clear.
 */
export function renderScene(scene: Drawn, area: PictureArea, time = 0): Raster {
  if (area.scale >= 1) return drawNearest(scene, area, time);
  // A pixel covers several cells: four samples keep thin passages from flickering away.
  const { scale, left, top, width, height } = area;
  const doubled = { scale: scale * 2, left: left * 2, top: top * 2, width: width * 2, height: height * 2 };
  const samples = new Uint32Array(drawNearest(scene, doubled, time).data.buffer);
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
