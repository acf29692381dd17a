import { squareAt } from '../../base/bounds.ts';
import { channelsOf, hexOf } from '../../base/color.ts';
import { hypot } from '../../base/math.ts';
import { PlaceIndex } from '../../base/place-index.ts';
import type { Scene } from '../../scene/layers/scene.ts';
import type { Light } from '../../scene/layers/scenery.ts';
import { CEILING } from '../../scene/lighting/light-map.ts';
import { falloff, reachOf } from '../../scene/lighting/lights.ts';
import { lightsOf } from '../exporter/dressing.ts';
import { rounded, type Note } from '../exporter/file.ts';
import type { ExportedScene } from '../exporter/format.ts';
import { KARST_ID, markerNodeNames } from '../exporter/identity.ts';
import { boxPoints, color, node, nodeName, quoted, subResource, vector, type Sections } from './godot-text.ts';

/** Godot gives each thing that it draws only so many lights, so a dark level is drawn in squares of a few cells. */
const MOST_LIGHTS = 15;
export const LIT_SQUARE = 4;
const TEXTURE_SIDE = 256;
const STOPS = 16;
/** Cells a side within which the lights of props and lava become one, each tried in turn while a place has too many. */
const MERGING_SQUARES = [2, 4, 6];
/** The share of a pool's brightest light that stands for all of it. */
const TYPICAL_SHARE = 0.8;

/** It lies on one of them, and not between them, where there may be rock. */
function merged(lights: Light[]): Light {
  const widest = lights.reduce((best, light) => (light.radius > best.radius ? light : best));
  if (lights.length === 1) return widest;
  const mean = (of: (light: Light) => number): number =>
    lights.reduce((sum, light) => sum + of(light) * powerOf(light), 0) / power;
  const power = lights.reduce((sum, light) => sum + powerOf(light), 0);
  const [x, y] = [mean((light) => light.x), mean((light) => light.y)];
  const away = (light: Light): number => hypot(light.x - x, light.y - y);
  const middle = lights.reduce((best, light) => (away(light) < away(best) ? light : best));
  const radius = widest.radius + mean(away);
  const channels = [0, 1, 2].map((channel) => mean((light) => channelsOf(light.color)[channel]!));
  return { ...middle, radius, color: hexOf(channels), strength: power / (radius * radius) };
}

function powerOf({ strength, radius }: Light): number {
  return strength * radius * radius;
}

function fewEnough(all: Light[]): Light[] {
  let lights = all;
  for (const side of MERGING_SQUARES) {
    if (!crowdedSquare(lights)) break;
    const squareOf = (light: Light): unknown =>
      light.source === 'marker' ? light : `${Math.floor(light.x / side)} ${Math.floor(light.y / side)}`;
    lights = Array.from(Map.groupBy(all, squareOf).values(), merged);
  }
  return lights;
}

/** Godot adds lights up without limit, where Karst holds their sum back. So each is dimmed by the sum where it stands. */
function heldBack(lights: Light[]): Light[] {
  const index = new PlaceIndex(lights, reachOf);
  return lights.map((light) => {
    const sums = [0, 0, 0];
    for (const other of index.search(squareAt(light.x, light.y, 0))) {
      const gain = other.strength * falloff(hypot(other.x - light.x, other.y - light.y) / other.radius);
      channelsOf(other.color).forEach((part, channel) => (sums[channel]! += (gain * part) / 255));
    }
    return { ...light, strength: light.strength / hypot(1, (TYPICAL_SHARE * Math.max(...sums)) / CEILING) };
  });
}

/** The corner of a square that too many lights reach. */
function crowdedSquare(lights: Light[]): string | undefined {
  const counts = new Map<string, number>();
  for (const { minX, minY, maxX, maxY } of lights.map(reachOf)) {
    for (let y = Math.max(0, Math.floor(minY / LIT_SQUARE)) * LIT_SQUARE; y < maxY; y += LIT_SQUARE) {
      for (let x = Math.max(0, Math.floor(minX / LIT_SQUARE)) * LIT_SQUARE; x < maxX; x += LIT_SQUARE) {
        const corner = `${x}, ${y}`;
        if (counts.set(corner, (counts.get(corner) ?? 0) + 1).get(corner)! > MOST_LIGHTS) return corner;
      }
    }
  }
  return undefined;
}

function lightTexture(): string[] {
  const shares = Array.from({ length: STOPS + 1 }, (_, stop) => stop / STOPS);
  return [
    subResource('Gradient', 'falloff', [
      `offsets = PackedFloat32Array(${shares.join(', ')})`,
      `colors = PackedColorArray(${shares.map((share) => `1, 1, 1, ${rounded(falloff(share))}`).join(', ')})`,
    ]),
    subResource('GradientTexture2D', 'light', [
      'gradient = SubResource("falloff")',
      `width = ${TEXTURE_SIDE}`,
      `height = ${TEXTURE_SIDE}`,
      'fill = 1',
      'fill_from = Vector2(0.5, 0.5)',
      'fill_to = Vector2(1, 0.5)',
    ]),
  ];
}

export function lightSections(scene: Scene, name: string, note: Note): Sections {
  const { lighting, tileSize } = scene;
  if (!lighting) return { nodes: [] };
  const lights = heldBack(fewEnough(lightsOf(scene)));
  const crowded = crowdedSquare(lights);
  if (crowded)
    note(`Godot shows at most ${MOST_LIGHTS} lights in one place, and “${scene.name}” has more near cell ${crowded}.`);
  const names = markerNodeNames(
    lights.map(({ id }) => ({ id, type: 'light', name: '' })),
    nodeName,
  );
  const darkness = 1 - Math.max(...channelsOf(lighting.ambient)) / 255;
  const nodes = lights.map((light) =>
    node(names.get(light.id)!, 'PointLight2D', name, [
      `position = ${vector(light.x, light.y, tileSize)}`,
      `color = ${color(light.color)}`,
      `energy = ${rounded(light.strength * darkness)}`,
      'shadow_enabled = true',
      'shadow_filter = 1',
      'texture = SubResource("light")',
      `texture_scale = ${rounded((2 * light.radius * tileSize) / TEXTURE_SIDE)}`,
      `metadata/${KARST_ID} = ${quoted(light.id)}`,
    ]),
  );
  return {
    resources: lightTexture(),
    nodes: [
      node(name, 'Node2D', '.'),
      node('Ambient', 'CanvasModulate', name, [`color = ${color(lighting.ambient)}`]),
      ...nodes,
    ],
  };
}

/** Each is a child of its door, so that a game which frees or hides the door lets the light through. */
export function doorShadows({ lighting, play, markers, tileSize }: ExportedScene): Sections {
  if (!lighting) return { nodes: [] };
  const names = markerNodeNames(markers, nodeName);
  const resources: string[] = [];
  const nodes = markers.flatMap(({ id, x, y }) => {
    const box = play?.doors.get(id);
    if (!box) return [];
    const { minX, minY, maxX, maxY } = box;
    const occluder = `door_${resources.length + 1}`;
    const polygon = boxPoints({ width: maxX - minX, height: maxY - minY }, tileSize);
    resources.push(subResource('OccluderPolygon2D', occluder, [`polygon = ${polygon}`]));
    return node('Shadow', 'LightOccluder2D', `Markers/${names.get(id)}`, [
      `position = ${vector((minX + maxX) / 2 - x, (minY + maxY) / 2 - y, tileSize)}`,
      `occluder = SubResource("${occluder}")`,
    ]);
  });
  return { resources, nodes };
}
