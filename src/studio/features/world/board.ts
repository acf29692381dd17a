// What the World view shows of one plane.
import type { Bounds } from '../../../core/base/bounds.ts';
import type { Nearby } from '../../../core/editing/world/crossing.ts';
import { waysOf, type Way } from '../../../core/editing/world/exits.ts';
import { cornersBelow, levelsIn, overlapsAmong, sharedArea, type Plane } from '../../../core/editing/world/places.ts';
import type { Level, Project } from '../../../core/project/schema/project.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { worldBounds } from '../../../core/project/world.ts';

export interface Card extends Nearby {
  isPlaced: boolean;
}

export interface Arrow {
  from: Point;
  /** Undefined if it leads to a level that is not shown. */
  to: Point | undefined;
  /** The depths that it goes up by. */
  rise: number;
}

export interface Board {
  /** From the bottom up. */
  cards: Card[];
  /** The levels one depth above and below. */
  otherDepths: Nearby[];
  overlaps: Bounds[];
  arrows: Arrow[];
}

export function boxAt([minX, minY]: Point, { width, height }: Level): Bounds {
  return { minX, minY, maxX: minX + width, maxY: minY + height };
}

/** Where the levels with no place are shown. They stay there until something is in their way. */
const waiting = new Map<string, Point>();

function waitingCards({ levels }: Project, taken: Bounds[]): Card[] {
  const loose = levels.filter(({ world }) => !world);
  const boxes = (): Bounds[] => loose.map((level) => boxAt(waiting.get(level.id)!, level));
  const isInTheWay = (box: Bounds): boolean => taken.some((other) => sharedArea(box, other));
  if (loose.some(({ id }) => !waiting.has(id)) || boxes().some(isInTheWay) || overlapsAmong(boxes()).length > 0) {
    waiting.clear();
    cornersBelow(taken, loose).forEach((corner, at) => waiting.set(loose[at]!.id, corner));
  }
  return boxes().map((box, at) => ({ level: loose[at]!, box, isPlaced: false }));
}

export function cardsOf(project: Project, plane: Plane): Card[] {
  const placed = levelsIn(project.levels, plane).map((level) => ({ level, box: worldBounds(level)!, isPlaced: true }));
  const taken = placed.map(({ box }) => box);
  return [...waitingCards(project, taken), ...placed];
}

const knownWays = new WeakMap<Project, Way[]>();

export function boardOf(project: Project, plane: Plane, cards: Card[]): Board {
  const boxes = new Map(cards.map(({ level, box }) => [level.id, box]));
  const pointOf = ({ level, marker }: Way['to']): Point | undefined => {
    const box = boxes.get(level.id);
    return box && [box.minX + (marker?.x ?? level.width / 2), box.minY + (marker?.y ?? level.height / 2)];
  };
  const arrows = knownWays.getOrInsertComputed(project, waysOf).flatMap(({ from, to }) => {
    const [start, { name = '', depth = plane.depth }] = [pointOf(from), to.level.world ?? {}];
    return start ? { from: start, to: pointOf(to), rise: name === plane.name ? depth - plane.depth : 0 } : [];
  });
  const otherDepths = [-1, 1]
    .flatMap((step) => levelsIn(project.levels, { ...plane, depth: plane.depth + step }))
    .map((level) => ({ level, box: worldBounds(level)! }));
  const overlaps = overlapsAmong(cards.filter(({ isPlaced }) => isPlaced).map(({ box }) => box));
  return { cards, otherDepths, overlaps, arrows };
}
