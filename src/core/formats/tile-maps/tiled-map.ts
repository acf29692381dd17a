import { COLOR_PATTERN } from '../../project/schema/settings.ts';
import { FLIPS, sheetOf, tileOf } from '../../scene/layers/cells.ts';
import {
  isPoint,
  layersOf,
  offsetInPixels,
  sheetsOf,
  stackOf,
  type BodyLayer,
  type SceneField,
  type SceneMarker,
  type TileLayer,
} from '../../scene/layers/scene.ts';
import type { Ring } from '../../terrain/grid/cave-map.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import { backdropsOf, lightsOf, propsOf } from '../exporter/dressing.ts';
import { rounded } from '../exporter/file.ts';
import type { ExportedScene } from '../exporter/format.ts';
import { isInt32, markerNumbers, withExtraFields } from '../exporter/identity.ts';
import { pictureFileNames } from './picture-files.ts';
import {
  backdropContent,
  colorProperty,
  labelObject,
  lightObject,
  propObject,
  spriteTilesets,
} from './tiled-dressing.ts';
import { materialProperties, tiledTilesets } from './tiled-tilesets.ts';
import type { LayerContent, TiledLayer, TiledMap, TiledObject, TiledProperty } from './tiled-types.ts';

type Extension = 'tmj' | 'tmx';

/** Unity's importer, which reads only TMX, makes a rectangle solid unless it has this. */
const UNITY_TRIGGER: SceneField = { name: 'unity:IsTrigger', type: 'boolean', value: true };
const IN_FRONT: TiledProperty = { name: 'in_front', type: 'bool', value: true };

function tiledProperty(
  field: SceneField,
  objectIds: ReadonlyMap<string | null, number>,
  extension: Extension,
  tileSize: number,
): TiledProperty {
  const { name } = field;
  switch (field.type) {
    case 'text':
      return field.kind === 'color' && COLOR_PATTERN.test(field.value)
        ? colorProperty(name, field.value)
        : { name, type: 'string', value: field.value };
    // Tiled has no such properties, so these two are JSON text.
    case 'point':
    case 'list': {
      const inPixels = (each: SceneField): unknown => {
        if (each.type === 'list') return each.value.map(inPixels);
        if (each.type === 'point') return each.value?.map((cells) => rounded(cells * tileSize)) ?? null;
        return each.type === 'text' ? each.value : tiledProperty(each, objectIds, extension, tileSize).value;
      };
      return { name, type: 'string', value: JSON.stringify(inPixels(field)) };
    }
    case 'integer':
    case 'number':
      return { name, type: isInt32(field) ? 'int' : 'float', value: field.value };
    case 'boolean':
      return { name, type: 'bool', value: field.value };
    case 'marker':
      return { name, type: 'object', value: objectIds.get(field.value) ?? 0 };
    case 'level':
      return { name, type: 'file', value: field.value === null ? '' : `${field.value}.${extension}` };
  }
}

function markerObjects(markers: readonly SceneMarker[], tileSize: number, extension: Extension): TiledObject[] {
  const objectIds = markerNumbers(markers);
  return markers.map((marker) => ({
    id: objectIds.get(marker.id)!,
    name: marker.name,
    type: marker.type,
    x: rounded((marker.x - marker.width / 2) * tileSize),
    y: rounded((marker.y - marker.height / 2) * tileSize),
    width: rounded(marker.width * tileSize),
    height: rounded(marker.height * tileSize),
    rotation: 0,
    visible: true,
    point: (isPoint(marker) && !marker.points) || undefined,
    [marker.closed ? 'polygon' : 'polyline']: marker.points?.map(([x, y]) => ({
      x: rounded(x * tileSize),
      y: rounded(y * tileSize),
    })),
    properties: withExtraFields(
      marker.fields,
      extension === 'tmx' && (marker.points || !isPoint(marker)) ? [UNITY_TRIGGER] : [],
    ).map((field) => tiledProperty(field, objectIds, extension, tileSize)),
  }));
}

function polygonObject(ring: Ring, type: string, tileSize: number, id: number): TiledObject {
  const [x, y] = [rounded(ring[0]! * tileSize), rounded(ring[1]! * tileSize)];
  const polygon = Array.from({ length: ring.length / 2 }, (_, point) => ({
    x: rounded(rounded(ring[point * 2]! * tileSize) - x),
    y: rounded(rounded(ring[point * 2 + 1]! * tileSize) - y),
  }));
  return { id, name: '', type, x, y, width: 0, height: 0, rotation: 0, visible: true, polygon };
}

function tileIds(scene: ExportedScene, layer: TileLayer, firstIds: ReadonlyMap<string, number>): Uint32Array {
  const firsts = layer.sheets().map(({ id }) => firstIds.get(id)!);
  const cells = layer.cellsIn(wholeLevel(scene));
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at]! | 0;
    if (cell !== 0) cells[at] = (cell & FLIPS) | (firsts[sheetOf(cell)]! + tileOf(cell));
  }
  return cells;
}

