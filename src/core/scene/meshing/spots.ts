import { hypot, lerp } from '../../base/math.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { HeightGrid } from '../../terrain/cave/height-grid.ts';
import { NODE_SPACING } from '../../terrain/heights/paint-heights.ts';
import type { ChunkGround } from './chunk-ground.ts';
import { COVE_WIDTH, RIM_DEPTHS, VAULT_WIDTH } from './profile.ts';
import type { Spot } from './wall-finder.ts';
import { CHUNK_OFFSET, WALL_REACH, type Wall } from './wall-lines.ts';

/** Metres by which a surface may bend between two points before it needs one between them. */
const FLOOR_BEND = 0.02;
const CEILING_BEND = 0.15;
/** Cells along a wall between its points, at most, and at least where it climbs. */
const LONGEST_WALL = 3;
const SHORTEST_WALL = 0.3;
/** Cells between the places tried along a chunk's side. */
const SIDE_STEP = 0.125;
/** Height nodes between the points of the coarsest lattice. */
const COARSEST = 8;

/** The corners of a chunk's triangles, and the pairs of them that walls join. */
export interface Layout {
  spots: Spot[];
  edges: [from: number, to: number][];
}

function bends({ floor, ceiling, roof }: ChunkGround, measure: (surface: HeightGrid) => number): boolean {
  return (
    (floor.uniform === undefined && measure(floor) > FLOOR_BEND) ||
    (roof && ceiling.uniform === undefined && measure(ceiling) > CEILING_BEND)
  );
}

/** Points along a wall from its start, without its end, close enough to follow the heights. */
function pointsAlong(ground: ChunkGround, { x, y, endX, endY }: Wall): Point[] {
  const length = hypot(endX - x, endY - y);
  const pointAt = (share: number): Point => [lerp(x, endX, share), lerp(y, endY, share)];
  const split = (from: number, to: number): Point[] => {
    const bend = (surface: HeightGrid): number => {
      const heightAt = (share: number): number => surface.at(...pointAt(lerp(from, to, share)));
      const [first, last] = [heightAt(0), heightAt(1)];
      return Math.max(...[0.25, 0.5, 0.75].map((share) => Math.abs(heightAt(share) - lerp(first, last, share))));
    };
    if ((to - from) * length < 2 * SHORTEST_WALL || !bends(ground, bend)) return [pointAt(from)];
    return [...split(from, (from + to) / 2), ...split((from + to) / 2, to)];
  };
  const pieces = Math.ceil(length / LONGEST_WALL);
  if (pieces === 1) return split(0, 1);
  return Array.from({ length: pieces }, (_, piece) => split(piece / pieces, (piece + 1) / pieces)).flat();
}

/** Whether the heights need a point at a node. Every second node also looks twice as far, and so on, for gentle curves. */
function isBentAt(ground: ChunkGround, x: number, y: number): boolean {
  if ((ground.floor.uniform !== undefined && ground.ceiling.uniform !== undefined) || !ground.isOpenTile(x, y))
    return false;
  const bits = ((x - CHUNK_OFFSET) / NODE_SPACING) | ((y - CHUNK_OFFSET) / NODE_SPACING) | COARSEST;
  for (let step = NODE_SPACING; step <= (bits & -bits) * NODE_SPACING; step *= 2) {
    const bend = (surface: HeightGrid): number => {
      const middle = surface.at(x, y);
      const across = (dx: number, dy: number): number =>
        Math.abs((surface.at(x - dx, y - dy) + surface.at(x + dx, y + dy)) / 2 - middle);
      return Math.max(across(step, 0), across(0, step), across(step, step) / 2, across(step, -step) / 2);
    };
    if (!bends(ground, bend)) continue;
    // Heights deep in the rock mean nothing, so a step that reaches them is no witness.
    return (
      ground.finder.depthAt(x, y) > Math.max(COVE_WIDTH + 0.1, Math.min(step * Math.SQRT2 - 0.75, WALL_REACH - 0.1))
    );
  }
  return false;
}

/**
 * The points along one side of a chunk, but for its ends. They depend on that line alone, so the chunks on either side
 * choose the same, and their meshes meet without a crack.
 */
function spotsAlongSide(ground: ChunkGround, [x, y]: Point, [endX, endY]: Point): Spot[] {
  const steps = (endX - x + endY - y) / SIDE_STEP;
  const pointAt = (step: number): Point => (endX > x ? [x + step * SIDE_STEP, y] : [x, y + step * SIDE_STEP]);
  const depths = new Float64Array(steps + 1).map((_, step) => ground.finder.depthAt(...pointAt(step)));
  const levels = ground.roof ? [COVE_WIDTH, VAULT_WIDTH] : [COVE_WIDTH, ...RIM_DEPTHS.slice(1)];
  const spots: Spot[] = [];
  for (let step = 1, last = 0; step < steps; step++) {
    const [before, depth, after] = [depths[step - 1]!, depths[step]!, depths[step + 1]!];
    if (depth < SIDE_STEP / 4) continue;
    const along = (endX > x ? x : y) + step * SIDE_STEP;
    const isWanted =
      levels.some((level) => depth >= level && Math.min(before, after) < level) ||
      (depth < levels.at(-1)! && ((depth > before && depth > after) || (step - last) * SIDE_STEP >= 1.5)) ||
      ((along - CHUNK_OFFSET) % NODE_SPACING === 0 && isBentAt(ground, ...pointAt(step)));
    if (!isWanted) continue;
    spots.push(ground.finder.spotAt(...pointAt(step), depth));
    last = step;
  }
  return spots;
}

