import { element, fitsXml, openTag, XML_DECLARATION } from '../../base/xml.ts';
import type { TileMap } from '../../generators/kit/tile-map.ts';
import { textFile } from '../exporter/file.ts';
import type { TileMapWriter } from '../exporter/format.ts';
import { numberRows } from '../exporter/number-rows.ts';
import { pictureFiles } from './sheet-files.ts';
import {
  tiledMap,
  type TiledLayer,
  type TiledObject,
  type TiledProperty,
  type TiledTileset,
  type TiledWangSet,
} from './tiled-map.ts';

function propertiesXml(properties: readonly TiledProperty[] = []): string[] {
  const children = properties.map(({ name, type, value }) => element('property', { name, type, value: String(value) }));
  return children.length > 0 ? [element('properties', {}, children)] : [];
}

function wangSetXml({ colors, wangtiles, ...attributes }: TiledWangSet): string {
  return element('wangset', attributes, [
    ...colors.map((color) => element('wangcolor', color)),
    ...wangtiles.map(({ tileid, wangid }) => element('wangtile', { tileid, wangid: wangid.join(',') })),
  ]);
}

function tilesetXml({ image, imagewidth, imageheight, tiles, wangsets, ...attributes }: TiledTileset): string {
  return element('tileset', attributes, [
    element('image', { source: image, width: imagewidth, height: imageheight }),
    ...tiles.map(({ id, type, properties, objectgroup }) =>
      element('tile', { id, type }, [
        ...propertiesXml(properties),
        ...(objectgroup ? [element('objectgroup', { draworder: 'index' }, objectgroup.objects.map(objectXml))] : []),
      ]),
    ),
    ...(wangsets.length > 0 ? [element('wangsets', {}, wangsets.map(wangSetXml))] : []),
  ]);
}

function objectXml({ id, name, type, x, y, width, height, point, polygon, properties }: TiledObject): string {
  const children = propertiesXml(properties);
  if (point) children.push(element('point'));
  if (polygon)
    children.push(element('polygon', { points: polygon.map((corner) => `${corner.x},${corner.y}`).join(' ') }));
  return element('object', { id, name, type, x, y, ...(point || polygon ? {} : { width, height }) }, children);
}

function* layerXml(layer: TiledLayer): Generator<string | Uint8Array> {
  const common = { id: layer.id, name: layer.name, visible: layer.visible ? undefined : 0 };
  if (layer.type === 'tilelayer') {
    yield `${openTag('layer', { ...common, width: layer.width, height: layer.height })}\n<data encoding="csv">\n`;
    yield* numberRows(layer.data, layer.width, 'list');
    yield '\n</data>\n</layer>\n';
  } else if (layer.type === 'imagelayer') {
    const image = element('image', { source: layer.image, width: layer.imagewidth, height: layer.imageheight });
    yield element('imagelayer', { ...common, offsetx: layer.offsetx, offsety: layer.offsety }, [image]);
  } else {
    yield element('objectgroup', common, layer.objects.map(objectXml));
  }
}

function* mapXml(map: TileMap): Generator<string | Uint8Array> {
  const { tilesets, layers, ...attributes } = tiledMap(map, 'tmx');
  yield `${XML_DECLARATION}${openTag('map', { ...attributes, infinite: 0 })}\n`;
  yield* tilesets.map(tilesetXml);
  for (const layer of layers) yield* layerXml(layer);
  yield '</map>\n';
}

export const writeTmx: TileMapWriter = (maps, { note }) => {
  for (const { name, markers } of maps) {
    const texts = markers.flatMap((marker) => [
      marker.type,
      marker.name,
      ...marker.fields.map((field) => `${field.name} ${field.value}`),
    ]);
    if (!texts.every(fitsXml))
      note(`XML cannot hold control characters, so those in the markers of “${name}” were replaced.`);
  }
  return [...maps.map((map) => textFile(`${map.stem}.tmx`, () => mapXml(map), map.id)), ...pictureFiles(maps)];
};
