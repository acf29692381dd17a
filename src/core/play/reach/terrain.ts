import type { Style } from '../../project/schema/project.ts';
import type { CaveMap } from '../../terrain/grid/cave-map.ts';
import type { Size } from '../../terrain/grid/chunks.ts';
import { footingOf, type Footing } from '../ground/footing.ts';
import { outlineGround, tileGround } from '../ground/open-ground.ts';
import { measureParts, type Measure, type Parts } from '../ground/parts.ts';

/** What the checks know of a level before they look at its markers. */
export interface Terrain {
  body: Size;
  grounds: Record<Style, Parts>;
  /** The open ground in the project's style. Rock parts each space from the others. */
  spaces: Parts & { measures: Measure[] };
  /** The player can walk about within each of its parts, with every door open, and not from one to another. */
  footing: Footing & { measures: Measure[] };
}

export function terrainOf(map: CaveMap, style: Style, body: Size): Terrain {
  const grounds = { tiles: tileGround(map), smooth: outlineGround(map) };
  const footing = footingOf(grounds[style].spans, body);
  return {
    body,
    grounds,
    spaces: { ...grounds[style], measures: measureParts(grounds[style]) },
    footing: { ...footing, measures: measureParts(footing) },
  };
}
