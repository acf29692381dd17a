import Constrainautor from '@kninnug/constrainautor';
import { Clipper, EndType, FillRule, JoinType, type Path64 } from 'clipper2-ts';
import Delaunator from 'delaunator';
import { direction } from '../../base/math.ts';
import type { TurnedBox } from '../../project/props.ts';
import { layersOf } from '../../scene/layers/scene.ts';
import type { TileGrid } from '../../terrain/grid/cave-map.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import { simplifyRegions } from '../../terrain/outlines/simplify.ts';
import { propsOf } from '../exporter/dressing.ts';
import type { ExportedScene, LevelPlay } from '../exporter/format.ts';
import { node, subResource, vectors, type Sections } from './godot-text.ts';

/** Cells by which a smooth outline may stray. */
const TOLERANCE = 0.1;

/** Godot joins corners that lie within a pixel of each other, so all are whole pixels. */
function pathOf(cells: ArrayLike<number>, tileSize: number): Path64 {
  return Clipper.makePath(Array.from(cells, (value) => Math.round(value * tileSize)));
}

function openRuns({ width, height, tiles }: TileGrid): number[][] {
  const runs: number[][] = [];
  for (let y = 0; y < height; y++) {
    const row = tiles.subarray(y * width, (y + 1) * width);
    for (let start = row.indexOf(0), end; start >= 0; start = row.indexOf(0, end)) {
      end = row.indexOf(1, start) < 0 ? width : row.indexOf(1, start);
      runs.push([start, y, end, y, end, y + 1, start, y + 1]);
    }
  }
  return runs;
}

function cornersOf({ x, y, width, height, rotation }: TurnedBox): number[] {
  const [c, s] = direction(rotation);
  const corner = (across: number, down: number): number[] => [
    x + (across * width * c - down * height * s) / 2,
    y + (across * width * s + down * height * c) / 2,
  ];
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)].flat();
}

/** Where the middle of a body as wide as the player may be. */
export function navigableArea(scene: ExportedScene, { walkable, player }: LevelPlay): Path64[] {
  const { tileSize } = scene;
  const isSmooth = layersOf(scene, 'collision').length > 0;
  const ground = isSmooth
    ? simplifyRegions(walkable().toMap(), TOLERANCE).flatMap(({ outline, holes }) => [outline, ...holes])
    : openRuns(walkable().tilesIn(wholeLevel(scene)));
  const obstacles = propsOf(scene).flatMap((prop) => (prop.blocks ? [pathOf(cornersOf(prop), tileSize)] : []));
  const free = Clipper.difference(
    ground.map((ring) => pathOf(ring, tileSize)),
    obstacles,
    FillRule.NonZero,
  );
  // A way of exactly the player's width must keep some.
  const radius = Math.min(
    Math.round((player.width * tileSize) / 2),
    Math.ceil((Math.ceil(player.width) * tileSize) / 2) - 1,
  );
  return Clipper.inflatePaths(free, -radius, JoinType.Miter, EndType.Polygon);
}

/** As Clipper has it, which keeps an area to the left of its outlines. */
function isLeftOf(corners: number[], from: number, to: number, x: number, y: number): boolean {
  const [fromX, fromY] = [corners[from * 2]!, corners[from * 2 + 1]!];
  return (corners[to * 2]! - fromX) * (y - fromY) > (corners[to * 2 + 1]! - fromY) * (x - fromX);
}

/** Triangles that cover an area and meet edge to edge, as places among its corners, which are x0, y0, x1, y1… */
export function meshOf(area: Path64[]): { corners: number[]; triangles: number[][] } {
  const corners: number[] = [];
  const places = new Map<string, number>();
  const rings = area.map((path) =>
    path.map(({ x, y }) => places.getOrInsertComputed(`${x} ${y}`, () => corners.push(x, y) / 2 - 1)),
  );
  if (rings.length === 0) return { corners, triangles: [] };
  const delaunay = new Delaunator(corners);
  const constrained = new Constrainautor(delaunay, []);
  for (const ring of rings) {
    ring.forEach((from, at) => {
      try {
        constrained.constrainOne(from, ring.at(at - 1)!);
      } catch {
        // Rounding to pixels has laid this side over a corner or another side, which then stands in for it.
      }
    });
  }
  // A triangle is inside if its middle lies between the two sides of the area that meet at its first corner.
  const wedges = Map.groupBy(
    rings.flatMap((ring) => ring.map((place, at) => [ring.at(at - 1)!, place, ring[(at + 1) % ring.length]!] as const)),
    ([, place]) => place,
  );
  const triangles: number[][] = [];
  for (let at = 0; at < delaunay.triangles.length; at += 3) {
    const triangle = [...delaunay.triangles.subarray(at, at + 3)];
    const [x, y] = [0, 1].map((axis) => triangle.reduce((sum, place) => sum + corners[place * 2 + axis]!, 0) / 3);
    const isInside = wedges.get(triangle[0]!)!.some(([before, place, after]) => {
      const sides = [isLeftOf(corners, before, place, x!, y!), isLeftOf(corners, place, after, x!, y!)];
      const isConvex = isLeftOf(corners, before, place, corners[after * 2]!, corners[after * 2 + 1]!);
      return isConvex ? sides.every(Boolean) : sides.some(Boolean);
    });
    if (isInside) triangles.push(triangle);
  }
  return { corners, triangles };
}

/** For a level that is seen from the top. */
export function navigationSections(scene: ExportedScene, name: string): Sections {
  if (scene.play?.view !== 'top') return { nodes: [] };
  const { corners, triangles } = meshOf(navigableArea(scene, scene.play));
  const polygons = triangles.map((triangle) => `PackedInt32Array(${triangle.join(', ')})`);
  const values = [`vertices = ${vectors(corners, 1)}`, `polygons = [${polygons.join(', ')}]`];
  return {
    resources: [subResource('NavigationPolygon', 'navigation', values)],
    nodes: [node(name, 'NavigationRegion2D', '.', ['navigation_polygon = SubResource("navigation")'])],
  };
}
