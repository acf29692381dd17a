import { clamp, hypot } from '../../base/math.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { Size } from '../../terrain/grid/chunks.ts';
import type { Layout } from './layout.ts';
import { isWall } from './rules.ts';

const STEPS_A_CELL = 8;

/** The nearest place to a point at which the player has room, or undefined if the level has none. */
export function dropNear(
  [x, y]: Point,
  body: Size,
  { width, height, materials, cells }: Layout,
  hasRoom: (x: number, y: number) => boolean,
): Point | undefined {
  const nearest = (places: Point[]): Point | undefined =>
    places.sort((a, b) => hypot(a[0] - x, a[1] - y) - hypot(b[0] - x, b[1] - y)).find((place) => hasRoom(...place));

  const offsets = (size: number): number[] => {
    const steps = Math.ceil((size / 2 + 0.5) * STEPS_A_CELL);
    return Array.from({ length: 2 * steps + 1 }, (_, step) => (step - steps) / STEPS_A_CELL);
  };
  let found = nearest(offsets(body.width).flatMap((dx) => offsets(body.height).map((dy): Point => [x + dx, y + dy])));

  // Farther off, it is enough to try each open tile, ring by ring, as the box's top left.
  const [column, row] = [clamp(Math.floor(x), 0, width - 1), clamp(Math.floor(y), 0, height - 1)];
  for (let ring = 0; !found && ring < Math.max(width, height); ring++) {
    const places: Point[] = [];
    for (let r = Math.max(0, row - ring); r <= Math.min(height - 1, row + ring); r++) {
      for (let c = column - ring; c <= column + ring; c += Math.abs(r - row) === ring ? 1 : 2 * ring) {
        if (c < 0 || c >= width || isWall(materials[cells[r * width + c]!]!)) continue;
        places.push([c + Math.ceil(body.width) / 2, r + Math.ceil(body.height) / 2]);
      }
    }
    found = nearest(places);
  }
  return found;
}
