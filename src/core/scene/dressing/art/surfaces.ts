// Stone, wood, metal and flame, each shaded for Stone and hatched for Ink.
import { mixColors } from '../../../base/color.ts';
import { hypot, lerp } from '../../../base/math.ts';
import { blob, body, box, glow, line, only, oval, shade, type Outline } from '../../vectors/figures.ts';
import {
  at,
  between,
  closed,
  cornersOf,
  dice,
  distance,
  lumpy,
  spread,
  star,
  symmetric,
  times,
  type Corner,
  type Part,
} from './outlines.ts';

export const SHADOW = '#161020';
export const WHITE = '#ffffff';
export const ROCK = '#857c7c';
export const MASONRY = '#9a9dab';
export const WOOD = '#a87844';
export const DARK_WOOD = '#7a5234';
export const IRON = '#626674';
export const GOLD = '#e6b440';
export const BONE = '#e9e0c8';
export const LEAF = '#5c9444';
export const RED = '#a23a40';
export const BLUE = '#48689c';
export const FIRE = '#ff8226';

/** Units between the strokes of Ink's shading. */
const HATCH_GAP = 1.1;

export const darker = (color: string, share = 0.45): string => mixColors(color, SHADOW, share);
export const lighter = (color: string, share = 0.3): string => mixColors(color, '#fff8e8', share);

/** Lines that are too thin for pixel art. */
export function fine(color: string, ...outlines: Outline[]): Part {
  return only(['stone', 'ink'], line(color, 0.3, ...outlines));
}

function hatch(strokes: Outline[]): Part {
  return only(['ink'], line(SHADOW, 0.26, ...strokes));
}

/** A patch on a body, with a thinner edge. */
export function inlay(color: string, ...outlines: Outline[]): Part {
  return [
    shade(color, 1, ...outlines),
    only(['ink'], shade(WHITE, 1, ...outlines)),
    fine(darker(color, 0.6), ...outlines.map(closed)),
  ];
}

/** Dark in every look. */
export function hole(...outlines: Outline[]): Part {
  return only(['stone', 'ink', 'tiles'], shade('#221a24', 1, ...outlines));
}

/** From 1 for a slope that faces the light to -1 for one that faces away. */
function litness(x: number, y: number): number {
  return (-0.55 * x - 0.83 * y) / (hypot(x, y) || 1);
}

function strokesAcross(from: Corner, to: Corner, innerFrom: Corner, innerTo: Corner, length: number): Outline[] {
  const count = Math.round(distance(from, to) / HATCH_GAP);
  return times(count, (stroke) => {
    const start = between(from, to, (stroke + 0.5) / count);
    const end = between(innerFrom, innerTo, (stroke + 0.5) / count);
    return [...start, ...between(start, end, length * (stroke % 2 ? 0.7 : 1))];
  });
}

/** Flat slopes from a clockwise outline up to another with as many corners. */
export function faceted(color: string, foot: Outline, crown: Outline): Part {
  const [outer, inner] = [cornersOf(foot), cornersOf(crown)];
  const slopes = outer.map((from, corner) => {
    const next = (corner + 1) % outer.length;
    const [to, innerFrom, innerTo] = [outer[next]!, inner[corner]!, inner[next]!];
    const lit = litness(to[1] - from[1], from[0] - to[0]);
    const slope = [...from, ...to, ...innerTo, ...innerFrom];
    if (lit > 0.1) return shade(WHITE, 0.3 * lit, slope);
    return [
      shade(SHADOW, 0.14 - 0.32 * lit, slope),
      lit < -0.3 ? hatch(strokesAcross(from, to, innerFrom, innerTo, 0.8)) : [],
    ];
  });
  const ridges = outer.map((from, corner) => [...from, ...inner[corner]!]);
  return [body(color, foot), slopes, shade(WHITE, 0.1, crown), fine(darker(color, 0.25), closed(crown), ...ridges)];
}

/** A box with bevelled edges. */
export function block(color: string, left: number, top: number, right: number, bottom: number, bevel = 0.9): Part {
  return faceted(color, box(left, top, right, bottom), box(left + bevel, top + bevel, right - bevel, bottom - bevel));
}

