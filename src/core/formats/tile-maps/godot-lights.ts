import { channelsOf } from '../../base/color.ts';
import type { Scene } from '../../scene/layers/scene.ts';
import type { Light } from '../../scene/layers/scenery.ts';
import { falloff, reachOf } from '../../scene/lighting/lights.ts';
import { lightsOf } from '../exporter/dressing.ts';
import { rounded, type Note } from '../exporter/file.ts';
import type { ExportedScene } from '../exporter/format.ts';
import { KARST_ID, markerNodeNames } from '../exporter/identity.ts';
import { boxPoints, color, node, nodeName, quoted, subResource, vector, type Sections } from './godot-text.ts';

/** Godot gives each thing that it draws only so many lights, so a dark level is drawn in squares of a few cells. */
const MOST_LIGHTS = 15;
export const LIT_SQUARE = 8;
const TEXTURE_SIDE = 256;
const STOPS = 16;
/** Cells a side within which glows become one light. */
const GLOW_SQUARE = 6;

function mergedGlow(key: string, glows: Light[]): Light {
  const [first] = glows as [Light];
  // On a glow, and not between them, where there may be rock.
  const middle = glows[glows.length >> 1]!;
  const radius = first.radius + (glows.length > 1 ? GLOW_SQUARE / 4 : 0);
  const share = first.radius / radius;
  const strength = glows.reduce((sum, glow) => sum + glow.strength, 0) * share * share;
  return { ...middle, id: `glow-${key}`, radius, strength };
}

function godotLights(scene: Scene): Light[] {
  const { glow = [], other = [] } = Object.groupBy(lightsOf(scene), ({ source }) =>
    source === 'glow' ? source : 'other',
  );
  const squares = Map.groupBy(glow, ({ x, y }) => [x, y].map((cells) => Math.floor(cells / GLOW_SQUARE)).join('-'));
  return [...other, ...Array.from(squares, ([key, glows]) => mergedGlow(key, glows))];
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
  const lights = godotLights(scene);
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
