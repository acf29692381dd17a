import {
  picturesOf,
  sheetsOf,
  stackOf,
  type CollisionLayer,
  type PictureLayer,
  type PlacedPicture,
  type Scene,
} from '../../scene/layers/scene.ts';
import { textFile } from '../exporter/file.ts';
import type { ExportedScene, SceneWriter } from '../exporter/format.ts';
import { uniqueNames } from '../exporter/names.ts';
import { bodySections, polygonValues } from './godot-bodies.ts';
import { markerNodes } from './godot-markers.ts';
import { layerValues, node, nodeName, subResource, texture, type Sections } from './godot-text.ts';
import { sheetTextures, tileLayerNode, tileSetResources } from './godot-tiles.ts';
import { pictureFileNames, pictureFiles } from './picture-files.ts';

function pictureId(scene: Scene, placed: PlacedPicture): string {
  return `picture_${picturesOf(scene).indexOf(placed) + 1}`;
}

function pictureNodes(scene: Scene, layer: PictureLayer, name: string): string[] {
  const sprites = layer.pictures.map((placed, index) =>
    node(`Piece${index + 1}`, 'Sprite2D', name, [
      `position = Vector2(${placed.x * scene.tileSize}, ${placed.y * scene.tileSize})`,
      `texture = ExtResource("${pictureId(scene, placed)}")`,
      'centered = false',
    ]),
  );
  return [node(name, 'Node2D', '.', [...layerValues(layer), ...(layer.hidden ? ['visible = false'] : [])]), ...sprites];
}

/** Each polygon three times: drawn if it has a skin, solid, and casting a shadow. */
function collisionSections(scene: Scene, layer: CollisionLayer, name: string): Sections {
  const { tileSize } = scene;
  const resources: string[] = [];
  const nodes = [node(name, 'StaticBody2D', '.', layerValues(layer))];
  for (const part of layer.parts) {
    const { skin } = part;
    const picture = skin && `texture = ExtResource("${pictureId(scene, skin)}")`;
    for (const ring of part.polygons()) {
      const [position, polygon] = polygonValues(ring, tileSize);
      const number = resources.length + 1;
      const occluder = `occluder_${scene.layers.indexOf(layer)}_${number}`;
      resources.push(subResource('OccluderPolygon2D', occluder, [polygon]));
      if (skin) {
        const offset = `texture_offset = Vector2(${(ring[0]! - skin.x) * tileSize}, ${(ring[1]! - skin.y) * tileSize})`;
        nodes.push(node(`Polygon${number}`, 'Polygon2D', name, [position, picture!, offset, polygon]));
      }
      nodes.push(
        node(`Collision${number}`, 'CollisionPolygon2D', name, [position, polygon]),
        node(`Occluder${number}`, 'LightOccluder2D', name, [position, `occluder = SubResource("${occluder}")`]),
      );
    }
  }
  return { resources, nodes };
}

function* sceneText(scene: ExportedScene, markers: string[]): Generator<string> {
  // What a grid tells is in the tiles' own data, and stacks have been lowered to tiles.
  const stack = stackOf(scene).filter(
    (layer) => layer.kind !== 'grid' && layer.kind !== 'stacks' && layer.kind !== 'sprites',
  );
  const names = uniqueNames(['Markers', ...stack.map(({ name }) => nodeName(name))], '_').slice(1);
  const sections = stack.map((layer, index): Sections => {
    if (layer.kind === 'markers') return { nodes: [node('Markers', 'Node2D', '.'), ...markers] };
    if (layer.kind === 'tiles') return { nodes: tileLayerNode(scene, layer, names[index]!) };
    if (layer.kind === 'pictures') return { nodes: pictureNodes(scene, layer, names[index]!) };
    if (layer.kind === 'bodies') return bodySections(scene, layer, names[index]!);
    return collisionSections(scene, layer, names[index]!);
  });
  const sheets = sheetsOf(scene);

  yield '[gd_scene format=4]\n';
  yield* sheetTextures(sheets);
  for (const [placed, fileName] of pictureFileNames(scene)) yield texture(fileName, pictureId(scene, placed));
  yield* tileSetResources(scene);
  for (const { resources = [] } of sections) yield* resources;
  yield node(nodeName(scene.name), 'Node2D', undefined);
  for (const { nodes } of sections) yield* nodes;
}

export const writeGodot: SceneWriter = (scenes, { note }) => [
  // Pictures first, so that an open Godot never sees a scene before its texture.
  ...pictureFiles(scenes),
  ...scenes.map((scene) => {
    const markers = markerNodes(scene, note);
    return textFile(`${scene.stem}.tscn`, () => sceneText(scene, markers), scene.id);
  }),
];
