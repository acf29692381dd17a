import { inBase64, type Progress } from '../../base/bytes.ts';
import { pathElement, svgParts } from '../../base/svg.ts';
import { element, fitsXml, textElement } from '../../base/xml.ts';
import { fillElements } from '../../generators/kit/drawing.ts';
import type { Level, Look } from '../../project/schema/project.ts';
import { stoneColors } from '../../scene/tiling/palettes.ts';
import { simplifyRegions } from '../../terrain/outlines/simplify.ts';
import { textFile, type ExportFile, embeddedPng } from '../exporter/file.ts';
import type { ExportedLevel, Exporter, ExportJob } from '../exporter/format.ts';
import { GRID_DARKNESS, levelPicture, pictureSize } from './level-picture.ts';
import { DARK, LIGHT, markerBadge, NAME_DROP, NAME_HEIGHT } from './marker-drawing.ts';
import { openSpace, VECTOR_LOOKS } from './vector-looks.ts';

function gridElement({ width, height }: Level): string {
  const upright = Array.from({ length: width - 1 }, (_, x) => [x + 1, 0, x + 1, height]);
  const level = Array.from({ length: height - 1 }, (_, y) => [0, y + 1, width, y + 1]);
  return pathElement([...upright, ...level], 'open', {
    id: 'grid',
    stroke: '#000000',
    'stroke-opacity': GRID_DARKNESS,
    'stroke-width': 0.055,
  });
}

function* smoothCave({ settings }: ExportJob, { level, cave }: ExportedLevel, look: Look): Generator<string> {
  const rings = simplifyRegions(cave().toMap(), settings.tolerance).flatMap(({ outline, holes }) => [
    outline,
    ...holes,
  ]);
  const { background, rock, floor } = VECTOR_LOOKS[look](stoneColors(level.tileset));
  yield element('defs', {}, [
    pathElement(rings, 'closed', { id: 'open' }),
    element('clipPath', { id: 'inside' }, [openSpace()]),
  ]);
  yield '<g id="rock">\n';
  yield element('rect', { width: level.width, height: level.height, fill: background });
  yield* rock(cave());
  yield '</g>\n';
  yield element(
    'g',
    { id: 'floor', 'clip-path': 'url(#inside)' },
    settings.grid ? [...floor, gridElement(level)] : floor,
  );
}

function* tiledCave({ width, height }: Level, picture: ExportFile, progress?: Progress): Generator<string> {
  yield `<image width="${width}" height="${height}" style="image-rendering:pixelated" xlink:href="data:image/png;base64,`;
  yield* inBase64(picture.chunks(progress));
  yield '"/>\n';
}

function markerElements({ project }: ExportJob, { markers }: Level): string {
  const badges = markers.flatMap((marker) => markerBadge(project, marker));
  const names = markers.flatMap(({ name, x, y }) => {
    if (name === '') return [];
    // Scaled down from a large font, since renderers round or refuse tiny ones.
    const transform = `translate(${x} ${y + NAME_DROP + NAME_HEIGHT / 2}) scale(${NAME_HEIGHT / 16})`;
    return textElement('text', { transform }, name);
  });
  const type = { 'font-family': 'sans-serif', 'font-size': 22, 'text-anchor': 'middle', 'paint-order': 'stroke' };
  return element('g', { id: 'markers', fill: 'none', 'stroke-linecap': 'round' }, [
    ...badges.map(({ color, width, lines }) => pathElement(lines, 'open', { stroke: color, 'stroke-width': width })),
    element('g', { ...type, fill: LIGHT, stroke: DARK, 'stroke-width': 7 }, names),
  ]);
}

function svgFile(job: ExportJob, exported: ExportedLevel): ExportFile {
  const { level, stem } = exported;
  const { look = job.project.look, scale = level.tileSize, grid, markers } = job.settings;
  const name = `${stem}.svg`;
  if (look === 'tiles') job.note('Tiles are pixels, so the SVG holds them as a picture. The other looks are vectors.');
  if (![level.name, ...(markers ? level.markers : []).map((marker) => marker.name)].every(fitsXml)) {
    job.note(`SVG cannot hold control characters, so those in the names of “${level.name}” were replaced.`);
  }
  const tiles =
    look === 'tiles'
      ? embeddedPng(`The picture in ${name}`, levelPicture(job, exported, Math.min(scale, level.tileSize), false))
      : undefined;

  function* content(progress?: Progress): Generator<string> {
    yield* look === 'tiles' ? tiledCave(level, tiles!, progress) : smoothCave(job, exported, look);
    if (!tiles) yield* fillElements(exported.fills());
    if (tiles && grid) yield gridElement(level);
    if (markers) yield markerElements(job, level);
  }
  const root = {
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    ...pictureSize(level, scale),
    viewBox: `0 0 ${level.width} ${level.height}`,
    'stroke-linejoin': 'round',
  };
  return textFile(name, (progress) => svgParts(level.name, root, content(progress)), level.id);
}

export const exportSvg: Exporter = (job) => job.levels.map((exported) => svgFile(job, exported));
