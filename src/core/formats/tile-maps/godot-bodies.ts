import type { Body, BodyLayer, Scene } from '../../scene/layers/scene.ts';
import type { Ring } from '../../terrain/grid/cave-map.ts';
import { uniqueNames } from '../exporter/names.ts';
import { node, nodeName, quoted, subResource, vectors, type Sections } from './godot-text.ts';

/** From its own first corner: far from the origin, 32-bit floats cannot tell Godot which way a small polygon winds. */
export function polygonValues(ring: Ring, tileSize: number): [position: string, polygon: string] {
  const corners = ring.map((value, at) => value - ring[at % 2]!);
  return [
    `position = Vector2(${ring[0]! * tileSize}, ${ring[1]! * tileSize})`,
    `polygon = ${vectors(corners, tileSize)}`,
  ];
}

/** By where it starts, so that adding a pool elsewhere renames no other. */
function bodyName({ kind, polygons: [first] }: Body): string {
  return `${nodeName(kind.name)}_${Math.floor(first![0]!)}_${Math.floor(first![1]!)}`;
}

/** A node for each body, in the group of its material. */
export function bodySections({ tileSize }: Scene, layer: BodyLayer, name: string): Sections {
  const { role } = layer;
  const bodies = layer.bodies();
  const names = uniqueNames(bodies.map(bodyName), '_');
  const resources: string[] = [];
  const nodes = [node(name, 'Node2D', '.')];
  bodies.forEach(({ kind, polygons }, index) => {
    const data = Object.entries({ material: kind.name, behaviour: kind.behaviour, needs: kind.needs });
    const metadata = data.map(([key, value = '']) => `metadata/${key} = ${quoted(value)}`);
    const type = role === 'area' ? 'Area2D' : 'StaticBody2D';
    nodes.push(node(names[index]!, type, name, metadata, `[${quoted(kind.name)}]`));
    const parent = `${name}/${names[index]}`;
    polygons.forEach((ring, piece) => {
      const [position, polygon] = polygonValues(ring, tileSize);
      const oneWay = role === 'ledge' ? ['one_way_collision = true'] : [];
      nodes.push(node(`Collision${piece + 1}`, 'CollisionPolygon2D', parent, [position, polygon, ...oneWay]));
      if (role !== 'gate') return;
      const occluder = `gate_${resources.length + 1}`;
      resources.push(subResource('OccluderPolygon2D', occluder, [polygon]));
      nodes.push(
        node(`Occluder${piece + 1}`, 'LightOccluder2D', parent, [position, `occluder = SubResource("${occluder}")`]),
      );
    });
  });
  return { resources, nodes };
}
