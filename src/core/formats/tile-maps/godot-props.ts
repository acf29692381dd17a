import type { Scene, SpriteLayer } from '../../scene/layers/scene.ts';
import { propsOf, spritePicture } from '../exporter/dressing.ts';
import { rounded } from '../exporter/file.ts';
import { KARST_ID, markerNodeNames } from '../exporter/identity.ts';
import {
  subResource,
  color,
  external,
  layerValues,
  node,
  nodeName,
  quoted,
  radians,
  vector,
  type Sections,
} from './godot-text.ts';

/** A sprite for each prop. One that blocks holds its body, so that freeing it clears the way. */
export function propSections(scene: Scene, layer: SpriteLayer, name: string): Sections {
  const { tileSize } = scene;
  const props = propsOf(scene, layer);
  const names = markerNodeNames(
    props.map(({ id, art }) => ({ id, type: art.name, name: '' })),
    nodeName,
  );
  const boxes = new Map<string, string>();
  const nodes = props.flatMap((prop) => {
    const { id, art, rotation, tint, opacity } = prop;
    const picture = spritePicture(art, tileSize);
    const scale = [(prop.width * tileSize) / picture.width, (prop.height * tileSize) / picture.height] as const;
    const sprite = node(names.get(id)!, 'Sprite2D', name, [
      ...(tint === undefined && opacity === 1 ? [] : [`modulate = ${color(tint, opacity)}`]),
      `texture_filter = ${art.isCrisp ? 1 : 2}`,
      `position = ${vector(prop.x, prop.y, tileSize)}`,
      ...(rotation ? [`rotation = ${radians(rotation)}`] : []),
      ...(scale.every((factor) => rounded(factor) === 1) ? [] : [`scale = ${vector(...scale)}`]),
      `texture = ${external(picture.file.name)}`,
      ...(prop.flipX ? ['flip_h = true'] : []),
      ...(prop.flipY ? ['flip_v = true'] : []),
      `metadata/sprite = ${quoted(art.name)}`,
      `metadata/${KARST_ID} = ${quoted(id)}`,
    ]);
    if (!prop.blocks) return sprite;
    const size = vector(prop.width, prop.height, tileSize);
    const box = boxes.getOrInsert(size, `box_${scene.layers.indexOf(layer)}_${boxes.size + 1}`);
    const path = `${name}/${names.get(id)}`;
    return [
      sprite,
      // Physics wants no scale, so the body undoes its sprite's.
      node('Body', 'StaticBody2D', path, [`scale = ${vector(1 / scale[0], 1 / scale[1])}`]),
      node('Collision', 'CollisionShape2D', `${path}/Body`, [`shape = SubResource("${box}")`]),
    ];
  });
  return {
    pictures: props.map(({ art }) => spritePicture(art, tileSize).file),
    resources: Array.from(boxes, ([size, id]) => subResource('RectangleShape2D', id, [`size = ${size}`])),
    nodes: props.length > 0 ? [node(name, 'Node2D', '.', layerValues(layer)), ...nodes] : [],
  };
}
