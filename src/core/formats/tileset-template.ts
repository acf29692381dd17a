import { joinBytes } from '../base/bytes.ts';
import { rasterPicture } from '../base/png.ts';
import { resizeSquare } from '../scene/layers/pixels.ts';
import { packTiles, tileOrigin } from '../scene/layers/tile-sheet.ts';
import { drawBuiltInTileset } from '../scene/tiling/built-in.ts';
import { FLOOR, TILESET_LAYOUTS } from '../scene/tiling/layouts.ts';
import { PALETTES } from '../scene/tiling/palettes.ts';
import { OPEN, ROCK, tileForPattern } from '../scene/tiling/tileset.ts';
import { pngFile } from './exporter/file.ts';

/** A PNG to paint over: the built-in tiles in the first layout. It works as a tileset as it is. */
export function tilesetTemplate(tileSize: number): Uint8Array {
  const layout = TILESET_LAYOUTS[0]!;
  const tileset = drawBuiltInTileset(PALETTES[0]!, tileSize);
  const pictures = layout.cells.map((mask) => {
    const tile = mask === FLOOR ? tileForPattern(tileset, OPEN, 0, -1) : tileForPattern(tileset, ROCK, mask, 0);
    return resizeSquare(tileset.image, ...tileOrigin(tileset, tile), tileSize, tileSize);
  });
  return joinBytes(pngFile('template.png', rasterPicture(packTiles(pictures, layout.columns))).chunks());
}
