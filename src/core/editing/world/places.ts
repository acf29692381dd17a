// Giving levels places in a world.
import { overlapOf, uniteBounds, type Bounds } from '../../base/bounds.ts';
import { InputError } from '../../base/errors.ts';
import { LIMITS } from '../../project/schema/limits.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import type { Point } from '../../project/schema/shape.ts';
import { worldBounds } from '../../project/world.ts';

/** One depth of one world. The world with no name has ''. */
export interface Plane {
  name: string;
  depth: number;
}

export type Place = NonNullable<Level['world']>;

/** Cells between levels that are laid out for the user, so that none is joined to another by chance. */
export const LEVEL_GAP = 8;

export function planeOf({ world }: Level): Plane | undefined {
  return world && { name: world.name ?? '', depth: world.depth };
}

export function levelsIn(levels: readonly Level[], { name, depth }: Plane): Level[] {
  return levels.filter(({ world }) => world?.depth === depth && (world.name ?? '') === name);
}

export function worldNames(levels: readonly Level[]): string[] {
  return [...new Set(levels.flatMap((level) => planeOf(level)?.name ?? []))];
}

export function placeAt([x, y]: Point, { name, depth }: Plane): Place {
  return { x: x + 0, y: y + 0, depth, ...(name !== '' && { name }) };
}

/** By level id. Undefined takes a level out of its world. */
export function withPlaces(project: Project, places: ReadonlyMap<string, Place | undefined>): Project {
  const placed = (level: Level): Level => {
    const { world: { name: _name, ...kept } = {}, ...rest } = level;
    const place = places.get(level.id);
    return place ? { ...rest, world: { ...kept, ...place } } : rest;
  };
  return { ...project, levels: project.levels.map((level) => (places.has(level.id) ? placed(level) : level)) };
}

/** What two rectangles share, if it is more than an edge. */
export function sharedArea(a: Bounds, b: Bounds): Bounds | undefined {
  const shared = overlapOf(a, b);
  return shared.minX < shared.maxX && shared.minY < shared.maxY ? shared : undefined;
}

export function overlapsAmong(boxes: readonly Bounds[]): Bounds[] {
  const sorted = boxes.toSorted((a, b) => a.minX - b.minX);
  const overlaps: Bounds[] = [];
  for (const [at, box] of sorted.entries()) {
    for (let next = at + 1; next < sorted.length && sorted[next]!.minX < box.maxX; next++) {
      const shared = sharedArea(box, sorted[next]!);
      if (shared) overlaps.push(shared);
    }
  }
  return overlaps;
}

/** Top left corners for levels, in rows under all that is taken. */
export function cornersBelow(taken: readonly Bounds[], levels: readonly Level[]): Point[] {
  const above = taken.length > 0 ? taken.reduce(uniteBounds) : undefined;
  const area = levels.reduce((sum, { width, height }) => sum + (width + LEVEL_GAP) * (height + LEVEL_GAP), 0);
  const left = above?.minX ?? 0;
  const right = Math.max(above?.maxX ?? 0, left + 1.5 * Math.sqrt(area));
  let [x, y, nextRow] = [left, above ? above.maxY + 2 * LEVEL_GAP : 0, -Infinity];
  return levels.map(({ width, height }) => {
    if (x > left && x + width > right) [x, y] = [left, nextRow];
    const corner: Point = [x, y];
    x += width + LEVEL_GAP;
    nextRow = Math.max(nextRow, y + height + LEVEL_GAP);
    return corner;
  });
}

/** Gives levels places in a plane, clear of everything else in that world. */
export function bringIn(project: Project, levels: readonly Level[], plane: Plane): Project {
  const taken = project.levels.filter((level) => planeOf(level)?.name === plane.name && !levels.includes(level));
  const corners = cornersBelow(
    taken.map((level) => worldBounds(level)!),
    levels,
  );
  return withPlaces(project, new Map(levels.map(({ id }, at) => [id, placeAt(corners[at]!, plane)])));
}

export function renameWorld(project: Project, from: string, typed: string): Project {
  const name = typed.trim();
  if (name !== from && worldNames(project.levels).includes(name))
    throw new InputError(name ? `There is already a world named “${name}”.` : 'There is already a world with no name.');
  const members = project.levels.filter((level) => planeOf(level)?.name === from);
  return withPlaces(
    project,
    new Map(members.map(({ id, world }) => [id, placeAt([world!.x, world!.y], { name, depth: world!.depth })])),
  );
}

const AXES = [
  ['minX', 'maxX'],
  ['minY', 'maxY'],
] as const;

/** The shift, of at most `reach` cells each way, that puts a box's edges in line with those of the boxes near it. */
export function snapShift(box: Bounds, others: readonly Bounds[], reach: number): Point {
  const near = others.filter((other) =>
    AXES.every(([min, max]) => other[min] - box[max] <= 4 * reach && box[min] - other[max] <= 4 * reach),
  );
  const along = ([min, max]: (typeof AXES)[number]): number =>
    near
      .flatMap((other) => [other[min] - box[max], other[max] - box[min], other[min] - box[min], other[max] - box[max]])
      .filter((shift) => Math.abs(shift) <= reach)
      .sort((a, b) => Math.abs(a) - Math.abs(b))[0] ?? 0;
  return [along(AXES[0]), along(AXES[1])];
}

/**
 * Where a level of about this size would go at a point: filling the gap between others, or against the nearest and in
 * line with it. Undefined on a level.
 */
export function gapAt(point: Point, size: Point, taken: readonly Bounds[]): Bounds | undefined {
  const [x, y] = point.map(Math.floor) as Point;
  const cell: Bounds = { minX: x, minY: y, maxX: x + 1, maxY: y + 1 };
  if (taken.some((other) => sharedArea(other, cell))) return undefined;
  const away = (other: Bounds, [min, max]: (typeof AXES)[number]): number =>
    Math.max(other[min] - cell[max], cell[min] - other[max]);
  const distance = (other: Bounds): number => Math.max(...AXES.map((axis) => away(other, axis)));
  const nearest = taken.toSorted((a, b) => distance(a) - distance(b))[0];
  const box = { ...cell };
  // Towards the nearest first, so that the other way can follow its side.
  const order = nearest && away(nearest, AXES[1]) > away(nearest, AXES[0]) ? [1, 0] : [0, 1];
  for (const axis of order) {
    const [[min, max], length] = [AXES[axis]!, size[axis]!];
    const inTheWay = taken.filter((other) => sharedArea(other, { ...box, [min]: -Infinity, [max]: Infinity }));
    const low = Math.max(...inTheWay.map((other) => other[max]).filter((edge) => edge <= cell[min]));
    const high = Math.min(...inTheWay.map((other) => other[min]).filter((edge) => edge >= cell[max]));
    const starts = [
      ...(cell[min] - low <= high - cell[max] ? [low, high - length] : [high - length, low]),
      ...(nearest ? [nearest[min], nearest[max] - length, nearest[max], nearest[min] - length] : []),
    ];
    const start = starts.find((at) => at <= cell[min] && cell[min] < at + length) ?? cell[min] - (length >> 1);
    const fills = high - low <= Math.min(1.5 * length, LIMITS.levelSide);
    [box[min], box[max]] = fills ? [low, high] : [Math.max(low, start), Math.min(high, start + length)];
  }
  return box;
}
