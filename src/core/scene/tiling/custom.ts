import { decodePng, pngSize } from '../../base/decode-png.ts';
import { InputError } from '../../base/errors.ts';
import { createRaster, type Raster } from '../../base/raster.ts';
import type { CustomTileset } from '../../project/schema/tileset.ts';
import { paintOver, resizeSquare, withoutColor } from '../layers/pixels.ts';
import { tileOrigin } from '../layers/tile-sheet.ts';
import { BLOB_MASKS, blobMask, CORNERS, SIDES, SURROUNDED } from './blob.ts';
import { caveSheet, OPEN, ROCK, type CaveSheet, type CaveTile } from './cave-sheet.ts';
import { fittingLayouts } from './detect-layout.ts';
import { FLOOR, type TilesetLayout } from './layouts.ts';

/** Sheets from before alpha channels use it for "clear". */
export const MAGENTA = '#ff00ff';

/** A tileset that is one picture in one layout, decoded. */
export interface LaidOut {
  layout: TilesetLayout;
  tileSize: number;
  image: Raster;
  /** The cell of the layout that is the floor, or -1. */
  floor: number;
}

export function readLaidOut(custom: CustomTileset, png: Uint8Array): LaidOut {
  const match = fittingLayouts(pngSize(png)).find(({ layout }) => layout.id === custom.layout);
  if (!match) throw new InputError(`its picture does not fit the layout “${custom.layout}”.`);
  const { layout, tileSize } = match;
  const image = withoutColor(decodePng(png), MAGENTA);
  if (layout.joins !== 'corners') return { ...match, image, floor: layout.cells.indexOf(FLOOR) };
  // Where the other tiles leave the floor clear, the one with no rocky corner is a spare, such as a lone rock.
  const [left, top] = tileOrigin({ columns: layout.columns, tileSize }, layout.cells.indexOf(8));
  const paintsFloor = image.data[(top * image.width + left) * 4 + 3]! > 0;
  return { ...match, image, floor: paintsFloor ? layout.cells.indexOf(0) : -1 };
}

/** The 47 rock tiles, each over the floor so that one layer is enough, then the floor: clear where none is drawn. */
function blobTiles(layout: TilesetLayout, cells: Raster[], floor: Raster): CaveTile[] {
  const drawn = (mask: number): number => (layout.joins === 'sides' ? blobMask((mask & SIDES) | CORNERS) : mask);
  const overFloor = (mask: number): Raster =>
    paintOver({ ...floor, data: floor.data.slice() }, cells[layout.cells.indexOf(drawn(mask))]!);
  return [
    ...BLOB_MASKS.map((mask) => ({ kind: ROCK, mask, picture: overFloor(mask) })),
    { kind: OPEN, picture: floor },
  ];
}

/** Corner tiles sit half a cell off the grid, so a cell takes a quarter from each of four: one tile for every pattern. */
function cornerTiles(layout: TilesetLayout, cells: Raster[], floor: Raster): CaveTile[] {
  const size = floor.width;
  const half = Math.floor(size / 2);
  const patterns = [OPEN, ROCK].flatMap((kind) => Array.from({ length: 256 }, (_, rock) => ({ kind, rock })));
  return patterns.map(({ kind, rock }) => {
    const bit = (neighbour: number): number => (rock >> neighbour) & 1;
    const around = [bit(7), bit(0), bit(1), bit(6), kind, bit(2), bit(5), bit(4), bit(3)];
    const quarters = [0, 1, 3, 4].map((at) => {
      const mask = around[at]! * 128 + around[at + 1]! * 2 + around[at + 3]! * 32 + around[at + 4]! * 8;
      return new Uint32Array((mask === 0 ? floor : cells[layout.cells.indexOf(mask)]!).data.buffer);
    });
    const picture = createRaster(size, size);
    const pixels = new Uint32Array(picture.data.buffer);
    for (let y = half; y < half + size; y++) {
      for (let x = half; x < half + size; x++) {
        pixels[(y - half) * size + x - half] =
          quarters[(y < size ? 0 : 2) + (x < size ? 0 : 1)]![(y % size) * size + (x % size)]!;
      }
    }
    return { kind, mask: kind === ROCK ? rock : rock ^ SURROUNDED, picture };
  });
}

/** A designer's own tiles, repacked at `size` pixels a tile. */
export function buildCustomTileset(custom: CustomTileset, png: Uint8Array, size: number): CaveSheet {
  const { layout, tileSize, image, floor } = readLaidOut(custom, png);
  const cells = layout.cells.map((_, cell) =>
    resizeSquare(image, ...tileOrigin({ columns: layout.columns, tileSize }, cell), tileSize, size),
  );
  const ground = cells[floor] ?? createRaster(size, size);
  const id = `${custom.name.slice(0, 24)}-${custom.id}`;
  return layout.joins === 'corners'
    ? caveSheet(id, custom.name, cornerTiles(layout, cells, ground), 32, SURROUNDED)
    : caveSheet(id, custom.name, blobTiles(layout, cells, ground), 8);
}