/** Points at one depth from the walls, or as near to it as the walls opposite allow, no closer together than they need be. */
function ringSpots(ground: ChunkGround, posts: Spot[], depth: number, least: number): Spot[] {
  const { box, finder } = ground;
  const spacing = Math.abs(depth) * 0.6;
  const columns = Math.ceil((box.maxX - box.minX) / spacing) + 2;
  const taken = new Map<number, Spot>();
  const squareOf = (x: number, y: number): number =>
    Math.floor((y - box.minY) / spacing) * columns + Math.floor((x - box.minX) / spacing);
  const isCrowded = (x: number, y: number): boolean => {
    const square = squareOf(x, y);
    for (let row = square - columns; row <= square + columns; row += columns) {
      for (let near = row - 1; near <= row + 1; near++) {
        const other = taken.get(near);
        if (other && (near === square || hypot(other.x - x, other.y - y) < spacing)) return true;
      }
    }
    return false;
  };

  for (const post of posts) {
    let [bestX, bestY, best] = [0, 0, least];
    for (let reach = depth; Math.abs(reach) > best; reach *= 0.7) {
      const [x, y] = [post.x + post.awayX * reach, post.y + post.awayY * reach];
      if (Math.min(x - box.minX, box.maxX - x, y - box.minY, box.maxY - y) < SIDE_STEP / 2) break;
      const found = finder.depthAt(x, y);
      if (found > best) [bestX, bestY, best] = [x, y, found];
    }
    if (best > least && !isCrowded(bestX, bestY)) taken.set(squareOf(bestX, bestY), finder.spotAt(bestX, bestY, best));
  }
  return [...taken.values()];
}

/** Points on the walls, each with a way out of it: two more at a sharp corner, so that a ring goes all the way round. */
function postsOf(ground: ChunkGround): Spot[] {
  const posts: Spot[] = [];
  const add = (x: number, y: number, towardX: number, towardY: number): void => {
    const length = hypot(towardX, towardY);
    posts.push({ x, y, depth: 0, awayX: towardX / length, awayY: towardY / length, footX: x, footY: y });
  };
  const rightOf = ({ x, y, endX, endY }: Wall): Point => {
    const length = hypot(endX - x, endY - y);
    return [(y - endY) / length, (endX - x) / length];
  };
  ground.nearWalls.forEach((wall, index, walls) => {
    const [last, next] = [walls[index - 1], walls[index + 1]];
    const [rightX, rightY] = rightOf(wall);
    const [lastX, lastY] = last?.endX === wall.x && last.endY === wall.y ? rightOf(last) : [rightX, rightY];
    add(wall.x, wall.y, lastX + rightX, lastY + rightY);
    if (lastX * rightX + lastY * rightY < 0.6) {
      add(wall.x, wall.y, lastX, lastY);
      add(wall.x, wall.y, rightX, rightY);
    }
    for (const [x, y] of pointsAlong(ground, wall).slice(1)) add(x, y, rightX, rightY);
    if (next?.x !== wall.endX || next.y !== wall.endY) add(wall.endX, wall.endY, rightX, rightY);
  });
  return posts;
}

/** Chooses the points of a chunk's mesh: few on level ground, and more wherever the surfaces curve. */
export function layOut(ground: ChunkGround): Layout {
  const { box, finder } = ground;
  const { minX, minY, maxX, maxY } = box;
  const spots: Spot[] = [];
  const edges: Layout['edges'] = [];
  const places = new Map<number, Map<number, number>>();
  const placeOf = (x: number, y: number): number =>
    places.getOrInsertComputed(x, () => new Map()).getOrInsertComputed(y, () => spots.push(finder.spotAt(x, y, 0)) - 1);
  for (const wall of ground.ownWalls) {
    const along = [...pointsAlong(ground, wall).map(([x, y]) => placeOf(x, y)), placeOf(wall.endX, wall.endY)];
    for (let point = 1; point < along.length; point++) edges.push([along[point - 1]!, along[point]!]);
  }

  for (const x of [minX, maxX]) {
    spots.push(finder.spotAt(x, minY), finder.spotAt(x, maxY), ...spotsAlongSide(ground, [x, minY], [x, maxY]));
  }
  for (const y of [minY, maxY]) spots.push(...spotsAlongSide(ground, [minX, y], [maxX, y]));

  const posts = postsOf(ground);
  spots.push(
    ...ringSpots(ground, posts, COVE_WIDTH, 0.08),
    ...ringSpots(ground, posts, VAULT_WIDTH, COVE_WIDTH + 0.15),
  );
  if (!ground.roof) {
    RIM_DEPTHS.forEach((depth, ring) =>
      spots.push(...ringSpots(ground, posts, -depth, (RIM_DEPTHS[ring - 1] ?? 0) + 0.2)),
    );
  }

  const firstNode = (side: number): number => Math.max(side + NODE_SPACING, CHUNK_OFFSET);
  for (let y = firstNode(minY); y < maxY; y += NODE_SPACING) {
    for (let x = firstNode(minX); x < maxX; x += NODE_SPACING)
      if (isBentAt(ground, x, y)) spots.push(finder.spotAt(x, y));
  }
  return { spots, edges };
}