/** The scene's markers have been through `markersOfOneFile`. */
export function tiledMap(scene: ExportedScene, extension: Extension): TiledMap {
  const { width, height, tileSize } = scene;
  const sheets = sheetsOf(scene);
  const tilesets = tiledTilesets(sheets);
  const firstIds = new Map(sheets.map(({ id }, index) => [id, tilesets[index]!.firstgid]));
  const sprites = spriteTilesets(scene, tilesets);
  const spriteIds = new Map(sprites.map(({ image, firstgid }) => [image, firstgid]));
  const pictureNames = pictureFileNames(scene);
  const markers = markerObjects(scene.markers, tileSize, extension);

  // Other objects count up from 1, round the markers' ids.
  const markerIds = new Set(markers.map(({ id }) => id));
  let lastId = 0;
  const nextId = (): number => {
    do lastId++;
    while (markerIds.has(lastId));
    return lastId;
  };

  function bodyObjects(layer: BodyLayer, type?: string): TiledObject[] {
    const isTrigger = extension === 'tmx' && layer.role === 'area';
    const more = isTrigger ? [tiledProperty(UNITY_TRIGGER, new Map(), extension, tileSize)] : [];
    return layer.bodies().flatMap(({ kind, polygons }) =>
      polygons.map((ring) => ({
        ...polygonObject(ring, type ?? kind.behaviour!, tileSize, nextId()),
        name: kind.name,
        properties: [...materialProperties(kind), ...more],
      })),
    );
  }
  // Gates stay among the rock, so that a game which knows nothing of them finds them solid.
  const gates = layersOf(scene, 'bodies').filter(({ role }) => role === 'gate');

  const layers: TiledLayer[] = [];
  function add(layer: Pick<TileLayer, 'name' | 'hidden' | 'opacity' | 'inFront'>, content: LayerContent): void {
    const { name, hidden, opacity = 1, inFront } = layer;
    const properties = inFront ? [IN_FRONT] : undefined;
    layers.push({ id: layers.length + 1, name, x: 0, y: 0, opacity, visible: !hidden, properties, ...content });
  }
  function addObjects(layer: Parameters<typeof add>[0], unnumbered: Omit<TiledObject, 'id'>[]): void {
    const objects = unnumbered.map((object) => ({ id: nextId(), ...object }));
    if (objects.length > 0) add(layer, { type: 'objectgroup', draworder: 'index', objects });
  }
  const backdrops = backdropsOf(scene);
  function addBackdrops(inFront: boolean): void {
    for (const backdrop of backdrops) if (backdrop.inFront === inFront) add(backdrop, backdropContent(scene, backdrop));
  }

  addBackdrops(false);
  for (const layer of stackOf(scene)) {
    if (layer.kind === 'tiles') {
      const [offsetx, offsety] = offsetInPixels(scene, layer).map((pixels) => pixels || undefined);
      add(layer, { type: 'tilelayer', width, height, offsetx, offsety, data: tileIds(scene, layer, firstIds) });
    } else if (layer.kind === 'pictures') {
      layer.pictures.forEach((placed, index) => {
        const image = {
          image: pictureNames.get(placed)!,
          imagewidth: placed.picture.width,
          imageheight: placed.picture.height,
        };
        const name = index === 0 ? layer.name : `${layer.name} ${index + 1}`;
        add(
          { ...layer, name },
          { type: 'imagelayer', ...image, offsetx: placed.x * tileSize, offsety: placed.y * tileSize },
        );
      });
    } else if (layer.kind === 'collision') {
      const objects = layer.parts
        .flatMap((part) => part.polygons())
        .map((ring) => polygonObject(ring, layer.type, tileSize, nextId()))
        .concat(gates.flatMap((gate) => bodyObjects(gate, layer.type)));
      // Tiled would draw every outline over the picture. Clear and not hidden, since Unity's importer skips a hidden layer.
      add({ ...layer, opacity: 0 }, { type: 'objectgroup', draworder: 'topdown', objects });
    } else if (layer.kind === 'bodies' && layer.role !== 'gate') {
      add({ ...layer, opacity: 0 }, { type: 'objectgroup', draworder: 'topdown', objects: bodyObjects(layer) });
    } else if (layer.kind === 'sprites') {
      addObjects(
        layer,
        propsOf(scene, layer).map((prop) => propObject(prop, tileSize, spriteIds)),
      );
    } else if (layer.kind === 'markers') {
      add(layer, { type: 'objectgroup', draworder: 'topdown', objects: markers });
    }
  }
  addBackdrops(true);
  addObjects(
    { name: 'Lights' },
    lightsOf(scene).map((light) => lightObject(light, tileSize)),
  );
  addObjects(
    { name: 'Labels', inFront: true },
    (scene.labels ?? []).map((label) => labelObject(label, tileSize)),
  );

  const { fields = [], lighting } = scene;
  const ambient: SceneField[] = lighting
    ? [{ name: 'ambient_light', type: 'text', kind: 'color', value: lighting.ambient }]
    : [];
  const properties = withExtraFields([...fields], ambient).map((field) =>
    tiledProperty(field, new Map(), extension, tileSize),
  );

  return {
    version: '1.8',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    width,
    height,
    tilewidth: tileSize,
    tileheight: tileSize,
    backgroundcolor: scene.background,
    ...(backdrops.length > 0 && { parallaxoriginx: (width * tileSize) / 2, parallaxoriginy: (height * tileSize) / 2 }),
    properties: properties.length > 0 ? properties : undefined,
    nextlayerid: layers.length + 1,
    nextobjectid: markers.reduce((most, { id }) => Math.max(most, id), lastId) + 1,
    tilesets: [...tilesets, ...sprites],
    layers,
  };
}
