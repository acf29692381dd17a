import { createRaster, type Raster } from './raster.ts';

/** What a tile is to a game. Its index among the sheet's kinds is the number written to CSV and to LDtk's IntGrid. */
export interface TileKind {
  name: string;
  /** #rrggbb */
  color: string;
  solid: boolean;
}

export interface SheetTile {
  /** An index into the sheet's kinds. */
  kind: number;
  /** For auto-tiled terrain, the blob mask of the neighbours that the tile joins. */
  terrainMask?: number;
}

/** Square tiles packed row by row into one picture, with no margin or spacing. */
export interface TileSheet {
  /** Sheets that differ in anything but tile size have different ids. */
  id: string;
  name: string;
  tileSize: number;
  columns: number;
  image: Raster;
  /** The first kind is empty space, and is never solid. */
  kinds: readonly TileKind[];
  tiles: readonly SheetTile[];
}

/** The pixel at the top left of a tile. */
export function tileOrigin(
  { columns, tileSize }: Pick<TileSheet, 'columns' | 'tileSize'>,
  tile: number,
): [x: number, y: number] {
  return [(tile % columns) * tileSize, Math.floor(tile / columns) * tileSize];
}

/** Pictures of one size, row by row in one picture. */
export function packTiles(pictures: readonly Raster[], columns: number): Raster {
  const tileSize = pictures[0]!.width;
  const image = createRaster(columns * tileSize, Math.ceil(pictures.length / columns) * tileSize);
  pictures.forEach(({ data }, tile) => {
    const [left, top] = tileOrigin({ columns, tileSize }, tile);
    for (let y = 0; y < tileSize; y++) {
      image.data.set(data.subarray(y * tileSize * 4, (y + 1) * tileSize * 4), ((top + y) * image.width + left) * 4);
    }
  });
  return image;
}
