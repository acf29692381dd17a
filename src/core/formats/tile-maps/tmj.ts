import { textFile } from '../exporter/file.ts';
import type { ExportedScene, SceneWriter } from '../exporter/format.ts';
import { markersOfOneFile } from '../exporter/identity.ts';
import { jsonText, lineList, LongList } from '../exporter/json-text.ts';
import { numberRows } from '../exporter/number-rows.ts';
import { pictureFiles } from './picture-files.ts';
import { dressingFiles, noteUnlit } from './tiled-dressing.ts';
import { tiledMap } from './tiled-map.ts';
import type { TiledLayer } from './tiled-types.ts';

function layerJson(layer: TiledLayer): object {
  if (layer.type === 'tilelayer')
    return { ...layer, data: new LongList(() => numberRows(layer.data, layer.width, 'list')) };
  if (layer.type === 'objectgroup') return { ...layer, objects: lineList(() => layer.objects) };
  return layer;
}

function mapJson(scene: ExportedScene): object {
  const tiled = tiledMap(scene, 'tmj');
  const tilesets = tiled.tilesets.map((tileset) => ({
    ...tileset,
    tiles: lineList(() => tileset.tiles),
    wangsets: tileset.wangsets.map((set) => ({ ...set, wangtiles: lineList(() => set.wangtiles) })),
  }));
  return { type: 'map', infinite: false, ...tiled, tilesets, layers: tiled.layers.map(layerJson) };
}

export const writeTmj: SceneWriter = (scenes, { note }) => [
  ...scenes.map((scene) => {
    const markers = markersOfOneFile(scene, note);
    noteUnlit(scene, note);
    return textFile(`${scene.stem}.tmj`, () => jsonText(mapJson({ ...scene, markers })), scene.id);
  }),
  ...pictureFiles(scenes, dressingFiles),
];
