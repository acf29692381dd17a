import { paintOnRaster } from '../../src/core/generators/kit/drawing.ts';
import { placedFills } from '../../src/core/generators/placing/placed.ts';
import { renderScene } from '../../src/core/scene/layers/render-scene.ts';
import { tiledScene } from '../../src/core/scene/level-scene.ts';
import { renderLook } from '../../src/core/scene/looks/render-look.ts';
import { loadTiling } from '../../src/core/scene/tiling/index.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';

/** A cave drawn in one piece by the studio's renderers. `look` may be `smooth`, for the project's own. */
export function studioPicture({ project, level, stored = level }, look, { scale = level.tileSize, grid = false } = {}) {
  const area = {
    scale,
    left: 0,
    top: 0,
    width: Math.round(level.width * scale),
    height: Math.round(level.height * scale),
  };
  const cave = new Cave(level, project);
  if (look === 'tiles')
    return renderScene(tiledScene({ level, cave: () => cave, tiling: loadTiling(project, level) }), area);
  const options = { ...level, look: look === 'smooth' ? project.look : look, grid };
  return paintOnRaster(renderLook(cave, area, options), placedFills(project, stored), scale, 0);
}
