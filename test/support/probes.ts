import { bakeCave } from '../../src/core/index.ts';

const MOST_PROBES = 2500;
/** Cells from an outline within which simplifying and rounding may decide either way. */
const MARGIN = 0.045;
/** Off a tile's centre: Godot merges tiles into convex pieces, and a point exactly on the seam of two is in neither. */
const IN_TILE = { x: 0.5137, y: 0.4709 };

export const ringsOf = (regions) => regions.flatMap(({ outline, holes }) => [outline, ...holes]);

/** Whether a point is inside flat rings by the even-odd rule, and how far it is from the nearest. Slow and plain. */
export function measure(rings, x: number, y: number): { inside: boolean; distance: number } {
  let inside = false;
  let least = Infinity;
  for (const ring of rings) {
    for (let to = 0, from = ring.length - 2; to < ring.length; from = to, to += 2) {
      const ax = ring[from] - x;
      const ay = ring[from + 1] - y;
      const dx = ring[to] - ring[from];
      const dy = ring[to + 1] - ring[from + 1];
      if (ay > 0 !== ring[to + 1] - y > 0 && ax - (ay * dx) / dy > 0) inside = !inside;
      const share = Math.min(1, Math.max(0, -(ax * dx + ay * dy) / (dx * dx + dy * dy)));
      least = Math.min(least, (ax + dx * share) ** 2 + (ay + dy * share) ** 2);
    }
  }
  return { inside, distance: Math.sqrt(least) };
}

/** Places all over a level, in pixels, and whether an engine must find rock at each. */
export function probesOf(project, level, style = project.style): { points: number[][]; rock: boolean[] } {
  const { width, height, tiles, regions } = bakeCave(project, level.id);
  const rings = ringsOf(regions);
  const step = Math.sqrt((width * height) / MOST_PROBES);
  const probes = { points: [], rock: [] };
  for (let row = 0.37 * step; row < height; row += step) {
    for (let column = 0.41 * step; column < width; column += step) {
      const [x, y] = style === 'tiles' ? [Math.floor(column) + IN_TILE.x, Math.floor(row) + IN_TILE.y] : [column, row];
      const { inside, distance } =
        style === 'tiles' ? { inside: !tiles[Math.floor(y) * width + Math.floor(x)] } : measure(rings, x, y);
      if (distance < MARGIN) continue;
      probes.points.push([x * level.tileSize, y * level.tileSize]);
      probes.rock.push(!inside);
    }
  }
  return probes;
}

/** The probes at which an engine found something else. */
export function wrongProbes({ points, rock }, found: boolean[]): number[][] {
  return points.filter((_, index) => found[index] !== rock[index]);
}
