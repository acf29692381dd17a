import type { MaterialOwner } from '../project/materials.ts';
import { isDark } from '../project/scenery.ts';
import type { BuiltLevel, Level, PictureLook, Project } from '../project/schema/project.ts';
import { wholeLevel } from '../terrain/grid/chunks.ts';
import { sceneBackdrops } from './backdrops/backdrops.ts';
import { MaterialLayers } from './bodies/material-layers.ts';
import { propLayers, styleOf } from './dressing/prop-layers.ts';
import { sceneLabels } from './labels/labels.ts';
import type { Scene, SceneLayer } from './layers/scene.ts';
import type { Scenery } from './layers/scenery.ts';
import { sceneLighting, type LightSource } from './lighting/lights.ts';
import { smoothLayers, type SmoothSource } from './smooth/smooth-layers.ts';
import { CAVE_KINDS } from './tiling/cave-sheet.ts';
import { LevelTiler } from './tiling/level-tiler.ts';
import type { Tiling } from './tiling/tiling.ts';

/** What a level's scene is made from. */
export interface LevelSource extends SmoothSource, LightSource {
  level: BuiltLevel;
  tiling: Tiling;
}

/** Markers need the whole project, to follow references, so whoever wants them adds them. */
function sceneOf({ id, name, width, height, tileSize }: Level, layers: SceneLayer[]): Scene {
  return { id, name, width, height, tileSize, layers, markers: [] };
}

function sceneryOf(source: Omit<LevelSource, 'tiling'>, look: PictureLook): Scenery {
  const { level, pictureOf } = source;
  return {
    background: level.background,
    backdrops: level.backdrops && sceneBackdrops(level, pictureOf),
    lighting: isDark(level) ? sceneLighting(source, styleOf(look)) : undefined,
    labels: level.labels && sceneLabels(level, look),
  };
}

/** Only what furnishes a level, for a format that reads the cave itself. */
export function dressingScene(source: LevelSource, look: PictureLook): Scene {
  return { ...sceneOf(source.level, propLayers(source, look)), ...sceneryOf(source, look) };
}

/** A level in tiles. A layer added here reaches the Tiles view, pictures in the Tiles look, and the tile formats. */
export function tiledScene(source: Omit<LevelSource, 'fills'>): Scene {
  const { level, cave, tiling } = source;
  const tiler = new LevelTiler(level, tiling, () => cave().materials);
  return sceneOf(level, [
    { kind: 'grid', name: 'Cave', kinds: CAVE_KINDS, cells: () => cave().tilesIn(wholeLevel(level)).tiles },
    tiler.caveLayer(),
    ...tiler.stackLayers(),
    ...propLayers(source, 'tiles'),
  ]);
}

/** As `tiledScene`, with what its materials are to a game. */
export function tiledGameScene(source: LevelSource, project: MaterialOwner): Scene {
  return { ...new MaterialLayers(project, source).addToTiled(tiledScene(source)), ...sceneryOf(source, 'tiles') };
}

/** A level in the smooth style. Its outlines may stray by `tolerance` cells. */
export function smoothScene(
  source: Omit<LevelSource, 'tiling'>,
  project: Pick<Project, 'look' | 'materials'>,
  tolerance: number,
): Scene {
  const materials = new MaterialLayers(project, source);
  const layers = smoothLayers(source, project.look, tolerance, () => materials.clearOfRock());
  const scene = sceneOf(source.level, [...layers, ...propLayers(source, project.look)]);
  return { ...materials.addToSmooth(scene, tolerance), ...sceneryOf(source, project.look) };
}
