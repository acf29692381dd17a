import type { TileSheet } from '../../base/tile-sheet.ts';
import { isPoint, type MapMarker, type TileMap, type MapField } from '../../generators/kit/tile-map.ts';
import { NEIGHBOURS, SURROUNDED } from '../../scene/tiling/blob.ts';
import type { Ring } from '../../terrain/grid/cave-map.ts';
import { rounded } from '../exporter/file.ts';
import { sheetFileName } from './sheet-files.ts';

// A map in Tiled's own terms and key names. TMJ and TMX are two spellings of it.

export interface TiledProperty {
  name: string;
  type: 'string' | 'int' | 'float' | 'bool' | 'object' | 'file';
  value: string | number | boolean;
}

export interface TiledObject {
  id: number;
  name: string;
  type: string;
  x: number;
  y: number;
  width: number;
  height: number;
  rotation: 0;
  visible: true;
  point?: true;
  polygon?: { x: number; y: number }[];
  properties?: TiledProperty[];
}

export type TiledLayer = { id: number; name: string; x: 0; y: 0; opacity: 1; visible: boolean } & LayerContent;
type LayerContent =
  | { type: 'tilelayer'; width: number; height: number; data: Uint16Array }
  | { type: 'imagelayer'; image: string; imagewidth: number; imageheight: number; offsetx: number; offsety: number }
  | { type: 'objectgroup'; draworder: 'topdown'; objects: TiledObject[] };

export interface TiledWangSet {
  name: string;
  type: 'mixed';
  tile: number;
  colors: { name: string; color: string; tile: number; probability: 1 }[];
  wangtiles: { tileid: number; wangid: number[] }[];
}

export interface TiledTileset {
  firstgid: 1;
  name: string;
  tilewidth: number;
  tileheight: number;
  tilecount: number;
  columns: number;
  margin: 0;
  spacing: 0;
  image: string;
  imagewidth: number;
  imageheight: number;
  tiles: { id: number; type: string; properties: TiledProperty[]; objectgroup?: { objects: TiledObject[] } }[];
  wangsets: TiledWangSet[];
}

export interface TiledMap {
  version: '1.8';
  orientation: 'orthogonal';
  renderorder: 'right-down';
  width: number;
  height: number;
  tilewidth: number;
  tileheight: number;
  nextlayerid: number;
  nextobjectid: number;
  tilesets: TiledTileset[];
  layers: TiledLayer[];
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

function tiledTileset(sheet: TileSheet): TiledTileset {
  const { tileSize, columns, image } = sheet;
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
    firstgid: 1,
    name: sheet.name,
    tilewidth: tileSize,
    tileheight: tileSize,
    tilecount: columns * (image.height / tileSize),
    columns,
    margin: 0,
    spacing: 0,
    image: sheetFileName(sheet),
    imagewidth: image.width,
    imageheight: image.height,
    tiles: sheet.tiles.map(({ kind }, id) => {
      const { name, solid } = sheet.kinds[kind]!;
      return {
        id,
        type: name,
        properties: [{ name: 'collides', type: 'bool', value: solid }],
        objectgroup: solid ? collision : undefined,
      };
    }),
    wangsets: wangSets(sheet),
  };
}

function tiledProperty(field: MapField, objectIds: Map<string | null, number>, extension: string): TiledProperty {
  const { name } = field;
  switch (field.type) {
    case 'text':
      return { name, type: 'string', value: field.value };
    case 'number':
      return { name, type: (field.value | 0) === field.value ? 'int' : 'float', value: field.value };
    case 'boolean':
      return { name, type: 'bool', value: field.value };
    case 'marker':
      return { name, type: 'object', value: objectIds.get(field.value) ?? 0 };
    case 'level':
      return { name, type: 'file', value: field.value === null ? '' : `${field.value}.${extension}` };
  }
}

function markerObjects(markers: readonly MapMarker[], tileSize: number, extension: string): TiledObject[] {
  const objectIds = new Map<string | null, number>(markers.map(({ id }, index) => [id, index + 1]));
  return markers.map((marker, index) => ({
    id: index + 1,
    name: marker.name,
    type: marker.type,
    x: rounded((marker.x - marker.width / 2) * tileSize),
    y: rounded((marker.y - marker.height / 2) * tileSize),
    width: rounded(marker.width * tileSize),
    height: rounded(marker.height * tileSize),
    rotation: 0,
    visible: true,
    point: isPoint(marker) || undefined,
    properties:
      marker.fields.length > 0 ? marker.fields.map((field) => tiledProperty(field, objectIds, extension)) : undefined,
  }));
}

function rockObject(ring: Ring, tileSize: number, id: number): TiledObject {
  const [x, y] = [rounded(ring[0]! * tileSize), rounded(ring[1]! * tileSize)];
  const polygon = Array.from({ length: ring.length / 2 }, (_, point) => ({
    x: rounded(rounded(ring[point * 2]! * tileSize) - x),
    y: rounded(rounded(ring[point * 2 + 1]! * tileSize) - y),
  }));
  return { id, name: '', type: 'rock', x, y, width: 0, height: 0, rotation: 0, visible: true, polygon };
}

export function tiledMap(map: TileMap, extension: 'tmj' | 'tmx'): TiledMap {
  const { width, height, sheet, scenery } = map;
  const { tileSize } = sheet;
  const layers: TiledLayer[] = [];
  const addLayer = (name: string, visible: boolean, content: LayerContent): void => {
    layers.push({ id: layers.length + 1, name, x: 0, y: 0, opacity: 1, visible, ...content });
  };

  for (const layer of map.layers)
    addLayer(layer.name, !layer.hidden, { type: 'tilelayer', width, height, data: layer.cells() });
  scenery?.forEach(({ x, y, fileName, picture }, index) => {
    addLayer(index === 0 ? 'Picture' : `Picture ${index + 1}`, true, {
      type: 'imagelayer',
      image: fileName,
      imagewidth: picture.width,
      imageheight: picture.height,
      offsetx: x * tileSize,
      offsety: y * tileSize,
    });
  });
  const markers = markerObjects(map.markers, tileSize, extension);
  const rock = (scenery ?? [])
    .flatMap((piece) => piece.rock())
    .map((ring, index) => rockObject(ring, tileSize, markers.length + index + 1));
  // Hidden, because Tiled would draw every polygon's outline over the picture.
  if (scenery) addLayer('Rock', false, { type: 'objectgroup', draworder: 'topdown', objects: rock });
  addLayer('Markers', true, { type: 'objectgroup', draworder: 'topdown', objects: markers });

  return {
    version: '1.8',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    width,
    height,
    tilewidth: tileSize,
    tileheight: tileSize,
    nextlayerid: layers.length + 1,
    nextobjectid: markers.length + rock.length + 1,
    tilesets: scenery ? [] : [tiledTileset(sheet)],
    layers,
  };
}
