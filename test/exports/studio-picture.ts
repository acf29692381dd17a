import { bakeTiles } from '../../src/core/cave/bake.ts';
import { Cave } from '../../src/core/cave/cave.ts';
import { paintOnRaster } from '../../src/core/generators/drawing.ts';
import { renderLook } from '../../src/core/look/render-look.ts';
import { placedFills } from '../../src/core/placing/placed.ts';
import { loadTileset, renderTiles } from '../../src/core/tileset/index.ts';

/** A cave drawn in one piece by the studio's renderers. `look` may be `smooth`, for the project's own. */
export function studioPicture({ project, level, stored = level }, look, { scale = level.tileSize, grid = false } = {}) {
  const area = {
    scale,
    left: 0,
    top: 0,
    width: Math.round(level.width * scale),
    height: Math.round(level.height * scale),
  };
  if (look === 'tiles') return renderTiles(bakeTiles(level), loadTileset(project, level), area);
  const options = { look: look === 'smooth' ? project.look : look, tileset: level.tileset, grid };
  return paintOnRaster(renderLook(new Cave(level), area, options), placedFills(project, stored), scale, 0);
}
