import { growBounds } from '../../base/bounds.ts';
import { HeightGrid } from '../../terrain/cave/height-grid.ts';
import type { ChunkGround } from './chunk-ground.ts';
import { floorPlan } from './floor-plan.ts';
import { withMaterials, type ChunkMesh, type ChunkPlace } from './material-parts.ts';
import { ceilingMesh, floorMesh, rimMesh, wallFeet, wallMesh } from './surfaces.ts';
import { WallFinder } from './wall-finder.ts';
import { chunkBox, tracedChunk, wallsNear, wallsOf } from './wall-lines.ts';

/** Cells around a chunk in which its mesh reads heights. */
export const HEIGHT_MARGIN = 4.5;

/**
 * The floor and the ceiling are two surfaces over one set of triangles, which curve toward each other near an outline
 * and are joined along it. Such a cave cannot cut through itself, whatever its plan. Undefined in solid rock.
 */
export function meshChunk(at: ChunkPlace, roof: boolean): ChunkMesh | undefined {
  const { cave, column, row } = at;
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
  const plain = {
    floor: floorMesh(ground, plan),
    walls: wallMesh(ground, plan),
    top: (roof ? ceilingMesh : rimMesh)(ground, plan),
  };
  return withMaterials(at, ground, plain, () => wallFeet(ground, plan));
}
