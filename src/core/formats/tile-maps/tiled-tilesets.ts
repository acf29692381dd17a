import { NO_KIND, type CellKind, type SheetTile, type TileSheet } from '../../scene/layers/tile-sheet.ts';
import { NEIGHBOURS, SURROUNDED } from '../../scene/tiling/blob.ts';
import { rounded } from '../exporter/file.ts';
import { uniqueNames } from '../exporter/names.ts';
import { sheetFileName } from './picture-files.ts';
import type { TiledObject, TiledProperty, TiledTile, TiledTileset, TiledWangSet } from './tiled-types.ts';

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

function collisionOf(shapes: Partial<TiledObject>[]): TiledTile['objectgroup'] {
  const plain = { name: '', type: '', x: 0, y: 0, width: 0, height: 0, rotation: 0, visible: true } as const;
  const objects = shapes.map((shape, index) => ({ id: index + 1, ...plain, ...shape }));
  const group = { type: 'objectgroup', name: '', x: 0, y: 0, opacity: 1, visible: true, draworder: 'index', objects };
  return group;
}

/** Nothing, for a tile that is only a picture. */
function tiledTile({ kinds, tileSize }: TileSheet, tile: SheetTile, id: number): TiledTile[] {
  const { kind, shape = [], frames, type, properties: own = [] } = tile;
  const collides = (value: boolean): TiledProperty => ({ name: 'collides', type: 'bool', value });
  if (kind !== NO_KIND) {
    const { name, solid } = kinds[kind]!;
    const objectgroup = solid ? collisionOf([{ width: tileSize, height: tileSize }]) : undefined;
    return [{ id, type: name, properties: [collides(solid), ...materialProperties(kinds[kind]!)], objectgroup }];
  }
  if (shape.length === 0 && !frames && !type && own.length === 0) return [];
  const polygons = shape.map((points) => ({ polygon: points.map(([x, y]) => ({ x: rounded(x), y: rounded(y) })) }));
  const animation = frames?.map(({ tile, duration }) => ({ tileid: tile, duration }));
  const isTold = shape.length === 0 || own.some(({ name }) => name === 'collides');
  const properties = isTold ? own : [...own, collides(true)];
  const objectgroup = shape.length > 0 ? collisionOf(polygons) : undefined;
  return [{ id, type, properties: properties.length > 0 ? properties : undefined, objectgroup, animation }];
}

function tiledTileset(sheet: TileSheet, sheetName: string, firstgid: number): TiledTileset {
  const { tileSize, columns, margin = 0, spacing = 0, image } = sheet;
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
    tiles: sheet.tiles.flatMap((tile, id) => tiledTile(sheet, tile, id)),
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
