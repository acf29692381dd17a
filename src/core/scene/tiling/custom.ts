import { decodePng, pngSize } from '../../base/decode-png.ts';
import { InputError } from '../../base/errors.ts';
import { createRaster, type Raster } from '../../base/raster.ts';
import type { CustomTileset } from '../../project/schema/tileset.ts';
import { paintOver, resizeSquare } from '../layers/pixels.ts';
import { packTiles, tileOrigin } from '../layers/tile-sheet.ts';
import { BLOB_MASKS, blobMask } from './blob.ts';
import { fittingLayouts } from './detect-layout.ts';
import { FLOOR, type TilesetLayout } from './layouts.ts';
import { CAVE_KINDS, OPEN, ROCK, tabulateChoices, type Tileset } from './tileset.ts';

const SIDES = 0b01010101;
const CORNERS = 0b10101010;

type Tiling = Pick<Tileset, 'tiles' | 'choices'> & { pictures: Raster[] };

/** The 47 rock tiles, each over the floor so that one layer is enough, then the floor: clear where none is drawn. */
function blobTiling(layout: TilesetLayout, cells: Raster[], size: number): Tiling {
  const floor = cells[layout.cells.indexOf(FLOOR)] ?? createRaster(size, size);
  const drawn = (mask: number): number => (layout.joins === 'sides' ? blobMask((mask & SIDES) | CORNERS) : mask);
  return {
    pictures: [
      ...BLOB_MASKS.map((mask) =>
        paintOver({ ...floor, data: floor.data.slice() }, cells[layout.cells.indexOf(drawn(mask))]!),
      ),
      floor,
    ],
    tiles: [...BLOB_MASKS.map((terrainMask) => ({ kind: ROCK, terrainMask })), { kind: OPEN }],
    choices: tabulateChoices((kind, mask) => [kind === ROCK ? BLOB_MASKS.indexOf(mask) : BLOB_MASKS.length]),
  };
}

/** Corner tiles sit half a cell off the grid, so a cell takes a quarter from each of four: one tile for every pattern. */
function cornerTiling(layout: TilesetLayout, cells: Raster[], size: number): Tiling {
  const half = Math.floor(size / 2);
  const patterns = [OPEN, ROCK].flatMap((kind) => Array.from({ length: 256 }, (_, rock) => ({ kind, rock })));
  const pictures = patterns.map(({ kind, rock }) => {
    const bit = (neighbour: number): number => (rock >> neighbour) & 1;
    const around = [bit(7), bit(0), bit(1), bit(6), kind, bit(2), bit(5), bit(4), bit(3)];
    const quarters = [0, 1, 3, 4].map((at) => {
      const mask = around[at]! * 128 + around[at + 1]! * 2 + around[at + 3]! * 32 + around[at + 4]! * 8;
      return new Uint32Array(cells[layout.cells.indexOf(mask)]!.data.buffer);
    });
    const picture = createRaster(size, size);
    const pixels = new Uint32Array(picture.data.buffer);
    for (let y = half; y < half + size; y++) {
      for (let x = half; x < half + size; x++) {
        pixels[(y - half) * size + x - half] =
          quarters[(y < size ? 0 : 2) + (x < size ? 0 : 1)]![(y % size) * size + (x % size)]!;
      }
    }
    return picture;
  });
  return {
    pictures,
    tiles: patterns.map(({ kind, rock }) =>
      kind === ROCK && blobMask(rock) === rock ? { kind, terrainMask: rock } : { kind },
    ),
    choices: tabulateChoices(
      (kind, rock) => [kind * 256 + rock],
      (_, rock) => rock,
    ),
  };
}

/** A designer's own tiles, repacked at `size` pixels a tile. */
export function buildCustomTileset(custom: CustomTileset, png: Uint8Array, size: number): Tileset {
  const match = fittingLayouts(pngSize(png)).find(({ layout }) => layout.id === custom.layout);
  if (!match) throw new InputError(`its picture does not fit the layout “${custom.layout}”.`);
  const { layout, tileSize } = match;
  const source = decodePng(png);
  const cells = layout.cells.map((_, cell) =>
    resizeSquare(source, ...tileOrigin({ columns: layout.columns, tileSize }, cell), tileSize, size),
  );
  const { pictures, tiles, choices } = (layout.joins === 'corners' ? cornerTiling : blobTiling)(layout, cells, size);
  const columns = layout.joins === 'corners' ? 32 : 8;
  const id = `${custom.name.slice(0, 24)}-${custom.id}`;
  return {
    id,
    name: custom.name,
    tileSize: size,
    columns,
    image: packTiles(pictures, columns),
    kinds: CAVE_KINDS,
    tiles,
    choices,
  };
}
