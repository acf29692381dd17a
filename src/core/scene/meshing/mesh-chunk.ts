import { growBounds } from '../../base/bounds.ts';
import type { Mesh } from '../../base/mesh.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { HeightGrid } from '../../terrain/cave/height-grid.ts';
import type { ChunkGround } from './chunk-ground.ts';
import { floorPlan } from './floor-plan.ts';
import { ceilingMesh, floorMesh, rimMesh, wallMesh } from './surfaces.ts';
import { WallFinder } from './wall-finder.ts';
import { chunkBox, tracedChunk, wallsNear, wallsOf } from './wall-lines.ts';

/** Cells around a chunk in which its mesh reads heights. */
export const HEIGHT_MARGIN = 4.5;

/** With the roof on, `top` is the ceiling and the three close the cave. With it off, `top` is a rim of rock. */
export interface ChunkMesh {
  floor: Mesh;
  walls: Mesh;
  top: Mesh;
}

/**
 * The floor and the ceiling are two surfaces over one set of triangles, which curve toward each other near an outline
 * and are joined along it. Such a cave cannot cut through itself, whatever its plan. Undefined in solid rock.
 */
export function meshChunk(cave: Cave, column: number, row: number, roof: boolean): ChunkMesh | undefined {
  const box = chunkBox(cave, column, row);
  const traced = tracedChunk(cave, column, row);
  const [ownWalls, nearWalls] = [wallsOf(traced), wallsNear(cave, box)];
  if (traced.startsInRock && (roof ? ownWalls : nearWalls).length === 0) return undefined;

  const around = growBounds(box, HEIGHT_MARGIN);
  const { tiles, width, height } = cave.tilesIn(around);
  const ground: ChunkGround = {
    box,
    roof,
    ownWalls,
    nearWalls,
    finder: new WallFinder(box, nearWalls),
    floor: new HeightGrid(cave, 'floor', around),
    ceiling: new HeightGrid(cave, 'ceiling', around),
    startsInRock: traced.startsInRock,
    isOpenTile: (x, y) => x >= 0 && y >= 0 && x < width && y < height && tiles[(y | 0) * width + (x | 0)] === 0,
  };
  const plan = floorPlan(ground);
  return {
    floor: floorMesh(ground, plan),
    walls: wallMesh(ground, plan),
    top: (roof ? ceilingMesh : rimMesh)(ground, plan),
  };
}
