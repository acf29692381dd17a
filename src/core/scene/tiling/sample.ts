import type { Raster } from '../../base/raster.ts';
import { materialsOf, type MaterialOwner } from '../../project/materials.ts';
import { levelSchema, type Level } from '../../project/schema/project.ts';
import { renderScene } from '../layers/render-scene.ts';
import { LevelTiler } from './level-tiler.ts';
import type { Tiling } from './tiling.ts';

/** Tiles a few cells that are given as rows of materials' names, with no shapes behind them. */
export function drawSample(
  project: MaterialOwner,
  tiling: Tiling,
  rows: readonly (readonly string[])[],
  choices: Pick<Level, 'tileSize'> & Partial<Level>,
): Raster {
  const list = materialsOf(project);
  const values = Uint8Array.from(rows.flat(), (name) =>
    Math.max(
      0,
      list.findIndex((each) => each.name === name),
    ),
  );
  const level = { ...levelSchema.parse({ id: 'sample', width: rows[0]!.length, height: rows.length }), ...choices };
  const tiler = new LevelTiler(level, tiling, () => ({ list, cellsIn: () => values }), [...new Set(rows.flat())]);
  const { width, height, tileSize } = level;
  const area = { scale: tileSize, left: 0, top: 0, width: width * tileSize, height: height * tileSize };
  return renderScene({ ...level, layers: [tiler.caveLayer(), ...tiler.stackLayers()] }, area);
}
