// Where levels lie in a world, and which of them touch.
import Flatbush from 'flatbush';
import type { Bounds } from '../base/bounds.ts';
import type { Level } from './schema/project.ts';
import type { Point } from './schema/shape.ts';

export type Edge = 'left' | 'right' | 'top' | 'bottom';
export type LevelOutline = Pick<Level, 'id' | 'width' | 'height' | 'tileSize' | 'world'>;

/** A stretch of a level's edge that another level lies against. */
export interface Border {
  edge: Edge;
  neighbourId: string;
  /** Along the edge, in the level's own cells. */
  from: number;
  to: number;
  /** The neighbour's top left corner, in the level's own cells. */
  offset: Point;
}

/** In the world's cells. Undefined for a level that is in no world. */
export function worldBounds({ world, width, height }: LevelOutline): Bounds | undefined {
  return world && { minX: world.x, minY: world.y, maxX: world.x + width, maxY: world.y + height };
}

function borderBetween(level: LevelOutline, other: LevelOutline): Border[] {
  const offset: Point = [other.world!.x - level.world!.x, other.world!.y - level.world!.y];
  const [left, top, right, bottom] = [...offset, offset[0] + other.width, offset[1] + other.height];
  const down = { from: Math.max(0, top), to: Math.min(level.height, bottom) };
  const across = { from: Math.max(0, left), to: Math.min(level.width, right) };
  const sides = [
    ['left', right === 0, down],
    ['right', left === level.width, down],
    ['top', bottom === 0, across],
    ['bottom', top === level.height, across],
  ] as const;
  return sides
    .filter(([, touches, { from, to }]) => touches && from < to)
    .map(([edge, , stretch]) => ({ edge, neighbourId: other.id, ...stretch, offset }));
}

/** Each level's borders, by its id. Levels touch only within one world, depth and tile size, and by more than a corner. */
export function bordersOf(levels: readonly LevelOutline[]): Map<string, Border[]> {
  const borders = new Map(levels.map(({ id }): [string, Border[]] => [id, []]));
  const planes = Map.groupBy(
    levels.filter(({ world }) => world),
    ({ world, tileSize }) => `${world!.depth} ${tileSize} ${world!.name ?? ''}`,
  );
  for (const plane of planes.values()) {
    const boxes = plane.map((level) => worldBounds(level)!);
    const index = new Flatbush(plane.length);
    for (const { minX, minY, maxX, maxY } of boxes) index.add(minX, minY, maxX, maxY);
    index.finish();
    for (const [at, level] of plane.entries()) {
      const { minX, minY, maxX, maxY } = boxes[at]!;
      const others = index.search(minX, minY, maxX, maxY).sort((a, b) => a - b);
      borders.set(
        level.id,
        others.flatMap((other) => borderBetween(level, plane[other]!)),
      );
    }
  }
  return borders;
}

/** A border as a box with no thickness, in its level's cells. */
export function lineOf({ edge, from, to }: Border, { width, height }: Pick<Level, 'width' | 'height'>): Bounds {
  const at = { left: 0, top: 0, right: width, bottom: height }[edge];
  const isUpright = edge === 'left' || edge === 'right';
  return isUpright ? { minX: at, maxX: at, minY: from, maxY: to } : { minX: from, maxX: to, minY: at, maxY: at };
}
