import type { Bounds } from '../../base/bounds.ts';
import type { HeightGrid } from '../../terrain/cave/height-grid.ts';
import type { WallFinder } from './wall-finder.ts';
import type { Wall } from './wall-lines.ts';

/** All that goes into the mesh of one chunk. */
export interface ChunkGround {
  box: Bounds;
  /** With a ceiling, or else with a rim of rock on top of the walls. */
  roof: boolean;
  ownWalls: readonly Wall[];
  /** Its own, and its neighbours' within reach. */
  nearWalls: readonly Wall[];
  finder: WallFinder;
  floor: HeightGrid;
  ceiling: HeightGrid;
  /** Whether the box's top left corner is. */
  startsInRock: boolean;
  isOpenTile(x: number, y: number): boolean;
}