/** A body that swells towards the viewer. */
export function domed(color: string, outline: Outline): Part {
  const rim = cornersOf(outline);
  const mean = (axis: number): number => rim.reduce((sum, corner) => sum + corner[axis]!, 0) / rim.length;
  const middle: Corner = [mean(0), mean(1)];
  const litAt = ([x, y]: Corner): number => litness(x - middle[0], y - middle[1]);
  const sunk = (corner: Corner, depth: number): Corner =>
    between(corner, middle, depth * Math.max(0, 0.25 - litAt(corner)));
  const crescent = (depth: number): Part =>
    shade(
      SHADOW,
      0.13,
      outline,
      rim.toReversed().flatMap((corner) => sunk(corner, depth)),
    );
  const brightest = between(
    middle,
    rim.reduce((a, b) => (litAt(a) > litAt(b) ? a : b)),
    0.6,
  );
  const sheen = (size: number): Part =>
    shade(
      WHITE,
      0.1,
      rim.flatMap((corner) => between(brightest, corner, size)),
    );
  const strokes: Outline[] = [];
  let last = rim[0]!;
  for (const corner of rim) {
    if (litAt(corner) > -0.25 || distance(last, corner) < 0.8 * HATCH_GAP) continue;
    strokes.push([...corner, ...sunk(corner, 0.26)]);
    last = corner;
  }
  return [body(color, outline), [0.14, 0.28, 0.44].map(crescent), [0.6, 0.36].map(sheen), hatch(strokes)];
}

/** Something round seen from the side, from the radius and y of each step down its profile. */
export function turned(color: string, profile: Outline): Part {
  const steps = cornersOf(profile);
  const meridian = (share: number): Corner[] => steps.map(([radius, y]) => [radius * share, y]);
  const strip = (from: number, to: number): Outline => [...meridian(to), ...meridian(from).toReversed()].flat();
  const strokes = steps.slice(1).flatMap(([radius, y], step) => {
    const [aboveRadius, above] = steps[step]!;
    const first = Math.ceil(Math.min(above, y) / HATCH_GAP);
    return times(Math.ceil(Math.max(above, y) / HATCH_GAP) - first, (stroke) => {
      const level = (first + stroke) * HATCH_GAP;
      const reach = lerp(aboveRadius, radius, (level - above) / (y - above));
      return [reach, level, reach * ((first + stroke) % 2 ? 0.62 : 0.45), level];
    });
  });
  return [
    body(color, symmetric(...profile)),
    [0.15, 0.45, 0.75].map((from) => shade(SHADOW, 0.14, strip(from, 1))),
    shade(WHITE, 0.1, strip(-0.85, -0.2)),
    shade(WHITE, 0.12, strip(-0.68, -0.42)),
    hatch(strokes),
  ];
}

/** With `floor`, it is cut off flat that far below its middle. */
export function stone(seed: number, radiusX: number, radiusY = radiusX, color = ROCK, floor = Infinity): Part {
  const roll = dice(seed);
  const foot = cornersOf(lumpy(roll, radiusX > 5 ? 9 : 6, radiusX, radiusY)).map(([x, y]): Corner => [
    x,
    Math.min(y, floor),
  ]);
  const tone = darker(lighter(color, roll(0, 0.2)), roll(0, 0.15));
  if (radiusX < 2.2) return domed(tone, blob(...foot.flat()));
  const peak: Corner = [-0.2 * radiusX, -0.34 * radiusY];
  const crown = foot.flatMap((corner) => between(peak, corner, roll(0.42, 0.74)));
  const pits = times(Math.floor(radiusX), () => {
    const [x, y] = [roll(-0.42, 0.25) * radiusX, roll(-0.45, 0.2) * radiusY];
    return [x, y, x + roll(0.1, 0.9), y + roll(-0.3, 0.3)];
  });
  return [faceted(tone, foot.flat(), crown), fine(darker(tone, 0.25), ...pits)];
}

