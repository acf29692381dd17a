import type { Material } from '../../project/schema/material.ts';
import type { Level, Style } from '../../project/schema/project.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import type { TileGrid } from '../../terrain/grid/cave-map.ts';
import { wholeLevel, type Size } from '../../terrain/grid/chunks.ts';
import type { Mask } from '../../terrain/masks/mask.ts';
import { linkRegions } from '../../terrain/outlines/regions.ts';
import type { TracedChunk } from '../../terrain/outlines/tracer.ts';
import { footingOf, type Footing } from '../ground/footing.ts';
import { outlineGround, tileGround } from '../ground/open-ground.ts';
import { measureParts, type Measure, type Parts } from '../ground/parts.ts';
import { effectOf, isWall, maskWithout, type Abilities } from '../movement/rules.ts';

/** Where a material lies that is no wall, and stops the player all the same. */
export interface Hindrance extends Parts {
  material: Material;
}

/** A level's masks, as far as they need its cave. The cave can then end, and the largest level's rings take its memory. */
export interface Tracing extends TileGrid {
  style: Style;
  /** With the tiles, these hold the ground that the player may be on. */
  chunks: TracedChunk[];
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

export function tracingOf(cave: Cave, style: Style, view: Level['view'], abilities: Abilities): Tracing {
  const { materials } = cave;
  const stops = (material: Material): boolean => ['obstacle', 'hazard'].includes(effectOf(material, view, abilities));
  const passable = maskWithout(cave, stops);
  const hindrances = materials.presentIn(wholeLevel(cave)).flatMap((place) => {
    const material = materials.list[place]!;
    return stops(material) && !isWall(material) ? { material, ...groundOf(materials.shown([place]), style) } : [];
  });
  return { style, chunks: passable.chunksIn(wholeLevel(cave)), ...passable.tilesIn(wholeLevel(cave)), hindrances };
}

export function terrainOf(tracing: Tracing, body: Size): Terrain {
  const { style, chunks, hindrances } = tracing;
  const regions = linkRegions(chunks, tracing);
  const grounds = { tiles: tileGround(tracing), smooth: outlineGround({ ...tracing, regions }) };
  const footing = footingOf(grounds[style].spans, body);
  return {
    body,
    grounds,
    spaces: { ...grounds[style], measures: measureParts(grounds[style]) },
    footing: { ...footing, measures: measureParts(footing) },
    hindrances,
  };
}
