import { growBounds } from '../../base/bounds.ts';
import { clamp, direction, hypot } from '../../base/math.ts';
import type { Light } from '../layers/scenery.ts';
import { Horizon } from './horizon.ts';
import { falloff, reachOf } from './lights.ts';
import type { Obstacles } from './obstacles.ts';

/** The radius of a flame, in cells. Each part of it casts its own shadow, which softens the edge of the whole. */
export const FLAME = 0.35;
const GOLDEN_ANGLE = 137.508;
/** Cells into the rock that light shows on its face. Under one, so that it never comes out behind a wall. */
export const FACE_DEPTH = 0.95;
/** A face stands square to the light, which only grazes the ground. */
const FACE_GAIN = 1.9;
/** Cells by which a light that lies in rock, as a torch on a rough wall may, is moved out of it. */
export const WALL_MOUNT = 0.75;
/** A wider light has fewer nodes to a cell, but never under two unless the picture has. */
const MOST_NODES_A_RADIUS = 96;
const MOST_NODES_KEPT = 4_000_000;

/** The share of one light's strength that reaches each node of a square. Node n of a level lies at (n + 0.5) / density. */
export interface Pool {
  density: number;
  left: number;
  top: number;
  side: number;
  shares: Float32Array;
}

function openPlaceNear({ x, y }: Light, obstacles: Obstacles): [number, number] | undefined {
  const isRock = obstacles.rockIn(growBounds({ minX: x, minY: y, maxX: x, maxY: y }, WALL_MOUNT + 0.1));
  const isClear = (atX: number, atY: number): boolean =>
    [-0.04, 0.04].every((dx) => !isRock(atX + dx, atY - 0.04) && !isRock(atX + dx, atY + 0.04));
  if (isClear(x, y)) return [x, y];
  for (let away = 0.125; away <= WALL_MOUNT; away += 0.125) {
    for (const degrees of [90, 270, 0, 180, 45, 135, 225, 315]) {
      const [dx, dy] = direction(degrees);
      if (isClear(x + dx * away, y + dy * away)) return [x + dx * away, y + dy * away];
    }
  }
  return undefined;
}

function distanceToEdges(x: number, y: number, edges: readonly number[]): number {
  let least = Infinity;
  for (let at = 0; at < edges.length; at += 4) {
    const fromX = edges[at]! - x;
    const fromY = edges[at + 1]! - y;
    const dx = edges[at + 2]! - edges[at]!;
    const dy = edges[at + 3]! - edges[at + 1]!;
    const share = clamp(-(fromX * dx + fromY * dy) / (dx * dx + dy * dy || 1), 0, 1);
    least = Math.min(least, hypot(fromX + dx * share, fromY + dy * share));
  }
  return least;
}

/** Carries the light that meets the rock a little way into it, in two sweeps that each look at the nodes behind them. */
function lightFaces({ density, left, top, side, shares }: Pool, isRock: (x: number, y: number) => boolean): void {
  const met = shares.slice();
  const depths = new Float32Array(shares.length).fill(-0.5 / density);
  const steps = [1, Math.SQRT2, 1, Math.SQRT2].map((length) => length / density);
  for (const way of [1, -1]) {
    const behind = [1, side - 1, side, side + 1].map((offset) => offset * way);
    for (let count = side + 1; count < shares.length - side - 1; count++) {
      const node = way > 0 ? count : shares.length - 1 - count;
      if (shares[node]! > 0 && depths[node]! < 0) continue;
      for (let next = 0; next < 4; next++) {
        const from = node - behind[next]!;
        if (shares[from]! <= shares[node]!) continue;
        const depth = depths[from]! + steps[next]!;
        const deep = Math.min(1, depth / FACE_DEPTH);
        const share = met[from]! * (1 - deep * deep * deep);
        if (share <= shares[node]!) continue;
        if (!isRock((left + (node % side) + 0.5) / density, (top + Math.floor(node / side) + 0.5) / density)) break;
        shares[node] = share;
        met[node] = met[from]!;
        depths[node] = depth;
      }
    }
  }
  for (let node = 0; node < shares.length; node++) if (depths[node]! > 0) shares[node]! *= FACE_GAIN;
}

function castPool(
  light: Light,
  [x, y]: [number, number],
  edges: number[],
  obstacles: Obstacles,
  density: number,
): Pool {
  const { radius } = light;
  const [left, top] = [Math.floor((light.x - radius) * density) - 2, Math.floor((light.y - radius) * density) - 2];
  const side = Math.ceil(2 * radius * density) + 5;
  const shares = new Float32Array(side * side);
  const horizon = new Horizon(Math.ceil(4 * radius * Math.max(density, 2)));
  const parts = density < 2 || edges.length === 0 ? 1 : (light.source === 'glow' ? 1 : 2) * Math.min(density, 6);
  const flame = parts === 1 ? 0 : Math.min(FLAME, 0.9 * distanceToEdges(x, y, edges));
  for (let part = 0; part < parts; part++) {
    const [dx, dy] = direction(part * GOLDEN_ANGLE);
    const away = flame * Math.sqrt((part + 0.5) / parts);
    horizon.survey(x + dx * away, y + dy * away, edges);
    for (let row = 0, node = 0; row < side; row++)
      for (let column = 0; column < side; column++, node++)
        if (horizon.sees((left + column + 0.5) / density, (top + row + 0.5) / density)) shares[node]! += 1 / parts;
  }
  for (let row = 0, node = 0; row < side; row++) {
    const dy = (top + row + 0.5) / density - light.y;
    for (let column = 0; column < side; column++, node++)
      if (shares[node]! > 0) shares[node]! *= falloff(hypot((left + column + 0.5) / density - light.x, dy) / radius);
  }
  const pool = { density, left, top, side, shares };
  lightFaces(pool, obstacles.rockIn(reachOf(light), 0.4));
  return pool;
}

/** From the least recently used. A pool is right for as long as the edges around its light are the same. */
const kept = new Map<string, { edges: number[]; pool: Pool }>();
let nodesKept = 0;

function forget(key: string): void {
  nodesKept -= kept.get(key)?.pool.shares.length ?? 0;
  kept.delete(key);
}

/** Where a light falls, at about `wanted` nodes a cell. One that is buried has none. */
export function poolOf(light: Light, obstacles: Obstacles, wanted: number): Pool | undefined {
  const place = openPlaceNear(light, obstacles);
  if (!place) return undefined;
  let density = light.source === 'glow' ? Math.min(wanted, 4) : wanted;
  while (density > 2 && light.radius * density > MOST_NODES_A_RADIUS) density /= 2;
  const edges = obstacles.edgesIn(growBounds(reachOf(light), WALL_MOUNT));
  const key = [light.source, light.x, light.y, ...place, light.radius, density].join();
  const known = kept.get(key);
  const isRight = known?.edges.length === edges.length && known.edges.every((value, at) => value === edges[at]);
  const pool = isRight ? known.pool : castPool(light, place, edges, obstacles, density);
  forget(key);
  kept.set(key, { edges, pool });
  nodesKept += pool.shares.length;
  while (nodesKept > MOST_NODES_KEPT) forget(kept.keys().next().value!);
  return pool;
}
