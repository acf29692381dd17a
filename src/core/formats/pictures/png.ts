import { sceneLabels } from '../../scene/labels/labels.ts';
import { gridLinesAlong } from '../../scene/looks/grid-lines.ts';
import { pngFile } from '../exporter/file.ts';
import type { Exporter } from '../exporter/format.ts';
import { levelPicture } from './level-picture.ts';

export const exportPng: Exporter = async (job) => {
  const markers = job.settings.markers ? await import('./marker-drawing.ts') : undefined;
  const artIn = await markers?.loadMarkerArt(job);
  const labelling = job.levels.some(({ level }) => level.labels?.length)
    ? await import('./label-drawing.ts')
    : undefined;
  return job.levels.map((exported) => {
    const { scale = exported.level.tileSize, grid } = job.settings;
    if (grid && gridLinesAlong(0, 1, scale)[0] === 0)
      job.note(`At ${scale} pixels a tile the grid is too fine to draw. Choose a larger scale.`);
    // A tile prints an inch wide, the size of a tabletop figure's square.
    const plain = { ...levelPicture(job, exported, scale, grid), pixelsAnInch: scale };
    const labels = sceneLabels(exported.level, job.settings.look ?? job.project.look);
    const picture = labelling?.withLabels(plain, labels, scale, job.note) ?? plain;
    return pngFile(
      `${exported.stem}.png`,
      markers?.withMarkers(picture, artIn!(exported.level), exported.level, scale, job.note) ?? picture,
      exported.level.id,
    );
  });
};
