import { isPoint, type Scenery, type TileMap, type MapField } from '../../generators/kit/tile-map.ts';
import { rounded, textFile, type Note } from '../exporter/file.ts';
import type { TileMapWriter } from '../exporter/format.ts';
import { identifiers, uniqueNames } from '../exporter/names.ts';
import { node, nodeName, quoted, subResource, texture, vectors } from './godot-text.ts';
import { tileLayerNode, tileSetResources } from './godot-tiles.ts';
import { pictureFiles } from './sheet-files.ts';

/** Metadata that Karst itself puts on a marker. */
const OWN_METADATA = ['marker_type', 'marker_name', 'marker_size'];

function fieldText(field: MapField, nodeNames: Map<string, string>): string {
  switch (field.type) {
    case 'text':
      return quoted(field.value);
    case 'number':
      return Number.isSafeInteger(field.value) ? String(field.value) : field.value.toExponential();
    case 'boolean':
      return String(field.value);
    case 'marker':
      return `NodePath(${quoted(field.value === null ? '' : `../${nodeNames.get(field.value)}`)})`;
    case 'level':
      return quoted(field.value === null ? '' : `${field.value}.tscn`);
  }
}

function markerNodes({ markers, sheet }: TileMap, note: Note): string[] {
  const names = uniqueNames(
    markers.map(({ name, type }) => nodeName(name || type)),
    '_',
  );
  const nodeNames = new Map(markers.map(({ id }, index) => [id, names[index]!]));
  const vector = (x: number, y: number): string =>
    `Vector2(${rounded(x * sheet.tileSize)}, ${rounded(y * sheet.tileSize)})`;
  return markers.map((marker, index) => {
    const keys = identifiers([...OWN_METADATA, ...marker.fields.map(({ name }) => name)]).slice(OWN_METADATA.length);
    const fields = marker.fields.map((field, place) => {
      if (keys[place] !== field.name) note(`In Godot, the field “${field.name}” is the metadata “${keys[place]}”.`);
      if (field.type === 'text' && field.value.includes('\0'))
        note(`Godot cannot hold the NUL character in the field “${field.name}”.`);
      return `metadata/${keys[place]} = ${fieldText(field, nodeNames)}`;
    });
    const values = [
      `position = ${vector(marker.x, marker.y)}`,
      `metadata/marker_type = ${quoted(marker.type)}`,
      `metadata/marker_name = ${quoted(marker.name)}`,
      ...(isPoint(marker) ? [] : [`metadata/marker_size = ${vector(marker.width, marker.height)}`]),
      ...fields,
    ];
    // A game is likely to have a group of its own called "enemy".
    return node(names[index]!, 'Marker2D', 'Markers', values, `[${quoted(`${marker.type}_markers`)}]`);
  });
}

/** The picture, then each rock polygon three times: drawn, solid, and casting a shadow. */
function smoothParts(scenery: Scenery, tileSize: number): { resources: string[]; nodes: string[] } {
  const resources = scenery.map(({ fileName }, index) => texture(fileName, `picture_${index + 1}`));
  const nodes = [node('Picture', 'Node2D', '.')];
  const rock = [node('Rock', 'StaticBody2D', '.')];
  let count = 0;
  scenery.forEach((piece, index) => {
    const [x, y] = [piece.x * tileSize, piece.y * tileSize];
    const picture = `texture = ExtResource("picture_${index + 1}")`;
    nodes.push(
      node(`Piece${index + 1}`, 'Sprite2D', 'Picture', [`position = Vector2(${x}, ${y})`, picture, 'centered = false']),
    );
    for (const ring of piece.rock()) {
      // From its own first corner: far from the origin, 32-bit floats cannot tell Godot which way a small polygon winds.
      const [left, top] = [ring[0]! * tileSize, ring[1]! * tileSize];
      const position = `position = Vector2(${left}, ${top})`;
      const polygon = `polygon = ${vectors(
        ring.map((value, at) => value - ring[at % 2]!),
        tileSize,
      )}`;
      const offset = `texture_offset = Vector2(${left - x}, ${top - y})`;
      count++;
      resources.push(subResource('OccluderPolygon2D', `rock_${count}`, [polygon]));
      rock.push(
        node(`Polygon${count}`, 'Polygon2D', 'Rock', [position, picture, offset, polygon]),
        node(`Collision${count}`, 'CollisionPolygon2D', 'Rock', [position, polygon]),
        node(`Occluder${count}`, 'LightOccluder2D', 'Rock', [position, `occluder = SubResource("rock_${count}")`]),
      );
    }
  });
  return { resources, nodes: [...nodes, ...rock] };
}

function* sceneText(map: TileMap, markers: string[]): Generator<string> {
  const smooth = map.scenery && smoothParts(map.scenery, map.sheet.tileSize);
  yield '[gd_scene format=4]\n';
  yield* smooth?.resources ?? tileSetResources(map.sheet);
  yield node(nodeName(map.name), 'Node2D', undefined);
  const layerNames = uniqueNames(['Markers', ...map.layers.map(({ name }) => nodeName(name))], '_').slice(1);
  for (const [index, layer] of map.layers.entries()) yield* tileLayerNode(map, layer, layerNames[index]!);
  yield* smooth?.nodes ?? [];
  yield node('Markers', 'Node2D', '.');
  yield* markers;
}

export const writeGodot: TileMapWriter = (maps, { note }) => [
  // Pictures first, so that an open Godot never sees a scene before its texture.
  ...pictureFiles(maps),
  ...maps.map((map) => {
    const markers = markerNodes(map, note);
    return textFile(`${map.stem}.tscn`, () => sceneText(map, markers), map.id);
  }),
];
