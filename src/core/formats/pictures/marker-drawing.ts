import { markerTypeNamed } from '../../project/marker-types.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Project } from '../../project/schema/project.ts';
import { isPoint } from '../../scene/layers/scene.ts';
import { canLetter, lettering } from './lettering.ts';
import type { Strokes } from './strokes.ts';

export const DARK = '#18161c';
export const LIGHT = '#ffffff';
/** In cells: the height of a name's capitals, and how far their middle is below the marker. */
export const NAME_HEIGHT = 0.5;
export const NAME_DROP = 1.2;

/** A disc in the type's colour with the type's initial, which tells types apart in grey print; and the marker's area. */
export function markerBadge(project: Project, marker: Marker): Strokes[] {
  const { x, y, width, height, type } = marker;
  const { color } = markerTypeNamed(project, type);
  const [left, right, top, bottom] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
  const area = isPoint(marker) ? [] : [[left, top, right, top, right, bottom, left, bottom, left, top]];
  const initial = type.slice(0, 1);
  return [
    { color: DARK, width: 0.2, lines: area },
    { color, width: 0.11, lines: area },
    { color: DARK, width: 1.36, lines: [[x, y, x, y]] },
    { color, width: 1.2, lines: [[x, y, x, y]] },
    { color: DARK, width: 0.11, lines: canLetter(initial) ? lettering(initial, x, y, 0.56) : [] },
  ].filter(({ lines }) => lines.length > 0);
}

export function markerName({ name, x, y }: Marker): Strokes[] {
  const lines = canLetter(name) ? lettering(name, x, y + NAME_DROP, NAME_HEIGHT) : [];
  return [
    { color: DARK, width: 0.34, lines },
    { color: LIGHT, width: 0.09, lines },
  ];
}
