import { backdropBox, isCrisp } from '../../scene/backdrops/backdrops.ts';
import { HALO_REACH } from '../../scene/labels/labels.ts';
import type { Scene } from '../../scene/layers/scene.ts';
import type { SceneBackdrop } from '../../scene/layers/scenery.ts';
import { backdropPicture, backdropsOf } from '../exporter/dressing.ts';
import { rounded } from '../exporter/file.ts';
import { KARST_ID, markerNodeNames } from '../exporter/identity.ts';
import {
  boxPoints,
  color,
  external,
  node,
  nodeName,
  quoted,
  radians,
  subResource,
  vector,
  type Sections,
} from './godot-text.ts';

/** Godot's default, in pixels. It measures parallax from the corner of the viewport, where Karst has the middle. */
export const VIEWPORT = [1152, 648] as const;
const ALIGNMENTS = { left: 0, center: 1, right: 2 };

function backdropNodes(scene: Scene, backdrop: SceneBackdrop, name: string, parent: string): string[] {
  const { tileSize } = scene;
  const { file, width, height } = backdropPicture(backdrop);
  const { minX, minY } = backdropBox(backdrop, [
    VIEWPORT[0] / 2 / tileSize - scene.width / 2,
    VIEWPORT[1] / 2 / tileSize - scene.height / 2,
  ]);
  const [across, down] = [backdrop.width * tileSize, backdrop.height * tileSize];
  // One sprite repeats a small picture over a whole viewport, and Godot repeats that.
  const columns = backdrop.repeatX ? Math.ceil(VIEWPORT[0] / across) : 0;
  const rows = backdrop.repeatY ? Math.ceil(VIEWPORT[1] / down) : 0;
  const repeats = columns + rows > 0;
  const region = `region_rect = Rect2(0, 0, ${width * (columns || 1)}, ${height * (rows || 1)})`;
  return [
    node(name, 'Parallax2D', parent, [
      `modulate = ${color(undefined, backdrop.opacity)}`,
      `scroll_scale = ${vector(backdrop.parallaxX, backdrop.parallaxY)}`,
      `scroll_offset = ${vector(minX, minY, tileSize)}`,
      ...(repeats ? [`repeat_size = ${vector(across * columns, down * rows)}`, 'repeat_times = 4'] : []),
    ]),
    node('Picture', 'Sprite2D', `${parent}/${name}`, [
      `texture_filter = ${isCrisp(backdrop, width, scene) ? 1 : 2}`,
      `scale = Vector2(${across / width}, ${down / height})`,
      `texture = ${external(file.name)}`,
      'centered = false',
      ...(repeats ? ['texture_repeat = 2', 'region_enabled = true', region] : []),
    ]),
  ];
}

/** What lies behind the level, with its background, or what lies in front. */
export function backdropSections(scene: Scene, inFront: boolean, name: string): Sections {
  const backdrops = backdropsOf(scene).filter((backdrop) => backdrop.inFront === inFront);
  const names = markerNodeNames(
    backdrops.map((backdrop) => ({ ...backdrop, type: 'backdrop' })),
    nodeName,
  );
  const nodes = backdrops.flatMap((backdrop) => backdropNodes(scene, backdrop, names.get(backdrop.id)!, name));
  const { background, width, height, tileSize } = scene;
  if (background && !inFront) {
    const cover = [`position = ${vector(width / 2, height / 2, tileSize)}`, `polygon = ${boxPoints(scene, tileSize)}`];
    nodes.unshift(node('Background colour', 'Polygon2D', name, [`color = ${color(background)}`, ...cover]));
  }
  return {
    pictures: backdrops.map((backdrop) => backdropPicture(backdrop).file),
    nodes: nodes.length > 0 ? [node(name, 'Node2D', '.', [`z_index = ${inFront ? 2 : -1}`]), ...nodes] : [],
  };
}

/** A label grows evenly from its parent, so it is centred in any font. */
export function labelSections({ labels = [], tileSize }: Scene, name: string): Sections {
  if (labels.length === 0) return { nodes: [] };
  const names = markerNodeNames(
    labels.map(({ id }) => ({ id, type: 'label', name: '' })),
    nodeName,
  );
  const nodes = labels.flatMap((label) => {
    const size = Math.max(1, Math.round(label.size * tileSize));
    return [
      node(names.get(label.id)!, 'Node2D', name, [
        `position = ${vector(label.x, label.y, tileSize)}`,
        `rotation = ${radians(label.rotation)}`,
        `metadata/${KARST_ID} = ${quoted(label.id)}`,
      ]),
      node('Text', 'Label', `${name}/${names.get(label.id)}`, [
        'material = SubResource("unshaded")',
        'grow_horizontal = 2',
        'grow_vertical = 2',
        `theme_override_colors/font_color = ${color(label.color)}`,
        `theme_override_colors/font_outline_color = ${color(label.halo)}`,
        'theme_override_constants/line_spacing = 0',
        `theme_override_constants/outline_size = ${Math.ceil(rounded(size * HALO_REACH * 4))}`,
        `theme_override_font_sizes/font_size = ${size}`,
        `text = ${quoted(label.lines.join('\n'))}`,
        `horizontal_alignment = ${ALIGNMENTS[label.align]}`,
      ]),
    ];
  });
  return {
    resources: [subResource('CanvasItemMaterial', 'unshaded', ['light_mode = 1'])],
    nodes: [node(name, 'Node2D', '.', ['z_index = 3']), ...nodes],
  };
}
