import { growBounds } from '../../base/bounds.ts';
import { hypot, lerp } from '../../base/math.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { EdgeField } from './sampling/edge-field.ts';
import { LOOK_REACH } from './sampling/shader.ts';
import { Stones } from './sampling/stones.ts';

/** One of the stones that a look shades pixel by pixel, as a convex polygon. */
export interface OutlinedStone {
  centre: Point;
  corners: Point[];
  depth: number;
  tone: number;
  grain: number;
}

/** Stones a side of each square that is worked on at once. */
const BLOCK = 48;

/** The part of a convex polygon where `beyond`, a linear measure, is not positive. */
function clip(corners: Point[], beyond: (point: Point) => number): Point[] {
  const kept: Point[] = [];
  let from = corners.at(-1)!;
  let before = beyond(from);
  for (const to of corners) {
    const after = beyond(to);
    const share = before / (before - after);
    if (before > 0 !== after > 0) kept.push([lerp(from[0], to[0], share), lerp(from[1], to[1], share)]);
    if (after <= 0) kept.push(to);
    from = to;
    before = after;
  }
  return kept;
}

function outline(stones: Stones, stone: number, size: number, gap: number, [middleX, middleY]: Point): OutlinedStone {
  const [x, y] = [stones.x[stone]!, stones.y[stone]!];
  const reach = size * 1.2;
  let corners: Point[] = [
    [x - reach, y - reach],
    [x + reach, y - reach],
    [x + reach, y + reach],
    [x - reach, y + reach],
  ];
  for (let around = 0; around < 9; around++) {
    const other = stones.inSquare(middleX + ((around % 3) - 1) * size, middleY + (Math.floor(around / 3) - 1) * size);
    if (other === stone) continue;
    const [dx, dy] = [stones.x[other]! - x, stones.y[other]! - y];
    const apart = hypot(dx, dy);
    corners = clip(corners, (point) => ((point[0] - x) * dx + (point[1] - y) * dy) / apart - (apart - gap) / 2);
  }
  return {
    centre: [x, y],
    corners,
    depth: stones.depth[stone]!,
    tone: stones.tone[stone]!,
    grain: stones.grain[stone]!,
  };
}

/** The stones from the cave's edge to `depth` cells into the rock, `gap` apart, a block at a time from the top. */
export function* stonesAlongWalls(cave: Cave, size: number, gap: number, depth: number): Generator<OutlinedStone[]> {
  const [columns, rows] = [Math.ceil(cave.width / size), Math.ceil(cave.height / size)];
  for (let top = 0; top < rows; top += BLOCK) {
    for (let left = 0; left < columns; left += BLOCK) {
      const [right, bottom] = [Math.min(columns, left + BLOCK), Math.min(rows, top + BLOCK)];
      const area = { minX: left * size, minY: top * size, maxX: right * size, maxY: bottom * size };
      const stones = new Stones(area, size, new EdgeField(cave, growBounds(area, LOOK_REACH), 4));
      const found: OutlinedStone[] = [];
      for (let row = top; row < bottom; row++) {
        for (let column = left; column < right; column++) {
          const middle: Point = [(column + 0.5) * size, (row + 0.5) * size];
          const stone = stones.inSquare(...middle);
          if (stones.depth[stone]! > -size && stones.depth[stone]! < depth)
            found.push(outline(stones, stone, size, gap, middle));
        }
      }
      if (found.length > 0) yield found;
    }
  }
}
