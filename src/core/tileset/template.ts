import { joinBytes } from '../export/file.ts';
import { pngFile, rasterPicture } from '../export/pictures/png.ts';
import { drawBuiltInTileset } from './built-in.ts';
import { FLOOR, TILESET_LAYOUTS } from './layouts.ts';
import { PALETTES } from './palettes.ts';
import { resizeSquare } from './resize.ts';
import { packTiles, tileOrigin } from './tile-sheet.ts';
import { OPEN, ROCK, tileForPattern } from './tileset.ts';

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
