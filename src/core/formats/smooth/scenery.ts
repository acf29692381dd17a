import { InputError } from '../../base/errors.ts';
import type { Scenery } from '../../generators/kit/tile-map.ts';
import { LIMITS } from '../../project/schema/limits.ts';
import { BLOCK_CELLS, simplifyRegions } from '../../terrain/outlines/simplify.ts';
import { lazy } from '../exporter/file.ts';
import type { ExportedLevel, ExportJob } from '../exporter/format.ts';
import { drawSmooth } from '../pictures/level-picture.ts';
import { joinRectangles, rockPolygons } from './rock-polygons.ts';

/** The largest texture that every graphics card takes. */
const PICTURE_SIDE = 4096;

/** A level in the smooth style: its picture, in pieces where it is large, and the rock within each. */
export function sceneryOf({ project, settings }: ExportJob, exported: ExportedLevel): Scenery {
  const { level, stem, cave } = exported;
  const { width, height, tileSize } = level;
  if (width * height * tileSize * tileSize > LIMITS.exportedPixels) {
    throw new InputError(
      `The smooth picture of “${level.name}” would be ${width * tileSize} by ${height * tileSize} pixels, and the limit is 1 gigapixel. Choose a smaller tile size, or the tiles style.`,
    );
  }
  const blocksAcross = Math.floor(PICTURE_SIDE / tileSize / BLOCK_CELLS);
  const side = blocksAcross * BLOCK_CELLS;
  const blocks = lazy(() =>
    rockPolygons({ width, height, regions: simplifyRegions(cave().toMap(), settings.tolerance) }),
  );

  const pieces: Scenery = [];
  for (let y = 0; y < height; y += side) {
    for (let x = 0; x < width; x += side) {
      const area = { scale: tileSize, left: x * tileSize, width: Math.min(side, width - x) * tileSize };
      pieces.push({
        x,
        y,
        fileName: `${stem}.picture${pieces.length === 0 ? '' : `-${pieces.length + 1}`}.png`,
        picture: {
          opaque: true,
          width: area.width,
          height: Math.min(side, height - y) * tileSize,
          strip: (top, rows) =>
            drawSmooth(exported, { ...area, top: y * tileSize + top, height: rows }, project.look, false),
        },
        rock: () =>
          blocks()
            .slice(y / BLOCK_CELLS, (y + side) / BLOCK_CELLS)
            .flatMap((row) => joinRectangles(row.slice(x / BLOCK_CELLS, (x + side) / BLOCK_CELLS).flat())),
      });
    }
  }
  return pieces;
}
