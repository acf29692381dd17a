import type { TileMap } from '../../generators/kit/tile-map.ts';
import { textFile } from '../exporter/file.ts';
import type { TileMapWriter } from '../exporter/format.ts';
import { jsonText, lineList, LongList } from '../exporter/json-text.ts';
import { numberRows } from '../exporter/number-rows.ts';
import { pictureFiles } from './sheet-files.ts';
import { tiledMap, type TiledLayer } from './tiled-map.ts';

function layerJson(layer: TiledLayer): object {
  if (layer.type === 'tilelayer')
    return { ...layer, data: new LongList(() => numberRows(layer.data, layer.width, 'list')) };
  if (layer.type === 'objectgroup') return { ...layer, objects: lineList(() => layer.objects) };
  return layer;
}

function mapJson(map: TileMap): object {
  const tiled = tiledMap(map, 'tmj');
  const tilesets = tiled.tilesets.map((tileset) => ({
    ...tileset,
    tiles: lineList(() => tileset.tiles),
    wangsets: tileset.wangsets.map((set) => ({ ...set, wangtiles: lineList(() => set.wangtiles) })),
  }));
  return { type: 'map', infinite: false, ...tiled, tilesets, layers: tiled.layers.map(layerJson) };
}

export const writeTmj: TileMapWriter = (maps) => [
  ...maps.map((map) => textFile(`${map.stem}.tmj`, () => jsonText(mapJson(map)), map.id)),
  ...pictureFiles(maps),
];
