import type { StripImage } from '../../base/png.ts';
import { pathElement } from '../../base/svg.ts';
import { element, textElement } from '../../base/xml.ts';
import { markerBox, markerPoints } from '../../project/marker-geometry.ts';
import { hasTrait } from '../../project/marker-traits.ts';
import { markerTypeNamed } from '../../project/marker-types.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import { loadSpriteArt } from '../../scene/dressing/load-art.ts';
import { markerPicture } from '../../scene/dressing/marker-pictures.ts';
import { isPoint } from '../../scene/layers/scene.ts';
import { drawSprite, type PlacedSprite, type SpriteArt } from '../../scene/layers/sprites.ts';
import { fillRings, type FilledRings } from '../../scene/vectors/fill-rings.ts';
import { drawStrokes, type Strokes } from '../../scene/vectors/strokes.ts';
import { rounded, type Note } from '../exporter/file.ts';
import type { ExportJob } from '../exporter/format.ts';
import { describeMarker } from '../exporter/scene-markers.ts';
import { canLetter, FONT, fontFaceElement, lettering } from './lettering.ts';
// It brings the font with it, so exporters load it only when they draw markers.
import { SpriteWriter } from './vector-props.ts';

const DARK = '#18161c';
const LIGHT = '#ffffff';
/** In cells: the height of a name's capitals, how far their middle is below the marker, and the border around them. */
const NAME_HEIGHT = 0.5;
const NAME_DROP = 1.2;
const NAME_HALO = 0.11;
const INITIAL_HEIGHT = 0.62;
/** An SVG's names are scaled down from this size, since renderers round or refuse tiny fonts. */
const SVG_FONT_SIZE = 22;

/** What a level's markers are drawn with. */
export interface MarkerArt {
  project: Project;
  artOf: (sprite: string) => SpriteArt;
}

/** Loads the sprites that markers look like. */
export async function loadMarkerArt({ project, settings }: ExportJob): Promise<(level: Level) => MarkerArt> {
  const artOf = await loadSpriteArt(project);
  return (level) => ({ project, artOf: (sprite) => artOf(sprite, settings.look ?? project.look, level) });
}

/** The line round a marker's area, or along its path. A door shows its own extent. */
function linesOf(marker: Marker): number[][] {
  const points = markerPoints(marker);
  if (points) return [[...points, ...(marker.closed ? [points[0]!] : [])].flat()];
  const { x, y, width, height } = marker;
  const [left, right, top, bottom] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
  return isPoint(marker) || hasTrait(marker, 'barrier')
    ? []
    : [[left, top, right, top, right, bottom, left, bottom, left, top]];
}

/** Its picture, or else a disc in the type's colour with the type's initial, which tells types apart in grey print. */
function drawingOf(
  { project, artOf }: MarkerArt,
  marker: Marker,
): { strokes: Strokes[]; initial: FilledRings; picture?: PlacedSprite } {
  const { x, y, type } = marker;
  const { color } = markerTypeNamed(project, type);
  const picture = markerPicture(project, marker, artOf);
  const [area, disc] = [linesOf(marker), picture ? [] : [[x, y, x, y]]];
  const [initial = ''] = type.toUpperCase();
  return {
    picture,
    strokes: [
      { color: DARK, width: 0.2, lines: area },
      { color, width: 0.11, lines: area },
      { color: DARK, width: 1.36, lines: disc },
      { color, width: 1.2, lines: disc },
    ].filter(({ lines }) => lines.length > 0),
    initial: { color: DARK, rings: !picture && canLetter(initial) ? lettering(initial, x, y, INITIAL_HEIGHT) : [] },
  };
}

export function withMarkers(image: StripImage, art: MarkerArt, level: Level, scale: number, note: Note): StripImage {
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
      const near = markers.filter((marker) => {
        const box = markerBox(marker);
        const reach = Math.max(box.height, markerPicture(art.project, marker, art.artOf)?.height ?? 0) / 2;
        return (
          Math.abs(box.y * scale - top - height / 2) < height / 2 + 1 + (reach + NAME_DROP + 2 * NAME_HEIGHT) * scale
        );
      });
      const area = { scale, left: 0, top, width: image.width, height };
      for (const { strokes, initial, picture } of near.map((marker) => drawingOf(art, marker))) {
        for (const each of strokes) drawStrokes(raster, area, each);
        fillRings(raster, area, initial);
        if (picture) drawSprite(raster, area, picture);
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

export function markersElement(art: MarkerArt, markers: readonly Marker[]): string {
  const sprites = new SpriteWriter('marker');
  const badges = markers.map((marker) => {
    const { strokes, initial, picture } = drawingOf(art, marker);
    return element('g', { 'data-karst-id': marker.id }, [
      ...strokes.map(({ color, width, lines }) => pathElement(lines, 'open', { stroke: color, 'stroke-width': width })),
      ...(picture ? sprites.elements(picture) : [pathElement(initial.rings, 'closed', { fill: initial.color })]),
    ]);
  });
  return element('g', { id: 'markers', fill: 'none', 'stroke-linecap': 'round' }, [
    ...badges,
    ...nameElements(markers),
  ]);
}
