import { hash } from '../../base/hash.ts';
import { ease, lerp } from '../../base/math.ts';
import type { Mesh } from '../../base/mesh.ts';
import type { ChunkGround } from './chunk-ground.ts';
import type { FloorPlan } from './floor-plan.ts';
import { buildMesh, type Vertex } from './mesh-builder.ts';
import { arc, COVE_WIDTH, RIM_DEPTHS, rimShare, VAULT_WIDTH, vaultHeight, wallHeight } from './profile.ts';
import type { Spot } from './wall-finder.ts';
import { WALL_REACH } from './wall-lines.ts';

/** The light that reaches the corner between floor and wall. */
const CORNER_SHADE = 0.5;

function heightsAt(ground: ChunkGround, x: number, y: number): { floor: number; headroom: number } {
  const floor = ground.floor.at(x, y);
  return { floor, headroom: ground.ceiling.at(x, y) - floor };
}

function floorVertex(ground: ChunkGround, { x, y, depth, awayX, awayY }: Spot): Vertex {
  const share = Math.min(1, depth / COVE_WIDTH);
  const [up, out] = [arc(share), 1 - share];
  return {
    x,
    y: ground.floor.at(x, y),
    z: y,
    normal: [awayX * out - up * ground.floor.slopeX(x, y), up, awayY * out - up * ground.floor.slopeY(x, y)],
    shade: lerp(CORNER_SHADE, 1, arc(depth / VAULT_WIDTH) * ease(0.3 + depth)),
  };
}

/** On the ceiling. With the roof off, only the top of a wall is asked for. */
function topVertex(ground: ChunkGround, { x, y, depth, awayX, awayY }: Spot): Vertex {
  const { floor, headroom } = heightsAt(ground, x, y);
  const share = Math.min(1, depth / VAULT_WIDTH);
  const [down, out] = [arc(share), ((1 - share) * vaultHeight(headroom)) / VAULT_WIDTH];
  return {
    x,
    y: floor + wallHeight(headroom, ground.roof) + vaultHeight(headroom) * down,
    z: y,
    normal: [awayX * out + down * ground.ceiling.slopeX(x, y), -down, awayY * out + down * ground.ceiling.slopeY(x, y)],
    shade: lerp(1, 0.7, down),
  };
}

function rimVertex(ground: ChunkGround, spot: Spot): Vertex {
  const { x, y, depth, awayX, awayY, footX, footY } = spot;
  if (depth === 0) return { ...topVertex(ground, spot), normal: [0, 1, 0] };
  const { floor, headroom } = heightsAt(ground, footX, footY);
  const bump = (hash(Math.round(x * 64), Math.round(y * 64), 0) - 0.4) * Math.min(depth, 0.8) * 0.3;
  return {
    x,
    y: floor + wallHeight(headroom, false) * (rimShare(depth) + bump),
    z: y,
    normal: [awayX * depth, 1, awayY * depth],
    shade: lerp(1, 0.02, ease((depth - 0.2) / 2)),
  };
}

export function floorMesh(ground: ChunkGround, { spots, open }: FloorPlan): Mesh {
  return buildMesh(open, spots.length, (spot) => floorVertex(ground, spots[spot]!));
}

export function wallFeet(ground: ChunkGround, { spots, edges }: FloorPlan): [Vertex, Vertex][] {
  return edges.map(([from, to]) => [floorVertex(ground, spots[from]!), floorVertex(ground, spots[to]!)]);
}

export function wallMesh(ground: ChunkGround, { spots, edges }: FloorPlan): Mesh {
  const corners: number[] = [];
  for (const [from, to] of edges) corners.push(from * 2, to * 2, to * 2 + 1, from * 2, to * 2 + 1, from * 2 + 1);
  return buildMesh(corners, spots.length * 2, (key) => (key & 1 ? topVertex : floorVertex)(ground, spots[key >> 1]!));
}

export function ceilingMesh(ground: ChunkGround, { spots, open }: FloorPlan): Mesh {
  return buildMesh(open.toReversed(), spots.length, (spot) => topVertex(ground, spots[spot]!));
}

/** A ridge of rock along the top of the walls, which falls away behind them. */
export function rimMesh(ground: ChunkGround, { spots, rock }: FloorPlan): Mesh {
  const corners: number[] = [];
  for (let first = 0; first < rock.length; first += 3) {
    const triangle = rock.slice(first, first + 3);
    const depths = triangle.map((spot) => spots[spot]!.depth);
    if (Math.max(...depths) < WALL_REACH && Math.min(...depths) < RIM_DEPTHS.at(-1)! - 0.4) corners.push(...triangle);
  }
  return buildMesh(corners, spots.length, (spot) => rimVertex(ground, spots[spot]!));
}
