import { smoothScene, tiledGameScene } from '../../scene/level-scene.ts';
import { noteLostBackdrops } from '../exporter/dressing.ts';
import type { ExportFile } from '../exporter/file.ts';
import type { ExportedScene, ExportJob, SceneWriter, TileAbilities } from '../exporter/format.ts';
import { noteTiledPlacements } from '../exporter/notes.ts';
import { markerMapper } from '../exporter/scene-markers.ts';
import { playMapper } from './level-play.ts';
import { lowerScene } from './lowering/lower-scene.ts';
import { withShapedCells } from './lowering/shaped-cells.ts';

/** Exports levels through any tile format's writer. */
export function exportScenes(job: ExportJob, write: SceneWriter, tiles?: TileAbilities): ExportFile[] {
  const { project, settings, levels, note } = job;
  const { markersOf, fieldsOf } = markerMapper(job);
  const playOf = playMapper(job);
  const isSmooth = project.style === 'smooth';
  const scenes = levels.map((exported): ExportedScene => {
    const markers = markersOf(exported.level);
    if (!isSmooth) noteTiledPlacements(job, exported);
    const scene = isSmooth ? smoothScene(exported, project, settings.tolerance) : tiledGameScene(exported, project);
    noteLostBackdrops(scene, note);
    const named = {
      ...scene,
      stem: exported.stem,
      world: exported.level.world,
      fields: fieldsOf(exported.level),
      markers,
      play: playOf(exported),
    };
    if (!tiles) return named;
    return lowerScene(tiles.shapes ? withShapedCells(named, exported.tiling.cave) : named, tiles, note);
  });
  return write(scenes, {
    title: settings.level === undefined ? project.name : scenes[0]!.stem,
    note,
    starter: settings.starter,
  });
}
