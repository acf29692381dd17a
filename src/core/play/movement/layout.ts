import { DEFAULT_TOLERANCE } from '../../project/schema/export-limits.ts';
import type { Material } from '../../project/schema/material.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { wholeLevel, type Size } from '../../terrain/grid/chunks.ts';
import type { Mask } from '../../terrain/masks/mask.ts';
import { simplifyRegions } from '../../terrain/outlines/simplify.ts';
import { sidesOf, type Sides } from './area.ts';
import { isWall, maskWithout, type Rules } from './rules.ts';
import { shapedCellsOf, withOpened } from './shaped-cells.ts';

/** A level as it is exported, whatever the player's abilities. It is plain data, so a worker can make it. */
export interface Layout extends Size {
  materials: readonly Material[];
  /** Row by row, each a place in `materials`. */
  cells: Uint8Array;
  /** The materials in the level that are neither walls nor plain ground, by their place. With the smooth style, their outlines. */
  features: Map<number, Sides | undefined>;
  /** In the smooth style: the outlines of all that is not wall. */
  open?: Sides;
  /** The walls that blocking props bring, and in the tiles style those of tiles. */
  shapes?: Sides;
}

export function layoutOf(cave: Cave, level: Level, rules: Rules): Layout {
  const { width, height, materials: map } = cave;
  const outlinesOf = (mask: () => Mask): Sides | undefined => {
    if (rules.style === 'tiles') return undefined;
    const regions = simplifyRegions(mask().toMap(), rules.export?.tolerance ?? DEFAULT_TOLERANCE);
    return sidesOf(regions.flatMap(({ outline, holes }) => [outline, ...holes]));
  };
  const features = map
    .presentIn(wholeLevel(cave))
    .filter((place) => map.list[place]!.behaviour !== 'ground' && !isWall(map.list[place]!));
  const cells = map.cellsIn(wholeLevel(cave));
  const shaped = shapedCellsOf(cave, level, rules);
  return {
    width,
    height,
    materials: map.list,
    cells: shaped ? withOpened(cells, shaped) : cells,
    shapes: shaped && sidesOf(shaped.rings),
    features: new Map(features.map((place) => [place, outlinesOf(() => map.shown([place]))])),
    open: outlinesOf(() => maskWithout(cave, isWall)),
  };
}
