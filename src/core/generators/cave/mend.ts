import Flatbush from 'flatbush';
import { roundStored } from '../../project/create.ts';
import type { Level } from '../../project/schema/project.ts';
import { shapeSchema, type Point, type Shape } from '../../project/schema/shape.ts';
import { Cave } from '../../terrain/cave/cave.ts';
import type { CaveMap, Ring, TileGrid } from '../../terrain/grid/cave-map.ts';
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

type Join = [Point, Point];

/** From each run of tiles that the start cannot reach. It marks the map's tiles. */
function tileJoins(map: CaveMap, [startX, startY]: Point, least: number): Join[] {
  const { width, tiles } = map;
  flood(map, Math.floor(startY) * width + Math.floor(startX));
  const joins: Join[] = [];
  for (let at = tiles.indexOf(OPEN); at >= 0; at = tiles.indexOf(OPEN, at + 1)) {
    if (tiles[at - 1] === OPEN || tiles[at - width] === OPEN) continue;
    const from: Point = [(at % width) + 0.5, Math.floor(at / width) + 0.5];
    joins.push([from, nearestReached(map, from, least)]);
  }
  return joins;
}

function pointsOf(ring: Ring): Point[] {
  return Array.from({ length: ring.length / 2 }, (_, at) => [ring[2 * at]!, ring[2 * at + 1]!]);
}

/** From each region but the largest, across the thinnest rock between it and the largest. */
function regionJoins({ regions }: CaveMap): Join[] {
  const [largest, ...lesser] = regions.toSorted((a, b) => b.outline.length - a.outline.length);
  if (lesser.length === 0) return [];
  const shore = [largest!.outline, ...largest!.holes].flatMap(pointsOf);
  const index = new Flatbush(shore.length);
  for (const [x, y] of shore) index.add(x, y);
  index.finish();
  return lesser.map(({ outline }) =>
    pointsOf(outline)
      .map((from): Join => [from, shore[index.neighbors(...from, 1)[0]!]!])
      .reduce((best, join) => (distance(...join) < distance(...best) ? join : best)),
  );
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
    const width = JOIN_WIDTH + round * 0.25;
    const joins = [...tileJoins(map, start, Math.min(round, 2)), ...regionJoins(map)].map((ends) => {
      const points = ends.map((end) => end.map(roundStored));
      return shapeSchema.parse({ id: newId(), role: 'passage', kind: 'path', points, width });
    });
    if (joins.length === 0) return shapes;
    shapes = [...shapes, ...joins];
    cave.setShapes(shapes);
  }
}
