import type { StripImage } from '../../base/png.ts';
import { gridLinesAlong } from '../../scene/looks/grid-lines.ts';
import { pngFile } from '../exporter/file.ts';
import type { ExportedLevel, Exporter, ExportJob } from '../exporter/format.ts';
import { describeMarker } from '../exporter/scene-markers.ts';
import { canLetter } from './lettering.ts';
import { levelPicture } from './level-picture.ts';
import { markerBadge, markerName, NAME_DROP, NAME_HEIGHT } from './marker-drawing.ts';
import { drawStrokes } from './strokes.ts';

function withMarkers(
  picture: StripImage,
  { project, note }: ExportJob,
  { level }: ExportedLevel,
  scale: number,
): StripImage {
  for (const marker of level.markers) {
    if (!canLetter(marker.name))
      note(
        `A PNG has only Latin letters, so ${describeMarker(marker, level.name)} is drawn without its name. An SVG keeps it.`,
      );
  }
  return {
    ...picture,
    strip(top, height) {
      const raster = picture.strip(top, height);
      const near = level.markers.filter(
        (marker) =>
          Math.abs(marker.y * scale - top - height / 2) <
          height / 2 + 1 + (marker.height / 2 + NAME_DROP + NAME_HEIGHT) * scale,
      );
      const area = { scale, left: 0, top, width: picture.width, height };
      for (const strokes of [...near.flatMap((marker) => markerBadge(project, marker)), ...near.flatMap(markerName)])
        drawStrokes(raster, area, strokes);
      return raster;
    },
  };
}

export const exportPng: Exporter = (job) =>
  job.levels.map((exported) => {
    const { scale = exported.level.tileSize, grid, markers } = job.settings;
    if (grid && gridLinesAlong(0, 1, scale)[0] === 0)
      job.note(`At ${scale} pixels a tile the grid is too fine to draw. Choose a larger scale.`);
    // A tile prints an inch wide, the size of a tabletop figure's square.
    const picture = { ...levelPicture(job, exported, scale, grid), pixelsAnInch: scale };
    return pngFile(
      `${exported.stem}.png`,
      markers ? withMarkers(picture, job, exported, scale) : picture,
      exported.level.id,
    );
  });
