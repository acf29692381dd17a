import type { CaveMap, TileGrid } from '../../cave/cave-map.ts';
import { Cave } from '../../cave/cave.ts';
import type { Level } from '../../project/schema.ts';
import { shapeSchema, type Point, type Shape } from '../../project/shape-schema.ts';
import { distance } from './plane.ts';

const OPEN = 0;
const REACHED = 2;
/** Wide enough to be sure of tiles that join by their edges. */
const JOIN_WIDTH = 1.2;

/** Marks every open tile that joins a first one by edges. */
function flood({ width, tiles }: TileGrid, first: number): void {
  const waiting = [first];
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    if (tiles[at] !== OPEN) continue;
    const rowStart = at - (at % width);
    while (at > rowStart && tiles[at - 1] === OPEN) at--;
    for (const runStart = at; at < rowStart + width && tiles[at] === OPEN; at++) {
      tiles[at] = REACHED;
      if (tiles[at - width] === OPEN && (at === runStart || tiles[at - width - 1] !== OPEN)) waiting.push(at - width);
      if (tiles[at + width] === OPEN && (at === runStart || tiles[at + width - 1] !== OPEN)) waiting.push(at + width);
    }
  }
}

/** The centre of the nearest reached tile that is at least `least` cells away. */
function nearestReached({ width, height, tiles }: TileGrid, from: Point, least: number): Point {
  for (let reach = 2; ; reach *= 2) {
    const found: Point[] = [];
    for (let y = Math.max(0, Math.floor(from[1]) - reach); y <= Math.min(height - 1, from[1] + reach); y++) {
      for (let x = Math.max(0, Math.floor(from[0]) - reach); x <= Math.min(width - 1, from[0] + reach); x++) {
        if (tiles[y * width + x] === REACHED && distance(from, [x + 0.5, y + 0.5]) >= least)
          found.push([x + 0.5, y + 0.5]);
      }
    }
    if (found.length > 0)
      return found.reduce((best, each) => (distance(from, each) < distance(from, best) ? each : best));
  }
}

/** A point in each piece that the start cannot reach, in tiles or in outlines. It marks the map's tiles. */
function strays(map: CaveMap, [startX, startY]: Point): Point[] {
  const { width, tiles, regions } = map;
  flood(map, Math.floor(startY) * width + Math.floor(startX));
  const points: Point[] = [];
  for (let at = tiles.indexOf(OPEN); at >= 0; at = tiles.indexOf(OPEN, at + 1)) {
    const touchesEarlier = tiles[at - 1] === OPEN || tiles[at - width] === OPEN;
    if (!touchesEarlier) points.push([(at % width) + 0.5, Math.floor(at / width) + 0.5]);
  }
  const lesser = regions.toSorted((a, b) => b.outline.length - a.outline.length).slice(1);
  return [...points, ...lesser.map(({ outline }): Point => [outline[0]!, outline[1]!])];
}

/**
 * The shapes all overlap, but a ragged edge can leave a tile that touches the rest only at a corner, or a speck.
 * Only a bake can tell, so this bakes, and gives the shapes with a short passage to each such place.
 */
export function joinStrays(level: Level, newId: () => string): Shape[] {
  const cave = new Cave(level);
  const start: Point = [level.markers[0]!.x, level.markers[0]!.y];
  let { shapes } = level.layers[0]!;
  // A join that fails, as one inside a speck would, is tried again farther out.
  for (let round = 0; ; round++) {
    const map = cave.toMap();
    const joins = strays(map, start).map((from) => {
      const points = [from, nearestReached(map, from, Math.min(round, 2))];
      return shapeSchema.parse({
        id: newId(),
        role: 'passage',
        kind: 'path',
        points,
        width: JOIN_WIDTH + round * 0.25,
      });
    });
    if (joins.length === 0) return shapes;
    shapes = [...shapes, ...joins];
    cave.setShapes(shapes);
  }
}
