// Ways to build and arrange outlines, in the units of vectors/figures.ts.
import { hash } from '../../../base/hash.ts';
import { direction, hypot, lerp } from '../../../base/math.ts';
import { placed, type Figure, type Outline } from '../../vectors/figures.ts';

export type Corner = [x: number, y: number];
export type Part = Figure | Part[];

/** A prop, lit from the upper left. */
export interface Sketch {
  /** Around its middle. */
  top: Part;
  /** From its foot, or from where it hangs. */
  side: Part;
  /** From the top it is too thin to cast a shadow. */
  isFlat?: boolean;
}

export function figuresOf(part: Part): Figure[] {
  return Array.isArray(part) ? part.flatMap(figuresOf) : [part];
}

export function at(x: number, y: number, part: Part, scale = 1, rotation = 0): Part {
  return placed(figuresOf(part), x, y, scale, rotation);
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** One at each of `count` even steps, from `first` to `last`. */
export function spread<Item>(
  count: number,
  first: number,
  last: number,
  make: (value: number, index: number) => Item,
): Item[] {
  return times(count, (index) => make(lerp(first, last, count === 1 ? 0.5 : index / (count - 1)), index));
}

/** Turned evenly about the middle. */
export function around(count: number, make: (index: number) => Part, firstTurn = 0): Part {
  return times(count, (index) => at(0, 0, make(index), 1, firstTurn + (360 * index) / count));
}

/** With its mirror image. */
export function pair(...parts: Part[]): Part {
  return [parts, at(0, 0, parts, -1)];
}

export type Dice = (least: number, most: number) => number;

export function dice(seed: number): Dice {
  let throws = 0;
  return (least, most) => lerp(least, most, hash(seed, throws++, 0));
}

export function polar(degrees: number, radiusX: number, radiusY = radiusX): Corner {
  const [c, s] = direction(degrees);
  return [c * radiusX, s * radiusY];
}

export function cornersOf(outline: Outline): Corner[] {
  return times(outline.length / 2, (corner) => [outline[2 * corner]!, outline[2 * corner + 1]!]);
}

export function between([x, y]: Corner, [toX, toY]: Corner, share: number): Corner {
  return [lerp(x, toX, share), lerp(y, toY, share)];
}

export function distance([x, y]: Corner, [toX, toY]: Corner): number {
  return hypot(toX - x, toY - y);
}

export function closed(outline: Outline): Outline {
  return [...outline, ...outline.slice(0, 2)];
}

/** A whole outline from its right half, which runs downwards. */
export function symmetric(...half: number[]): Outline {
  return [
    ...half,
    ...cornersOf(half)
      .toReversed()
      .flatMap(([x, y]) => [-x, y]),
  ];
}

/** An uneven polygon within an oval, clockwise. */
export function lumpy(roll: Dice, corners: number, radiusX: number, radiusY = radiusX, least = 0.82): Outline {
  return times(corners, (corner) => {
    const reach = roll(least, 1);
    return polar((360 * (corner + roll(-0.25, 0.25))) / corners, radiusX * reach, radiusY * reach);
  }).flat();
}

export function star(points: number, outer: number, inner: number): Outline {
  return times(2 * points, (corner) => polar((180 * corner) / points - 90, corner % 2 ? inner : outer)).flat();
}

/** A band along a line, whose half width follows the share of the way along it. */
export function ribbon(spine: Outline, reachAt: (share: number, index: number) => number): Outline {
  const corners = cornersOf(spine);
  const bank = (side: number): Corner[] =>
    corners.map(([x, y], index) => {
      const [from, to] = [corners[index - 1] ?? corners[index]!, corners[index + 1] ?? corners[index]!];
      const reach = (side * reachAt(index / (corners.length - 1), index)) / distance(from, to);
      return [x + (to[1] - from[1]) * reach, y - (to[0] - from[0]) * reach];
    });
  return [...bank(1), ...bank(-1).toReversed()].flat();
}

export function tapering(spine: Outline, reach: number): Outline {
  return ribbon(spine, (share) => reach * (1 - share));
}
