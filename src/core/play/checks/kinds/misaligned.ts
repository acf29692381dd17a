import type { Level } from '../../../project/schema/project.ts';
import type { Point } from '../../../project/schema/shape.ts';
import { bordersOf, type Border } from '../../../project/world.ts';
import type { Cave } from '../../../terrain/cave/cave.ts';
import { bodyOf, type Rules } from '../../movement/rules.ts';
import { problemAt, type Problem } from '../../reach/problem.ts';

/** Cells along a border, with the end left out. */
type Stretch = [from: number, to: number];

/** An opening on each side of a border, neither of which leads through. */
export interface Miss {
  level: Level;
  neighbour: Level;
  /** The middle of each, on the border, in the level's cells. */
  own: Point;
  other: Point;
  /** Cells across the narrower. */
  width: number;
}

function stretchesOf(isOpen: boolean[], least: number): Stretch[] {
  const stretches: Stretch[] = [];
  for (let from = isOpen.indexOf(true); from >= 0;) {
    const end = isOpen.indexOf(false, from);
    const to = end < 0 ? isOpen.length : end;
    if (to - from >= least) stretches.push([from, to]);
    from = isOpen.indexOf(true, to);
  }
  return stretches;
}

function openAlong(cave: Cave, [x, y]: Point, isUpright: boolean, length: number): boolean[] {
  const [width, height] = isUpright ? [1, length] : [length, 1];
  const { tiles } = cave.tilesIn({ minX: x, minY: y, maxX: x + width, maxY: y + height });
  return Array.from({ length }, (_, at) => tiles[y * cave.width + x + at * (isUpright ? cave.width : 1)] === 0);
}

/** For a right or bottom border. An opening that faces only rock is no miss, since a neighbour may be its wall. */
function missesAt(rules: Rules, level: Level, neighbour: Level, border: Border, caveOf: CaveOf): Miss[] {
  const { edge, from, to, offset } = border;
  const isUpright = edge === 'right';
  const body = bodyOf(rules, level);
  const least = Math.ceil(isUpright ? body.height : body.width);
  const [ownStart, otherStart]: [Point, Point] = isUpright
    ? [
        [level.width - 1, from],
        [0, from - offset[1]],
      ]
    : [
        [from, level.height - 1],
        [from - offset[0], 0],
      ];
  const own = openAlong(caveOf(level), ownStart, isUpright, to - from);
  const other = openAlong(caveOf(neighbour), otherStart, isUpright, to - from);
  const through = stretchesOf(
    own.map((isOpen, at) => isOpen && other[at]!),
    least,
  );
  const blind = (side: boolean[]): Stretch[] =>
    stretchesOf(side, least).filter(([start, end]) => !through.some(([at]) => start <= at && at < end));
  const middle = ([start, end]: Stretch): number => from + (start + end) / 2;
  const pointOf = (stretch: Stretch): Point =>
    isUpright ? [level.width, middle(stretch)] : [middle(stretch), level.height];
  const others = blind(other);
  return blind(own).flatMap((stretch) => {
    const away = (each: Stretch): number => Math.abs(middle(each) - middle(stretch));
    const [nearest] = others.toSorted((a, b) => away(a) - away(b));
    if (!nearest) return [];
    const width = Math.min(stretch[1] - stretch[0], nearest[1] - nearest[0]);
    return { level, neighbour, own: pointOf(stretch), other: pointOf(nearest), width };
  });
}

type CaveOf = (level: Level) => Cave;

/** Each is found once, from the level on the left or above. `levels` are built ones. */
export function findMisses(rules: Rules, levels: readonly Level[], caveOf: CaveOf, only = levels): Miss[] {
  const [borders, byId] = [bordersOf(levels), new Map(levels.map((level) => [level.id, level]))];
  return only.flatMap((level) =>
    borders
      .get(level.id)!
      .filter(({ edge }) => edge === 'right' || edge === 'bottom')
      .flatMap((border) => missesAt(rules, level, byId.get(border.neighbourId)!, border, caveOf)),
  );
}

export function misalignedOpenings(rules: Rules, levels: readonly Level[], caveOf: CaveOf): Problem[] {
  return findMisses(rules, levels, caveOf).map(({ level, neighbour, own: [x, y] }) => {
    const inside: Point = [Math.min(x, level.width - 0.5), Math.min(y, level.height - 0.5)];
    return problemAt(level, 'misaligned', inside, `This opening misses the one in “${neighbour.name}”.`);
  });
}
