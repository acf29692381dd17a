// It brings the font with it: import this module only for a level that has labels.
import { growBounds, type Bounds } from '../../base/bounds.ts';
import { lazy } from '../../base/lazy.ts';
import { direction } from '../../base/math.ts';
import type { StripImage } from '../../base/png.ts';
import { element, fitsXml, openTag, textElement } from '../../base/xml.ts';
import { turnedBounds } from '../../project/props.ts';
import { labelSize } from '../../project/scenery.ts';
import { CAPITAL_HEIGHT, HALO_REACH, placedLines } from '../../scene/labels/labels.ts';
import type { SceneLabel } from '../../scene/layers/scenery.ts';
import { fillRings, type FilledRings } from '../../scene/vectors/fill-rings.ts';
import { rounded, type Note } from '../exporter/file.ts';
import { canLetter, FONT, fontFaceElement, lettering, lineWidth } from './lettering.ts';

/** Browsers lay out tiny type badly, so it is set large and scaled down. */
const SVG_FONT_SIZE = 100;

/** A label's letters as outlines in cells, with their halo. */
export function labelRings(label: SceneLabel): FilledRings {
  const { x, y, size, color, halo, rotation, align } = label;
  const [c, s] = direction(rotation);
  const lean = { left: 0.5, center: 0, right: -0.5 }[align];
  const rings = placedLines(label, lineWidth)
    .flatMap((line) =>
      lettering(line.text, line.x + lean * lineWidth(line.text), line.y - CAPITAL_HEIGHT / 2, FONT.capitalsAnEm),
    )
    .map((ring) =>
      ring.map((value, at) =>
        at % 2 === 0 ? x + size * (value * c - ring[at + 1]! * s) : y + size * (value * c + ring[at - 1]! * s),
      ),
    );
  return { color, rings, halo: { color: halo, reach: HALO_REACH * size } };
}

function boundsOf(label: SceneLabel): Bounds {
  const size = labelSize({ text: label.lines.join('\n'), size: label.size }, lineWidth);
  return growBounds(turnedBounds({ ...label, ...size }), label.size);
}

export function withLabels(image: StripImage, labels: readonly SceneLabel[], scale: number, note: Note): StripImage {
  const lacking = labels.filter(({ lines }) => !lines.every(canLetter));
  if (lacking.length > 0) {
    const others = lacking.length > 1 ? ` and ${lacking.length - 1} more` : '';
    note(`The font lacks letters of the label “${lacking[0]!.lines[0]}”${others}, so they are boxes. SVG keeps them.`);
  }
  const placed = labels.map((label) => ({ bounds: boundsOf(label), rings: lazy(() => labelRings(label)) }));
  return {
    ...image,
    strip(top, height) {
      const raster = image.strip(top, height);
      const area = { scale, left: 0, top, width: image.width, height };
      for (const { bounds, rings } of placed)
        if (bounds.maxY * scale > top && bounds.minY * scale < top + height) fillRings(raster, area, rings());
      return raster;
    },
  };
}

function labelElement(label: SceneLabel): string {
  const { id, x, y, size, color, halo, rotation, align } = label;
  const attributes = {
    'data-karst-id': id,
    transform: `translate(${x} ${y}) rotate(${rotation}) scale(${size / SVG_FONT_SIZE})`,
    'text-anchor': { left: 'start', center: 'middle', right: 'end' }[align],
    fill: color,
    stroke: halo,
    'xml:space': 'preserve',
  };
  const lines = placedLines(label, lineWidth).map((line) =>
    textElement('tspan', { x: rounded(line.x * SVG_FONT_SIZE), y: rounded(line.y * SVG_FONT_SIZE) }, line.text).trim(),
  );
  return `${openTag('text', attributes)}${lines.join('')}</text>\n`;
}

/** Labels stay text, so the font goes with them. A viewer has its own for the letters that it lacks. */
export function labelsElement(labels: readonly SceneLabel[], note: Note): string {
  if (!labels.every(({ lines }) => lines.every(fitsXml)))
    note('SVG cannot hold control characters, so those in labels were replaced.');
  const type = {
    id: 'labels',
    'font-family': `${FONT.family}, sans-serif`,
    'font-weight': FONT.weight,
    'font-size': SVG_FONT_SIZE,
    'stroke-width': rounded(2 * HALO_REACH * SVG_FONT_SIZE),
    'text-rendering': 'geometricPrecision',
    'paint-order': 'stroke',
  };
  return fontFaceElement() + element('g', type, labels.map(labelElement));
}
