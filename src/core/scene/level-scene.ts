import type { Level, Look } from '../project/schema/project.ts';
import { wholeLevel } from '../terrain/grid/chunks.ts';
import type { Scene, SceneLayer } from './layers/scene.ts';
import { smoothLayers, type SmoothSource } from './smooth/smooth-layers.ts';
import { CAVE_KINDS } from './tiling/cave-sheet.ts';
import { LevelTiler } from './tiling/level-tiler.ts';
import type { Tiling } from './tiling/tiling.ts';

/** What a level's scene is made from. Its `level` has been through `builtLevel`. */
export interface LevelSource extends SmoothSource {
  tiling: Tiling;
}

/** Markers need the whole project, to follow references, so whoever wants them adds them. */
function sceneOf({ id, name, width, height, tileSize }: Level, layers: SceneLayer[]): Scene {
  return { id, name, width, height, tileSize, layers, markers: [] };
}

/** A level in tiles. A layer added here reaches the Tiles view, pictures in the Tiles look, and the tile formats. */
export function tiledScene({ level, cave, tiling }: Omit<LevelSource, 'fills'>): Scene {
  const tiler = new LevelTiler(level, tiling, () => cave().materials);
  return sceneOf(level, [
    { kind: 'grid', name: 'Cave', kinds: CAVE_KINDS, cells: () => cave().tilesIn(wholeLevel(level)).tiles },
    tiler.caveLayer(),
    ...tiler.stackLayers(),
  ]);
}

/** A level in the smooth style. Its outlines may stray by `tolerance` cells. */
export function smoothScene(source: SmoothSource, look: Look, tolerance: number): Scene {
  return sceneOf(source.level, smoothLayers(source, look, tolerance));
}
