import type { StripImage } from '../../base/png.ts';
import type { PictureArea, Raster } from '../../base/raster.ts';
import type { Level } from '../../project/schema/project.ts';
import { sceneBackdrops } from '../../scene/backdrops/backdrops.ts';
import { amongBackdrops, drawLevel } from '../../scene/draw-level.ts';
import { layersOf, sheetsOf } from '../../scene/layers/scene.ts';
import { tiledScene } from '../../scene/level-scene.ts';
import { gridLinesAlong } from '../../scene/looks/grid-lines.ts';
import type { ExportedLevel, ExportJob } from '../exporter/format.ts';
import { noteTiledPlacements } from '../exporter/notes.ts';

export const GRID_DARKNESS = 0.2;

export function pictureSize({ width, height }: Level, scale: number): { width: number; height: number } {
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

function drawGrid({ data }: Raster, { scale, left, top, width, height }: PictureArea): void {
  const upright = gridLinesAlong(left, width, scale);
  const level = gridLinesAlong(top, height, scale);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const light = 1 - GRID_DARKNESS * Math.max(upright[x]!, level[y]!);
      if (light < 1) for (let channel = 0; channel < 3; channel++) data[at + channel]! *= light;
    }
  }
}

export function noteLostBackdrops({ note }: ExportJob, { level, pictureOf }: ExportedLevel): void {
  for (const backdrop of sceneBackdrops(level, pictureOf))
    if (!backdrop.picture())
      note(`“${backdrop.name}” in “${level.name}” is left out: its picture is missing, damaged or not a PNG.`);
}

/** A whole level in the chosen look, drawn as the studio draws it, without its labels and markers. */
export function levelPicture(job: ExportJob, exported: ExportedLevel, scale: number, grid: boolean): StripImage {
  const { level } = exported;
  const look = job.settings.look ?? job.project.look;
  const size = pictureSize(level, scale);
  const areaOf = (top: number, height: number): PictureArea => ({ scale, left: 0, top, width: size.width, height });
  const draw = (area: PictureArea): Raster => amongBackdrops(exported, area, drawLevel(exported, area, { look, grid }));
  noteLostBackdrops(job, exported);
  if (look !== 'tiles') return { ...size, opaque: true, strip: (top, height) => draw(areaOf(top, height)) };

  noteTiledPlacements(job, exported);
  const scene = tiledScene(exported);
  // A sheet that cannot be used is refused now, before any file is written.
  sheetsOf(scene);
  for (const layer of layersOf(scene, 'stacks')) layer.sheets();
  return {
    ...size,
    strip(top, height) {
      const area = areaOf(top, height);
      const raster = draw(area);
      if (grid) drawGrid(raster, area);
      return raster;
    },
  };
}
