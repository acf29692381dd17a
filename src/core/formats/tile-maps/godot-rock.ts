// The smooth style: a picture, and the rock in it.
import type { CollisionLayer, PictureLayer, PlacedPicture } from '../../scene/layers/scene.ts';
import { pngFile } from '../exporter/file.ts';
import type { ExportedScene } from '../exporter/format.ts';
import { polygonValues } from './godot-bodies.ts';
import { LIT_SQUARE } from './godot-lights.ts';
import { external, layerValues, node, subResource, vector, type Sections } from './godot-text.ts';
import { pictureFileNames } from './picture-files.ts';

/** The parts of a picture that get a sprite each, in its own pixels. */
function piecesOf({ lighting, tileSize }: ExportedScene, { picture }: PlacedPicture): number[][] {
  const side = lighting ? LIT_SQUARE * tileSize : Infinity;
  const pieces: number[][] = [];
  for (let y = 0; y < picture.height; y += side) {
    for (let x = 0; x < picture.width; x += side)
      pieces.push([x, y, Math.min(side, picture.width - x), Math.min(side, picture.height - y)]);
  }
  return pieces;
}

export function pictureSections(scene: ExportedScene, layer: PictureLayer, name: string): Sections {
  const { tileSize } = scene;
  const fileNames = pictureFileNames(scene);
  const sprites = layer.pictures.flatMap((placed) => {
    const texture = `texture = ${external(fileNames.get(placed)!)}`;
    return piecesOf(scene, placed).map((piece) => [
      `position = ${vector(placed.x * tileSize + piece[0]!, placed.y * tileSize + piece[1]!)}`,
      texture,
      'centered = false',
      ...(scene.lighting ? ['region_enabled = true', `region_rect = Rect2(${piece.join(', ')})`] : []),
    ]);
  });
  return {
    pictures: layer.pictures.map((placed) => pngFile(fileNames.get(placed)!, placed.picture, scene.id)),
    nodes: [
      node(name, 'Node2D', '.', [...layerValues(layer), ...(layer.hidden ? ['visible = false'] : [])]),
      ...sprites.map((values, index) => node(`Piece${index + 1}`, 'Sprite2D', name, values)),
    ],
  };
}

/** Each polygon three times: drawn if it has a skin, solid, and casting a shadow. */
export function collisionSections(scene: ExportedScene, layer: CollisionLayer, name: string): Sections {
  const { tileSize } = scene;
  const fileNames = pictureFileNames(scene);
  const resources: string[] = [];
  const nodes = [node(name, 'StaticBody2D', '.', layerValues(layer))];
  for (const part of layer.parts) {
    const { skin } = part;
    const picture = skin && `texture = ${external(fileNames.get(skin)!)}`;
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
