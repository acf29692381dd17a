import { createRaster, type PictureArea, type Raster } from '../base/raster.ts';
import { isDark } from '../project/scenery.ts';
import type { PictureLook } from '../project/schema/project.ts';
import { backgroundOf, sceneBackdrops } from './backdrops/backdrops.ts';
import { drawBackdrop, drawBackdrops } from './backdrops/draw-backdrops.ts';
import { propLayers, styleOf } from './dressing/prop-layers.ts';
import { paintOver } from './layers/pixels.ts';
import { renderScene } from './layers/render-scene.ts';
import type { SceneLayer } from './layers/scene.ts';
import type { Light } from './layers/scenery.ts';
import { drawSprites } from './layers/sprites.ts';
import { tiledScene, type LevelSource } from './level-scene.ts';
import { LightMap } from './lighting/light-map.ts';
import { drawSmooth } from './smooth/smooth-layers.ts';

export interface PictureOptions {
  look: PictureLook;
  /** Stone and Ink draw it on their floor. Over tiles, it is the caller's to draw. */
  grid?: boolean;
  /** Only what is behind the player, or only what is in front, on a clear ground. */
  only?: 'behind' | 'front';
  /** Milliseconds, for animated tiles. */
  time?: number;
  /** As by day, however dark the level is. */
  unlit?: boolean;
  /** Hears which lights reach the area. */
  onLit?: (lights: readonly Light[]) => void;
}

export function isWanted({ only }: Pick<PictureOptions, 'only'>, { inFront }: SceneLayer): boolean {
  return only !== (inFront ? 'behind' : 'front');
}

function drawTiled(source: LevelSource, area: PictureArea, options: PictureOptions): Raster {
  const scene = tiledScene(source);
  const layers = scene.layers.filter((layer) => isWanted(options, layer));
  return renderScene({ ...scene, layers }, area, options.time);
}

function drawUnlit(source: LevelSource, area: PictureArea, options: PictureOptions): Raster {
  const { look, grid = false, only } = options;
  if (look === 'tiles') return drawTiled(source, area, options);
  const raster = only === 'front' ? createRaster(area.width, area.height) : drawSmooth(source, area, look, grid);
  for (const layer of propLayers(source, look)) if (isWanted(options, layer)) drawSprites(raster, area, layer);
  return raster;
}

/**
 * Part of a level's picture, for the canvas, Play, thumbnails and exports. Pictures of neighbouring areas fit together.
 * Backdrops move with the camera, so they are left to the caller.
 */
export function drawLevel(source: LevelSource, area: PictureArea, options: PictureOptions): Raster {
  const raster = drawUnlit(source, area, options);
  if (options.unlit || !isDark(source.level)) return raster;
  const light = new LightMap(source, styleOf(options.look), area);
  light.shine(raster, options.only !== 'front');
  options.onLit?.(light.lights);
  return raster;
}

/** A picture from `drawLevel`, between its level's backdrops as they lie at rest. */
export function amongBackdrops({ level, pictureOf }: LevelSource, area: PictureArea, picture: Raster): Raster {
  const { behind = [], front = [] } = Object.groupBy(sceneBackdrops(level, pictureOf), ({ inFront }) =>
    inFront ? 'front' : 'behind',
  );
  const color = backgroundOf(level);
  const raster = color || behind.length > 0 ? paintOver(drawBackdrops(area, behind, level, color), picture) : picture;
  for (const backdrop of front) drawBackdrop(raster, area, backdrop, level);
  return raster;
}