/** Boards that run from left to right. */
export function planks(color: string, left: number, top: number, right: number, bottom: number, count: number): Part {
  const roll = dice(Math.round(count + 7 * right + 31 * bottom));
  const depth = (bottom - top) / count;
  const boards = times(count, (board) => {
    const y = top + board * depth;
    const grain = spread(2, y + 0.35 * depth, y + 0.7 * depth, (level) => {
      const start = lerp(left, right, roll(0.05, 0.55));
      return [start, level, start + (right - left) * roll(0.12, 0.4), level + roll(-0.2, 0.2)];
    });
    return [
      shade(SHADOW, (board % 2) * 0.1 + roll(0, 0.1), box(left, y, right, y + depth)),
      shade(WHITE, 0.2, box(left, y, right, y + 0.6)),
      only(['stone'], line(darker(color, 0.24), 0.22, ...grain)),
      hatch(grain.slice(board % 2, 1)),
      board > 0 ? fine(darker(color, 0.6), [left, y, right, y]) : [],
    ];
  });
  return [body(color, box(left, top, right, bottom)), boards];
}

/** Boards that run up and down, around the middle. */
export function staves(color: string, reachX: number, reachY: number, count: number): Part {
  return at(0, 0, planks(color, -reachY, -reachX, reachY, reachX, count), 1, -90);
}

export function rivets(...corners: Corner[]): Part {
  return only(['stone', 'ink'], line('#2c2630', 0.6, ...corners.map(([x, y]) => [x, y, x + 0.01, y])));
}

/** A riveted band of metal. */
export function strap(color: string, left: number, top: number, right: number, bottom: number): Part {
  const reach = Math.min(right - left, bottom - top) / 2;
  const [first, last]: [Corner, Corner] = [
    [left + reach, top + reach],
    [right - reach, bottom - reach],
  ];
  return [
    inlay(color, box(left, top, right, bottom)),
    shade(WHITE, 0.25, box(left, top, right - reach * 1.3, bottom - reach * 1.3)),
    rivets(...spread(Math.ceil(distance(first, last) / 4) + 1, 0.06, 0.94, (share) => between(first, last, share))),
  ];
}

function burning(outline: Outline, core: number): Part {
  const layer = (color: string, size: number): Part => at(0, core * (1 - size), shade(color, 1, outline), size);
  return [
    only(['stone', 'tiles'], shade('#e0481c', 1, outline)),
    only(['ink'], body(FIRE, outline)),
    layer(FIRE, 0.84),
    layer('#ffc63e', 0.62),
    layer('#fff6cc', 0.34),
    at(0, core / 2, hatch([closed(outline)]), 0.45),
  ];
}

const TONGUES = blob(
  0.6,
  -10,
  0.6,
  -10,
  0.8,
  -7,
  2.4,
  -4.6,
  3.2,
  -7,
  3.2,
  -7,
  4.8,
  -2.4,
  2.6,
  0.4,
  -2.6,
  0.4,
  -4.6,
  -2.4,
  -3.2,
  -6,
  -3.2,
  -6,
  -2,
  -4,
  -2.4,
  -7.4,
);

/** From the side, rising from its foot. */
export function flame(height: number): Part {
  return at(0, 0, [glow(FIRE, 0.3, 0, -4.5, 6.5), burning(TONGUES, -0.6)], height / 10);
}

/** From above. */
export function blaze(radius: number): Part {
  const roll = dice(3);
  const licks = cornersOf(star(7, radius, radius * 0.5)).flatMap(([x, y], corner) => {
    const [reach, twist] = [roll(0.75, 1.05), 0.3];
    const tip = [(x - twist * y) * reach, (y + twist * x) * reach];
    return corner % 2 ? [x, y] : [...tip, ...tip];
  });
  return [glow(FIRE, 0.45, 0, 0, radius * 1.45), burning(blob(...licks), 0)];
}

export function glint(x: number, y: number, radius: number): Part {
  return at(x, y, only(['stone'], shade(WHITE, 0.95, star(4, radius, radius / 5))));
}

export function disc(color: string, x: number, y: number, radius: number): Part {
  return domed(color, oval(x, y, radius));
}
