import { element, fitsXml, openTag, textElement, XML_DECLARATION } from '../../base/xml.ts';
import type { SceneField } from '../../scene/layers/scene.ts';
import { textFile } from '../exporter/file.ts';
import type { ExportedScene, SceneWriter } from '../exporter/format.ts';
import { markersOfOneFile } from '../exporter/identity.ts';
import { numberRows } from '../exporter/number-rows.ts';
import { pictureFiles } from './picture-files.ts';
import { dressingFiles, noteUnlit } from './tiled-dressing.ts';
import { tiledMap } from './tiled-map.ts';
import type { TiledLayer, TiledObject, TiledProperty, TiledTileset, TiledWangSet } from './tiled-types.ts';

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
    ...tiles.map(({ id, type, properties, objectgroup, animation }) =>
      element('tile', { id, type }, [
        ...propertiesXml(properties),
        ...(objectgroup ? [element('objectgroup', { draworder: 'index' }, objectgroup.objects.map(objectXml))] : []),
        ...(animation
          ? [
              element(
                'animation',
                {},
                animation.map((frame) => element('frame', frame)),
              ),
            ]
          : []),
      ]),
    ),
    ...(wangsets.length > 0 ? [element('wangsets', {}, wangsets.map(wangSetXml))] : []),
  ]);
}

function textXml({ text, ...attributes }: NonNullable<TiledObject['text']>): string {
  return textElement('text', attributes, text);
}

function objectXml(object: TiledObject): string {
  const { id, name, type, gid, x, y, width, height, rotation, point, polygon, polyline, text, properties } = object;
  const children = propertiesXml(properties);
  if (text) children.push(textXml(text));
  if (point) children.push(element('point'));
  const corners = polygon ?? polyline;
  const points = corners?.map((corner) => `${corner.x},${corner.y}`).join(' ');
  if (corners) children.push(element(polygon ? 'polygon' : 'polyline', { points }));
  return element(
    'object',
    { id, name, type, gid, x, y, rotation: rotation || undefined, ...(point || corners ? {} : { width, height }) },
    children,
  );
}

function* layerXml(layer: TiledLayer): Generator<string | Uint8Array> {
  const { id, name, visible, opacity } = layer;
  const common = { id, name, visible: visible ? undefined : 0, opacity: opacity === 1 ? undefined : opacity };
  const properties = propertiesXml(layer.properties);
  if (layer.type === 'tilelayer') {
    const { width, height, offsetx, offsety } = layer;
    yield `${openTag('layer', { ...common, width, height, offsetx, offsety })}\n${properties.join('')}<data encoding="csv">\n`;
    yield* numberRows(layer.data, layer.width, 'list');
    yield '\n</data>\n</layer>\n';
  } else if (layer.type === 'imagelayer') {
    const image = element('image', { source: layer.image, width: layer.imagewidth, height: layer.imageheight });
    const { offsetx, offsety, parallaxx, parallaxy } = layer;
    const repeats = { repeatx: layer.repeatx ? 1 : undefined, repeaty: layer.repeaty ? 1 : undefined };
    yield element('imagelayer', { ...common, offsetx, offsety, parallaxx, parallaxy, ...repeats }, [
      ...properties,
      image,
    ]);
  } else {
    const draworder = layer.draworder === 'index' ? layer.draworder : undefined;
    yield element('objectgroup', { ...common, draworder }, [...properties, ...layer.objects.map(objectXml)]);
  }
}

function* mapXml(scene: ExportedScene): Generator<string | Uint8Array> {
  const { tilesets, layers, properties, ...attributes } = tiledMap(scene, 'tmx');
  yield `${XML_DECLARATION}${openTag('map', { ...attributes, infinite: 0 })}\n`;
  yield* propertiesXml(properties);
  yield* tilesets.map(tilesetXml);
  for (const layer of layers) yield* layerXml(layer);
  yield '</map>\n';
}

function textsOf(field: SceneField): string[] {
  return field.type === 'text' ? [field.name, field.value] : [field.name];
}

export const writeTmx: SceneWriter = (scenes, { note }) => {
  const maps = scenes.map((scene) => {
    const markers = markersOfOneFile(scene, note);
    noteUnlit(scene, note);
    const texts = markers.flatMap((marker) => [marker.type, marker.name, ...marker.fields.flatMap(textsOf)]);
    texts.push(...(scene.fields ?? []).flatMap(textsOf));
    if (!texts.every(fitsXml))
      note(`XML cannot hold control characters, so those in the markers of “${scene.name}” were replaced.`);
    if (scene.labels?.some(({ lines }) => !lines.every(fitsXml)))
      note(`XML cannot hold control characters, so those in the labels of “${scene.name}” were replaced.`);
    return textFile(`${scene.stem}.tmx`, () => mapXml({ ...scene, markers }), scene.id);
  });
  return [...maps, ...pictureFiles(scenes, dressingFiles)];
};
