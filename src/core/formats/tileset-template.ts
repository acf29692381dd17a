import { joinBytes } from '../base/bytes.ts';
import { rasterPicture } from '../base/png.ts';
import type { Raster } from '../base/raster.ts';
import { packTiles } from '../scene/layers/tile-sheet.ts';
import { SURROUNDED } from '../scene/tiling/blob.ts';
import { drawBuiltInTiles } from '../scene/tiling/built-in.ts';
import { OPEN, ROCK } from '../scene/tiling/cave-sheet.ts';
import { FLOOR, TILESET_LAYOUTS } from '../scene/tiling/layouts.ts';
import { PALETTES } from '../scene/tiling/palettes.ts';
import { pngFile } from './exporter/file.ts';

/** A PNG to paint over: the built-in tiles in the first layout. It works as a tileset as it is. */
export function tilesetTemplate(tileSize: number): Uint8Array {
  const layout = TILESET_LAYOUTS[0]!;
  const tiles = drawBuiltInTiles(PALETTES[0]!, tileSize);
  const pictureOf = (kind: number, mask: number): Raster =>
    tiles.find((tile) => tile.kind === kind && tile.mask === mask)!.picture;
  const pictures = layout.cells.map((mask) => (mask === FLOOR ? pictureOf(OPEN, SURROUNDED) : pictureOf(ROCK, mask)));
  return joinBytes(pngFile('template.png', rasterPicture(packTiles(pictures, layout.columns))).chunks());
}
