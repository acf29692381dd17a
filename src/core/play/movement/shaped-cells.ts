import { blockingProps, propFrame, turnedCorners } from '../../project/props.ts';
import type { Level } from '../../project/schema/project.ts';
import { hasShapes, tileShapesOf } from '../../scene/layers/tile-shapes.ts';
import { LevelTiler } from '../../scene/tiling/level-tiler.ts';
import { tilingFor } from '../../scene/tiling/tileset-for.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import type { Ring } from '../../terrain/grid/cave-map.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import { isWall, type Rules } from './rules.ts';

/** What blocking props and the shapes of tiles, such as slopes, make of a level's walls. */
export interface ShapedCells {
  /** The cells, counted row by row, that are no longer wall as a whole. */
  opened: number[];
  /** The walls that they bring. */
  rings: Ring[];
}

function tileShapes(cave: Cave, level: Level, rules: Rules): ShapedCells | undefined {
  if (rules.style !== 'tiles' || !rules.sheets?.some(hasShapes)) return undefined;
  const { materials } = cave;
  const { cells, rings } = tileShapesOf(
    level,
    new LevelTiler(level, tilingFor(rules, level), () => materials).stackLayers(),
  );
  if (cells.length === 0) return undefined;
  const made = materials.cellsIn(wholeLevel(level));
  return { opened: cells.filter((cell) => isWall(materials.list[made[cell]!]!)), rings };
}

/** Undefined if no prop blocks and no tile has a shape. The smooth style has no tiles. */
export function shapedCellsOf(cave: Cave, level: Level, rules: Rules): ShapedCells | undefined {
  const tiles = tileShapes(cave, level, rules);
  const props = blockingProps(rules, level);
  if (props.length === 0) return tiles;
  const rings = props.map((prop) => Float64Array.from(turnedCorners(propFrame(rules, level.view, prop)).flat()));
  return { opened: tiles?.opened ?? [], rings: [...(tiles?.rings ?? []), ...rings] };
}

/** A copy of a grid of tiles or of materials, with the opened cells as 0, which is floor in both. */
export function withOpened(grid: Uint8Array, { opened }: ShapedCells): Uint8Array {
  const copy = grid.slice();
  for (const cell of opened) copy[cell] = 0;
  return copy;
}
