import type { Bounds } from '../../base/bounds.ts';
import { createRaster, type Raster } from '../../base/raster.ts';
import { tilePicture, type ArtSheet, type TileArt } from './art-sheet.ts';
import { paintPixel } from './pixels.ts';
import type { Scene, StackLayer } from './scene.ts';
import { eachTileOver, type StackedTile } from './stacks.ts';

const SIZES_KEPT = 8;
const pictures = new WeakMap<ArtSheet, Map<number, Map<string, Raster>>>();

function keptPicture(art: TileArt, size: number): Raster {
  const sizes = pictures.getOrInsertComputed(art.sheet, () => new Map());
  if (!sizes.has(size) && sizes.size >= SIZES_KEPT) sizes.delete(sizes.keys().next().value!);
  return sizes
    .getOrInsertComputed(size, () => new Map())
    .getOrInsertComputed(`${art.tile.join()} ${art.flips} ${art.quarter}`, () => tilePicture(art, size));
}

/** An area of whole cells of a layer, at `size` pixels a cell. */
export function drawStacks(
  scene: Pick<Scene, 'width' | 'height'>,
  layer: StackLayer,
  area: Bounds,
  size: number,
): Raster {
  const raster = createRaster((area.maxX - area.minX) * size, (area.maxY - area.minY) * size);
  const target = new Uint32Array(raster.data.buffer);
  const seen = new Map<StackedTile, { width: number; height: number; pixels: Uint32Array }>();
  const look = (tile: StackedTile): NonNullable<ReturnType<typeof seen.get>> => {
    const { width, height, data } = keptPicture(tile, size);
    return { width, height, pixels: new Uint32Array(data.buffer) };
  };
  eachTileOver(scene, layer, area, (tile, column, row) => {
    const { width, height, pixels } = seen.getOrInsertComputed(tile, look);
    const left = (column - area.minX) * size + Math.round((tile.x + layer.offset[0]) * size);
    const top = (row - area.minY) * size + Math.round((tile.y + layer.offset[1]) * size);
    const [first, end] = [Math.max(0, -left), Math.min(width, raster.width - left)];
    for (let y = Math.max(0, -top); y < Math.min(height, raster.height - top); y++) {
      const start = (top + y) * raster.width + left;
      for (let x = first; x < end; x++) paintPixel(target, start + x, pixels[y * width + x]!, tile.opacity);
    }
  });
  return raster;
}
