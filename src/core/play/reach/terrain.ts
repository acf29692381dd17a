import type { Material } from '../../project/schema/material.ts';
import type { Level, Style } from '../../project/schema/project.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import type { TileGrid } from '../../terrain/grid/cave-map.ts';
import { wholeLevel, type Size } from '../../terrain/grid/chunks.ts';
import type { Mask } from '../../terrain/masks/mask.ts';
import { linkRegions } from '../../terrain/outlines/regions.ts';
import type { TracedChunk } from '../../terrain/outlines/tracer.ts';
import { footingOf, type Footing } from '../ground/footing.ts';
import { carvedGround, outlineGround, tileGround } from '../ground/open-ground.ts';
import { measureParts, type Measure, type Parts } from '../ground/parts.ts';
import { effectOf, isWall, maskWithout, type Abilities, type Rules } from '../movement/rules.ts';
import { shapedCellsOf, withOpened, type ShapedCells } from '../movement/shaped-cells.ts';

/** Where a material lies that is no wall, and stops the player all the same. */
export interface Hindrance extends Parts {
  material: Material;
}

/** A level's masks, as far as they need its cave. The cave can then end, and the largest level's rings take its memory. */
export interface Tracing extends TileGrid {
  style: Style;
  /** With the tiles, these hold the ground that the player may be on. */
  chunks: TracedChunk[];
  shaped: ShapedCells | undefined;
  hindrances: Hindrance[];
}

/** What the checks know of a level before they look at its markers. */
export interface Terrain {
  body: Size;
  grounds: Record<Style, Parts>;
  /** The ground that the player may be on, in the project's style. Walls and hindrances part each space from the others. */
  spaces: Parts & { measures: Measure[] };
  /** The player can walk about within each of its parts, with every door open, and not from one to another. */
  footing: Footing & { measures: Measure[] };
  hindrances: Hindrance[];
}

function groundOf(mask: Mask, style: Style): Parts {
  return style === 'tiles' ? tileGround(mask.tilesIn(wholeLevel(mask))) : outlineGround(mask.toMap());
}

export function tracingOf(cave: Cave, level: Level, rules: Rules, abilities: Abilities): Tracing {
  const [{ view }, { style }] = [level, rules];
  const { materials } = cave;
  const stops = (material: Material): boolean => ['obstacle', 'hazard'].includes(effectOf(material, view, abilities));
  const passable = maskWithout(cave, stops);
  const hindrances = materials.presentIn(wholeLevel(cave)).flatMap((place) => {
    const material = materials.list[place]!;
    return stops(material) && !isWall(material) ? { material, ...groundOf(materials.shown([place]), style) } : [];
  });
  return {
    style,
    chunks: passable.chunksIn(wholeLevel(cave)),
    ...passable.tilesIn(wholeLevel(cave)),
    shaped: shapedCellsOf(cave, level, rules),
    hindrances,
  };
}

export function terrainOf(tracing: Tracing, body: Size): Terrain {
  const { style, chunks, shaped, hindrances } = tracing;
  const regions = linkRegions(chunks, tracing);
  const grounds = { tiles: tileGround(tracing), smooth: outlineGround({ ...tracing, regions }) };
  const spaces = shaped
    ? carvedGround(
        style === 'tiles' ? tileGround({ ...tracing, tiles: withOpened(tracing.tiles, shaped) }) : grounds.smooth,
        shaped.rings,
      )
    : grounds[style];
  const footing = footingOf(spaces.spans, body);
  return {
    body,
    grounds,
    spaces: { ...spaces, measures: measureParts(spaces) },
    footing: { ...footing, measures: measureParts(footing) },
    // They are compared with the spaces row by row.
    hindrances: shaped ? hindrances.map((each) => ({ ...each, ...carvedGround(each, []) })) : hindrances,
  };
}
