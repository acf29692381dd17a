import { channelsOf } from '../../base/color.ts';
import { DEFAULT_LABEL_SIZE, LINE_HEIGHT, linesOf, visibleLabels, type Measure } from '../../project/scenery.ts';
import type { Label } from '../../project/schema/label.ts';
import type { Level, PictureLook } from '../../project/schema/project.ts';
import type { SceneLabel } from '../layers/scenery.ts';

const DARK = '#18161c';
const LIGHT = '#ffffff';
const PARCHMENT = '#fff4dc';
/** In sizes of the font: the halo's reach from the letters, and Inter's capitals. */
export const HALO_REACH = 0.11;
export const CAPITAL_HEIGHT = 0.7275;

export function defaultLabelColor(look: PictureLook): string {
  return look === 'ink' ? DARK : PARCHMENT;
}

/** Whichever of dark and light stands out more from a colour. */
function haloFor(color: string): string {
  const [red, green, blue] = channelsOf(color) as [number, number, number];
  return 0.2126 * red * red + 0.7152 * green * green + 0.0722 * blue * blue > 115 * 115 ? DARK : LIGHT;
}

export function sceneLabel(label: Label, look: PictureLook): SceneLabel {
  const {
    id,
    x,
    y,
    size = DEFAULT_LABEL_SIZE,
    color = defaultLabelColor(look),
    rotation = 0,
    align = 'center',
  } = label;
  return { id, x, y, size, color, rotation, align, lines: linesOf(label.text), halo: haloFor(color) };
}

export function sceneLabels(level: Pick<Level, 'labels' | 'layers'>, look: PictureLook): SceneLabel[] {
  return visibleLabels(level).map((label) => sceneLabel(label, look));
}

/** Each line, with the point of its baseline that `align` names: from the label's centre, in sizes of the font. */
export function placedLines({ lines, align }: SceneLabel, measure: Measure): { text: string; x: number; y: number }[] {
  const side = { left: -0.5, center: 0, right: 0.5 }[align];
  const x = side && side * Math.max(...lines.map(measure));
  return lines.map((text, at) => ({ text, x, y: (at - (lines.length - 1) / 2) * LINE_HEIGHT + CAPITAL_HEIGHT / 2 }));
}
