import type { CellKind, TileSheet } from '../../scene/layers/tile-sheet.ts';
import { NEIGHBOURS, SURROUNDED } from '../../scene/tiling/blob.ts';
import { uniqueNames } from '../exporter/names.ts';
import { sheetFileName } from './picture-files.ts';
import type { TiledObject, TiledProperty, TiledTileset, TiledWangSet } from './tiled-types.ts';

/** Nothing, unless the kind is a material. */
export function materialProperties({ name, behaviour, needs }: CellKind): TiledProperty[] {
  return Object.entries(behaviour ? { material: name, behaviour, needs } : {}).flatMap(([key, value]) =>
    value === undefined ? [] : { name: key, type: 'string', value },
  );
}

function wangSets(sheet: TileSheet): TiledWangSet[] {
  return sheet.kinds.flatMap(({ name, color }, kind) => {
    const wangtiles = sheet.tiles.flatMap((tile, tileid) => {
      const mask = tile.terrainMask;
      if (tile.kind !== kind || mask === undefined) return [];
      return { tileid, wangid: NEIGHBOURS.map((_, bit) => (mask >> bit) & 1) };
    });
    if (wangtiles.length === 0) return [];
    const tile = sheet.tiles.findIndex(({ terrainMask }) => terrainMask === SURROUNDED);
    return { name, type: 'mixed', tile, colors: [{ name, color, tile, probability: 1 }], wangtiles };
  });
}

function tiledTileset(sheet: TileSheet, sheetName: string, firstgid: number): TiledTileset {
  const { tileSize, columns, margin = 0, spacing = 0, image } = sheet;
  const square: TiledObject = {
    id: 1,
    name: '',
    type: '',
    x: 0,
    y: 0,
    width: tileSize,
    height: tileSize,
    rotation: 0,
    visible: true,
  };
  const collision = {
    type: 'objectgroup',
    name: '',
    x: 0,
    y: 0,
    opacity: 1,
    visible: true,
    draworder: 'index',
    objects: [square],
  };
  return {
    firstgid,
    name: sheetName,
    tilewidth: tileSize,
    tileheight: tileSize,
    tilecount: columns * Math.floor((image.height - margin + spacing) / (tileSize + spacing)),
    columns,
    margin,
    spacing,
    image: sheetFileName(sheet),
    imagewidth: image.width,
    imageheight: image.height,
    tiles: sheet.tiles.map(({ kind }, id) => {
      const { name, solid } = sheet.kinds[kind]!;
      return {
        id,
        type: name,
        properties: [{ name: 'collides', type: 'bool', value: solid }, ...materialProperties(sheet.kinds[kind]!)],
        objectgroup: solid ? collision : undefined,
      };
    }),
    wangsets: wangSets(sheet),
  };
}

/** Each numbers its tiles on from the one before. Phaser finds them by name, so no two share one. */
export function tiledTilesets(sheets: readonly TileSheet[]): TiledTileset[] {
  const names = uniqueNames(
    sheets.map(({ name }) => name),
    ' ',
  );
  let firstgid = 1;
  return sheets.map((sheet, index) => {
    const tileset = tiledTileset(sheet, names[index]!, firstgid);
    firstgid += tileset.tilecount;
    return tileset;
  });
}
