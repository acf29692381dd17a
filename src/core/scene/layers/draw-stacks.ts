import type { Bounds } from '../../base/bounds.ts';
import { createRaster, type Raster } from '../../base/raster.ts';
import { tilePicture, type ArtSheet, type TileArt } from './art-sheet.ts';
import { artAt } from './frames.ts';
import { paintPixel } from './pixels.ts';
import type { Scene, StackLayer } from './scene.ts';
import { eachTileOver, type StackedTile } from './stacks.ts';

const SIZES_KEPT = 8;
const pictures = new WeakMap<ArtSheet, Map<number, Map<string, Raster>>>();

/** As `tilePicture`, but kept. Do not write to it. */
export function keptPicture(art: TileArt, size: number): Raster {
  const sizes = pictures.getOrInsertComputed(art.sheet, () => new Map());
  if (!sizes.has(size) && sizes.size >= SIZES_KEPT) sizes.delete(sizes.keys().next().value!);
  return sizes
    .getOrInsertComputed(size, () => new Map())
    .getOrInsertComputed(`${art.tile.join()} ${art.flips} ${art.quarter}`, () => tilePicture(art, size));
}

const words = new WeakMap<Raster, Uint32Array>();
const wordsOf = ({ data }: Raster): Uint32Array => new Uint32Array(data.buffer);

/** Paints a picture over part of another, with its top left at a pixel that may lie outside. */
export function drawTile(raster: Raster, picture: Raster, left: number, top: number, opacity: number): void {
  const [target, source] = [words.getOrInsertComputed(raster, wordsOf), words.getOrInsertComputed(picture, wordsOf)];
  const { width, height } = picture;
  const [first, end] = [Math.max(0, -left), Math.min(width, raster.width - left)];
  for (let y = Math.max(0, -top); y < Math.min(height, raster.height - top); y++) {
    const start = (top + y) * raster.width + left;
    for (let x = first; x < end; x++) paintPixel(target, start + x, source[y * width + x]!, opacity);
  }
}

/** An area of whole cells of a layer, at `size` pixels a cell, as it is after `time` milliseconds. */
export function drawStacks(
  scene: Pick<Scene, 'width' | 'height'>,
  layer: StackLayer,
  area: Bounds,
  size: number,
  time = 0,
): Raster {
  const raster = createRaster((area.maxX - area.minX) * size, (area.maxY - area.minY) * size);
  const seen = new Map<StackedTile, Raster>();
  const look = (tile: StackedTile): Raster => keptPicture(artAt(tile, time), size);
  eachTileOver(scene, layer, area, (tile, column, row) => {
    const left = (column - area.minX) * size + Math.round((tile.x + layer.offset[0]) * size);
    const top = (row - area.minY) * size + Math.round((tile.y + layer.offset[1]) * size);
    drawTile(raster, seen.getOrInsertComputed(tile, look), left, top, tile.opacity);
  });
  return raster;
}
