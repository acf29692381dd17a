import { inBase64, type Progress } from '../../base/bytes.ts';
import { pathElement, svgParts } from '../../base/svg.ts';
import { element, fitsXml } from '../../base/xml.ts';
import { fillElements } from '../../generators/kit/drawing.ts';
import type { Level, Look } from '../../project/schema/project.ts';
import { sceneLabels } from '../../scene/labels/labels.ts';
import { Scheme } from '../../scene/looks/materials/scheme.ts';
import { textFile, type ExportFile, embeddedPng } from '../exporter/file.ts';
import type { ExportedLevel, Exporter, ExportJob } from '../exporter/format.ts';
import { GRID_DARKNESS, levelPicture, noteLostBackdrops, pictureSize } from './level-picture.ts';
import { openSpace, VECTOR_LOOKS } from './vector-looks.ts';
import { outlinePath, vectorMaterials } from './vector-materials.ts';
import { vectorProps } from './vector-props.ts';
import { backdropElements, lightElements } from './vector-scenery.ts';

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

function* smoothCave(job: ExportJob, exported: ExportedLevel, look: Look): Generator<string> {
  const { level, cave, pictureOf } = exported;
  const behind = backdropElements(job, exported, false);
  const { tolerance, grid } = job.settings;
  const scheme = new Scheme(cave().materials, { ...level, look, pictureOf });
  const { background, rock, floor } = VECTOR_LOOKS[look](scheme.stone);
  const materials = vectorMaterials(job, cave(), scheme, behind);
  yield element('defs', {}, [
    outlinePath('open', cave(), tolerance),
    element('clipPath', { id: 'inside' }, [openSpace()]),
  ]);
  yield '<g id="rock">\n';
  yield element('rect', { width: level.width, height: level.height, fill: background });
  yield* rock(cave());
  yield* materials.rock;
  yield '</g>\n';
  yield element('g', { id: 'floor', 'clip-path': 'url(#inside)' }, [
    ...floor,
    ...materials.floor,
    ...(grid ? [gridElement(level)] : []),
  ]);
  yield* materials.glows;
}

function* tiledCave({ width, height }: Level, picture: ExportFile, progress?: Progress): Generator<string> {
  yield `<image width="${width}" height="${height}" style="image-rendering:pixelated" xlink:href="data:image/png;base64,`;
  yield* inBase64(picture.chunks(progress));
  yield '"/>\n';
}

function svgFile(
  job: ExportJob,
  exported: ExportedLevel,
  markersElement?: (level: Level) => string,
  labelling?: typeof import('./label-drawing.ts'),
): ExportFile {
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
  noteLostBackdrops(job, exported);
  const labels = sceneLabels(level, look);
  const lettered = labels.length > 0 ? labelling!.labelsElement(labels, job.note) : '';

  function* content(progress?: Progress): Generator<string> {
    yield* look === 'tiles' ? tiledCave(level, tiles!, progress) : smoothCave(job, exported, look);
    if (!tiles) yield* fillElements(exported.fills());
    if (look !== 'tiles') {
      yield* vectorProps(exported, look);
      yield* lightElements(exported);
      yield* backdropElements(job, exported, true);
    }
    if (tiles && grid) yield gridElement(level);
    yield lettered;
    if (markersElement) yield markersElement(level);
  }
  const root = {
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    ...pictureSize(level, scale),
    viewBox: `0 0 ${level.width} ${level.height}`,
    'stroke-linejoin': 'round',
  };
  return textFile(name, (progress) => svgParts(level.name, root, content(progress)), level.id);
}

export const exportSvg: Exporter = async (job) => {
  const drawing = job.settings.markers ? await import('./marker-drawing.ts') : undefined;
  const artIn = await drawing?.loadMarkerArt(job);
  const markersElement = drawing && ((level: Level): string => drawing.markersElement(artIn!(level), level.markers));
  const labelling = job.levels.some(({ level }) => level.labels?.length)
    ? await import('./label-drawing.ts')
    : undefined;
  return job.levels.map((exported) => svgFile(job, exported, markersElement, labelling));
};
