import { boundsOfPoints, boundsOverlap, growBounds, type Bounds } from '../../base/bounds.ts';
import { builtLevel } from '../../generators/placing/built-level.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import type { Point } from '../../project/schema/shape.ts';
import { Cave } from '../../terrain/cave/cave.ts';
import { shapeBounds } from '../../terrain/shapes/geometry.ts';
import { frameAround } from '../objects/frame.ts';
import { storedBox } from '../objects/marker-kind.ts';

/** Cells. A wider opening is a room. */
export const WIDEST_DOORWAY = 8;
/** Cells. More than roughness takes an edge from where it was drawn. */
const STRAY = 2;

/** Baking from the shapes nearby keeps the cost the same in a level of any size. */
function rockTest(level: Level, area: Bounds): (column: number, row: number) => boolean {
  const reach = growBounds(area, STRAY);
  const layers = level.layers.map((layer) => ({
    ...layer,
    shapes: layer.shapes.filter((shape) => boundsOverlap(reach, shapeBounds(shape))),
  }));
  const { width, tiles } = new Cave({ ...level, layers }).tilesIn(area);
  return (column, row) => column < 0 || column >= width || tiles[row * width + column] !== 0;
}

/** The tiles under a door's middle, and then outwards from there, since a door that was moved may be half in rock. */
function tilesUnder({ x, y, width, height }: Marker): Point[] {
  const tiles: Point[] = [];
  for (let away = 0; away <= WIDEST_DOORWAY / 2; away++) {
    const [across, down] = [Math.min(away, 0.49 * width), Math.min(away, 0.49 * height)];
    for (const way of [-1, 1]) tiles.push([Math.floor(x + way * across), Math.floor(y + way * down)]);
  }
  return tiles;
}

/** The door, reaching from wall to wall by the shorter way across. Undefined if it stands wholly in rock or in a room. */
export function fittedDoor(project: Project, level: Level, door: Marker): Marker | undefined {
  const tiles = tilesUnder(door);
  const isRock = rockTest(builtLevel(project, level), growBounds(boundsOfPoints(tiles), WIDEST_DOORWAY + 1));
  const open = tiles.find((each) => !isRock(...each));
  if (!open) return undefined;
  const [column, row] = open;
  const tile = { minX: column, minY: row, maxX: column + 1, maxY: row + 1 };
  const run = (dx: number, dy: number): number => {
    let count = 0;
    while (count < WIDEST_DOORWAY && !isRock(column + dx * (count + 1), row + dy * (count + 1))) count++;
    return count;
  };
  const [left, right, up, down] = [run(-1, 0), run(1, 0), run(0, -1), run(0, 1)];
  if (Math.min(left + right, up + down) >= WIDEST_DOORWAY) return undefined;
  // An outline may lie up to half a cell beyond the last open tile.
  const jamb = project.style === 'smooth' ? 0.5 : 0;
  const doorway =
    left + right < up + down
      ? { ...tile, minX: column - left - jamb, maxX: tile.maxX + right + jamb }
      : { ...tile, minY: row - up - jamb, maxY: tile.maxY + down + jamb };
  return { ...door, ...storedBox(frameAround(doorway)) };
}
