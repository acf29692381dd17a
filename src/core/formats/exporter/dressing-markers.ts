// Props, lights and labels as markers with fields, for the formats that have no better object for them.
import { labelSize } from '../../project/scenery.ts';
import type { SceneField, SceneMarker } from '../../scene/layers/scene.ts';
import type { Light, SceneLabel } from '../../scene/layers/scenery.ts';
import type { PlacedSprite } from '../../scene/layers/sprites.ts';
import { rounded } from './file.ts';

function fieldsOf(values: Record<string, string | number | boolean>): SceneField[] {
  return Object.entries(values).map(([name, value]) => {
    if (typeof value === 'string') return { name, type: 'text', value };
    return typeof value === 'number'
      ? { name, type: 'number', value: rounded(value) }
      : { name, type: 'boolean', value };
  });
}

function markerOf(
  { id, x, y, width = 0, height = 0 }: Pick<Light, 'id' | 'x' | 'y'> & { width?: number; height?: number },
  type: string,
  color: string,
  values: Parameters<typeof fieldsOf>[0],
): SceneMarker {
  const box = { x: rounded(x), y: rounded(y), width: rounded(width), height: rounded(height) };
  return { id, type, name: '', color, ...box, fields: fieldsOf(values) };
}

export function propMarker(prop: PlacedSprite): SceneMarker {
  const { art, rotation, flipX, flipY, tint = '#ffffff', opacity, blocks } = prop;
  const values = { sprite: art.name, rotation, flip_x: flipX, flip_y: flipY, tint, opacity, blocks };
  return markerOf(prop, 'prop', '#c9ab7e', values);
}

export function lightMarker(light: Light): SceneMarker {
  const { radius, color, strength, source } = light;
  return markerOf(light, 'point_light', '#fde68a', { radius, color, strength, source });
}

export function labelMarker(label: SceneLabel): SceneMarker {
  const { size, color, rotation, align } = label;
  const text = label.lines.join('\n');
  const box = { ...label, ...labelSize({ text, size }) };
  return markerOf(box, 'label', '#cbd5e1', { text, size, color, rotation, align });
}
