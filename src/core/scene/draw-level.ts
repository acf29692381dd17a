import { createRaster, type PictureArea, type Raster } from '../base/raster.ts';
import type { PictureLook } from '../project/schema/project.ts';
import { propLayers } from './dressing/prop-layers.ts';
import { renderScene } from './layers/render-scene.ts';
import type { SceneLayer } from './layers/scene.ts';
import { drawSprites } from './layers/sprites.ts';
import { tiledScene, type LevelSource } from './level-scene.ts';
import { drawSmooth } from './smooth/smooth-layers.ts';

export interface PictureOptions {
  look: PictureLook;
  /** Stone and Ink draw it on their floor. Over tiles, it is the caller's to draw. */
  grid?: boolean;
  /** Only what is behind the player, or only what is in front, on a clear ground. */
  only?: 'behind' | 'front';
  /** Milliseconds, for animated tiles. */
  time?: number;
}

export function isWanted({ only }: Pick<PictureOptions, 'only'>, { inFront }: SceneLayer): boolean {
  return only !== (inFront ? 'behind' : 'front');
}

function drawTiled(source: LevelSource, area: PictureArea, options: PictureOptions): Raster {
  const scene = tiledScene(source);
  const layers = scene.layers.filter((layer) => isWanted(options, layer));
  return renderScene({ ...scene, layers }, area, options.time);
}

/** Part of a level's picture, for the canvas, Play, thumbnails and exports. Pictures of neighbouring areas fit together. */
export function drawLevel(source: LevelSource, area: PictureArea, options: PictureOptions): Raster {
  const { look, grid = false, only } = options;
  if (look === 'tiles') return drawTiled(source, area, options);
  const raster = only === 'front' ? createRaster(area.width, area.height) : drawSmooth(source, area, look, grid);
  for (const layer of propLayers(source, look)) if (isWanted(options, layer)) drawSprites(raster, area, layer);
  return raster;
}
