// It brings the font with it, so exporters load it only when they draw markers.
import type { StripImage } from '../../base/png.ts';
import { pathElement } from '../../base/svg.ts';
import { element, textElement } from '../../base/xml.ts';
import { markerTypeNamed } from '../../project/marker-types.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import { isPoint } from '../../scene/layers/scene.ts';
import { fillRings, type FilledRings } from '../../scene/vectors/fill-rings.ts';
import { drawStrokes, type Strokes } from '../../scene/vectors/strokes.ts';
import { rounded } from '../exporter/file.ts';
import type { ExportJob } from '../exporter/format.ts';
import { describeMarker } from '../exporter/scene-markers.ts';
import { canLetter, FONT, fontFaceElement, lettering } from './lettering.ts';

const DARK = '#18161c';
const LIGHT = '#ffffff';
/** In cells: the height of a name's capitals, how far their middle is below the marker, and the border around them. */
const NAME_HEIGHT = 0.5;
const NAME_DROP = 1.2;
const NAME_HALO = 0.11;
const INITIAL_HEIGHT = 0.62;
/** An SVG's names are scaled down from this size, since renderers round or refuse tiny fonts. */
const SVG_FONT_SIZE = 22;

/** A disc in the type's colour with the type's initial, which tells types apart in grey print; and the marker's area. */
function badgeOf(project: Project, marker: Marker): { strokes: Strokes[]; initial: FilledRings } {
  const { x, y, width, height, type } = marker;
  const { color } = markerTypeNamed(project, type);
  const [left, right, top, bottom] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
  const area = isPoint(marker) ? [] : [[left, top, right, top, right, bottom, left, bottom, left, top]];
  const [initial = ''] = type.toUpperCase();
  return {
    strokes: [
      { color: DARK, width: 0.2, lines: area },
      { color, width: 0.11, lines: area },
      { color: DARK, width: 1.36, lines: [[x, y, x, y]] },
      { color, width: 1.2, lines: [[x, y, x, y]] },
    ].filter(({ lines }) => lines.length > 0),
    initial: { color: DARK, rings: canLetter(initial) ? lettering(initial, x, y, INITIAL_HEIGHT) : [] },
  };
}

export function withMarkers(image: StripImage, { project, note }: ExportJob, level: Level, scale: number): StripImage {
  const { markers } = level;
  for (const marker of markers.filter(({ name }) => !canLetter(name))) {
    note(
      `The font lacks some letters of ${describeMarker(marker, level.name)}, so a PNG draws boxes for them. An SVG keeps them.`,
    );
  }
  return {
    ...image,
    strip(top, height) {
      const raster = image.strip(top, height);
      const near = markers.filter(
        (marker) =>
          Math.abs(marker.y * scale - top - height / 2) <
          height / 2 + 1 + (marker.height / 2 + NAME_DROP + 2 * NAME_HEIGHT) * scale,
      );
      const area = { scale, left: 0, top, width: image.width, height };
      for (const { strokes, initial } of near.map((marker) => badgeOf(project, marker))) {
        for (const each of strokes) drawStrokes(raster, area, each);
        fillRings(raster, area, initial);
      }
      for (const { name, x, y } of near) {
        const rings = lettering(name, x, y + NAME_DROP, NAME_HEIGHT);
        fillRings(raster, area, { color: LIGHT, rings, halo: { color: DARK, reach: NAME_HALO } });
      }
      return raster;
    },
  };
}

/** Names stay text, to search and to edit, so the font goes with them. A viewer has its own for the letters that it lacks. */
function nameElements(markers: readonly Marker[]): string[] {
  const scale = rounded(NAME_HEIGHT / FONT.capitalsAnEm / SVG_FONT_SIZE);
  const names = markers
    .filter(({ name }) => name !== '')
    .map(({ name, x, y }) =>
      textElement('text', { transform: `translate(${x} ${y + NAME_DROP + NAME_HEIGHT / 2}) scale(${scale})` }, name),
    );
  if (names.length === 0) return [];
  const type = {
    'font-family': `${FONT.family}, sans-serif`,
    'font-weight': FONT.weight,
    'font-size': SVG_FONT_SIZE,
    'text-anchor': 'middle',
    'text-rendering': 'geometricPrecision',
    'paint-order': 'stroke',
  };
  return [
    fontFaceElement(),
    element('g', { ...type, fill: LIGHT, stroke: DARK, 'stroke-width': rounded((2 * NAME_HALO) / scale) }, names),
  ];
}

export function markersElement(project: Project, markers: readonly Marker[]): string {
  const badges = markers.map((marker) => {
    const { strokes, initial } = badgeOf(project, marker);
    return element('g', { 'data-karst-id': marker.id }, [
      ...strokes.map(({ color, width, lines }) => pathElement(lines, 'open', { stroke: color, 'stroke-width': width })),
      pathElement(initial.rings, 'closed', { fill: initial.color }),
    ]);
  });
  return element('g', { id: 'markers', fill: 'none', 'stroke-linecap': 'round' }, [
    ...badges,
    ...nameElements(markers),
  ]);
}
