import { createRaster, type Raster } from '../../base/raster.ts';
import type { TileAddress } from '../../project/schema/sheet.ts';
import { tilesetLayerSchema, type Rule, type TilesetLayer } from '../../project/schema/tileset.ts';
import { squareSheet, type ArtSheet } from '../layers/art-sheet.ts';
import { packTiles, type CellKind, type TileSheet } from '../layers/tile-sheet.ts';
import { blobMask } from './blob.ts';
import { createRule, neighbourTests } from './terrain-rules.ts';

export const OPEN = 0;
export const ROCK = 1;
export const CAVE_KINDS: readonly CellKind[] = [
  { name: 'open', color: '#c9ab7e', solid: false },
  { name: 'rock', color: '#4a4038', solid: true },
];

/** What rules and hand tiles call the layer Cave, and its sheet. */
export const CAVE = 'cave';

export interface CaveTile {
  kind: number;
  /** The neighbours that are of its own kind. Without one, it fits whatever they are. */
  mask?: number;
  weight?: number;
  picture: Raster;
}

/** The one sheet of the layer Cave: a whole tile for every cell, whether rock or open. */
export interface CaveSheet extends TileSheet {
  art: ArtSheet;
  layer: TilesetLayer;
  /** Add a kind to get a clear tile of that kind. */
  firstClear: number;
}

const SOLID = ['#solid'];

/** `asked` is the neighbours that the masks speak of, if they are not blob masks. */
export function caveSheet(
  id: string,
  name: string,
  tiles: readonly CaveTile[],
  columns: number,
  asked?: number,
): CaveSheet {
  const tileSize = tiles[0]!.picture.width;
  const clear = createRaster(tileSize, tileSize);
  const image = packTiles([...tiles.map(({ picture }) => picture), clear, clear], columns);
  const alike = Map.groupBy(tiles.keys(), (tile) => `${tiles[tile]!.kind}/${tiles[tile]!.mask}`);
  const rules = Array.from(alike, ([ruleId, members]): Rule => {
    const { kind, mask } = tiles[members[0]!]!;
    const [like, unlike] = kind === ROCK ? [{ is: SOLID }, { not: SOLID }] : [{ not: SOLID }, { is: SOLID }];
    return createRule({
      id: ruleId,
      sheet: CAVE,
      outside: 'rock',
      pattern: [{ at: [0, 0], ...like }, ...(mask === undefined ? [] : neighbourTests(mask, [like, unlike], asked))],
      choices: members.map((tile) => ({
        tiles: [[tile % columns, Math.floor(tile / columns)] as TileAddress],
        weight: tiles[tile]!.weight ?? 1,
      })),
    });
  });
  const layer = tilesetLayerSchema.parse({ id: CAVE, groups: [{ id: CAVE, name }] });
  layer.groups[0]!.rules = rules;
  return {
    id,
    name,
    tileSize,
    columns,
    image,
    kinds: CAVE_KINDS,
    tiles: [
      ...tiles.map(({ kind, mask = -1 }) =>
        kind === ROCK && blobMask(mask) === mask ? { kind, terrainMask: mask } : { kind },
      ),
      { kind: OPEN },
      { kind: ROCK },
    ],
    art: squareSheet(id, name, image, tileSize),
    layer,
    firstClear: tiles.length,
  };
}
