import { blob, body, curve, glow, line, shade } from '../../vectors/figures.ts';
import { at, dice, lumpy, polar, spread, times, type Part, type Sketch } from './outlines.ts';
import {
  darker,
  domed,
  fine,
  glint,
  GOLD,
  inlay,
  LEAF,
  lighter,
  ROCK,
  SHADOW,
  stone,
  turned,
  WHITE,
} from './surfaces.ts';

const DRIPSTONE = '#a09080';
const ICE = '#a8d8f4';
const CYAN = '#4cc8e8';
const VIOLET = '#a468ec';

function resting(seed: number, x: number, radiusX: number, radiusY: number): Part {
  return at(x, -0.55 * radiusY, stone(seed, radiusX, radiusY, ROCK, 0.55 * radiusY));
}

/** The first and largest near the middle, and the others round it. */
function heap(seed: number, reach: number, radii: number[]): Sketch {
  const roll = dice(seed);
  const places = radii.map((radius, index) =>
    polar(index * 137 + roll(-15, 15), (reach - radius) * Math.sqrt((index + 0.5) / radii.length) * roll(0.95, 1.05)),
  );
  return {
    top: radii
      .map((radius, index) => at(...places[index]!, stone(seed + index, radius, radius * roll(0.75, 1))))
      .toReversed(),
    side: radii.map((radius, index) => resting(seed + index, places[index]![0], radius * 1.1, radius)),
  };
}

function boulder(seed: number, radiusX: number, radiusY: number, cover: Part = []): Sketch {
  return {
    top: [stone(seed, radiusX, radiusY), cover],
    side: [
      resting(seed + 1, 0, radiusX + 1, radiusY + 1),
      at(0, -0.7 * radiusY, cover),
      resting(seed, radiusX - 2, 2.8, 2.4),
    ],
  };
}

function patches(seed: number, count: number, draw: (outline: number[]) => Part, radius: number): Part {
  const roll = dice(seed);
  return times(count, (index) => {
    const [x, y] = polar(index * 137, 2 * Math.sqrt(index), 1.6 * Math.sqrt(index));
    return at(
      x - 1,
      y - 1.5,
      draw(lumpy(roll, radius > 2 ? 12 : 5, radius * (1 - index / count / 1.6), undefined, 0.6)),
    );
  });
}

const MOSS = [
  patches(4, 9, (outline) => shade(darker(LEAF, 0.15), 0.85, blob(...outline)), 4.6),
  patches(6, 14, (outline) => inlay(lighter(LEAF, 0.12), blob(...outline)), 1.1),
];
const ORE = [patches(9, 8, (outline) => inlay(GOLD, outline), 1.8), glint(-1.5, -2, 1.8)];
const CRACK = line(darker(ROCK, 0.65), 0.45, [1, -7, -0.5, -4, 1.5, -1.5, 0, 2, 1, 4], [1.5, -1.5, 4.5, -0.5]);

/** A cone of drips from the side. It hangs if its height is negative. */
function spike(seed: number, radius: number, height: number, color: string): Part {
  const roll = dice(seed);
  const steps = spread(9, 0, 1, (share): [number, number] => [
    radius * (0.06 + 0.5 * share + 0.44 * share * share * share) * roll(0.8, 1.1),
    height * (share - 1),
  ]);
  const rings = steps
    .slice(2, -1)
    .filter((_, step) => step % 2)
    .map(([reach, y]) => curve(-0.9 * reach, y, -0.3 * reach, y + 0.9, 0.4 * reach, y + 0.4));
  return [turned(color, steps.flat()), fine(darker(color, 0.3), ...rings)];
}

/** A cone of drips from above. */
function cone(seed: number, radius: number, color: string): Part {
  const roll = dice(seed);
  return spread(radius > 3.5 ? 4 : 3, 1, 0.2, (share, tier) => {
    const [rim, shift] = [blob(...lumpy(roll, 11, radius * share * 1.08, undefined, 0.7)), (share - 1) * radius * 0.3];
    const tone = lighter(color, tier * 0.17);
    const step = [at(0.5, 0.7, shade(SHADOW, 0.25, rim)), inlay(tone, rim)];
    return at(shift * 0.7, shift, tier === 0 ? domed(darker(color, 0.1), rim) : step);
  });
}

type Spike = [x: number, radius: number, height: number];

function dripstones(seed: number, color: string, spikes: Spike[]): Sketch {
  return {
    top: spikes.map(([x, radius], index) =>
      at(x * 0.85, x ? (index % 2 ? -3.4 : 3.4) : 0, cone(seed + index, radius * 1.05, color)),
    ),
    side: spikes.map(([x, radius, height], index) => at(x, 0, spike(seed + index, radius, height, color))),
  };
}

function shard(color: string, length: number, reach: number): Part {
  const [shoulder, ridge] = [1.5 * reach - length, 0.35 * reach];
  const outline = [-0.65 * reach, 0, -reach, shoulder, 0, -length, reach, shoulder, 0.65 * reach, 0];
  return [
    body(color, outline),
    shade(WHITE, 0.42, [...outline.slice(0, 6), -ridge, shoulder + 0.6, -ridge / 2, 0]),
    shade(SHADOW, 0.34, [...outline.slice(4), ridge / 2, 0, ridge, shoulder + 0.6]),
    shade(WHITE, 0.55, [0, -length, ridge, shoulder + 0.6, -ridge, shoulder + 0.6]),
    shade(SHADOW, 0.16, [
      -0.75 * reach,
      -0.25 * length,
      0.8 * reach,
      -0.36 * length,
      0.65 * reach,
      0,
      -0.65 * reach,
      0,
    ]),
    fine(lighter(color, 0.6), ...[-ridge, ridge].map((x) => [0, -length, x, shoulder + 0.6, x / 2, 0])),
  ];
}

function crystals(seed: number, color: string, count: number, reach: number, height: number): Sketch {
  const roll = dice(seed);
  const girth = reach / 4.2;
  const leans = spread(count, -48, 48, (lean) => lean + roll(-7, 7)).toSorted((a, b) => Math.abs(b) - Math.abs(a));
  const cluster = (size: (lean: number) => number): Part =>
    leans.map((lean) =>
      at((lean * reach) / 170, 0, shard(color, size(lean), girth * (1.2 - Math.abs(lean) / 130)), 1, lean * 0.8),
    );
  return {
    top: [
      glow(color, 0.35, 0, 0, reach + 1),
      at(0, reach * 0.45, stone(seed, reach * 0.6, reach * 0.42)),
      at(0, reach * 0.42, [
        cluster((lean) => reach * (1.4 - Math.abs(lean) / 115)),
        [-105, 118].map((turn) => at(0, 0, shard(color, reach * roll(0.55, 0.7), girth * 0.7), 1, turn)),
      ]),
      glint(-girth / 3, -0.6 * reach, girth),
    ],
    side: [
      glow(color, 0.3, 0, -0.45 * height, reach + 1, 0.58 * height),
      cluster((lean) => height * (1 - Math.abs(lean) / 95)),
      [-0.35, 0.4].map((x, index) => resting(seed + index, x * reach, reach / 3.4, reach / 5)),
      glint(-girth / 3, -0.8 * height, girth),
    ],
  };
}

const roundBoulder = (radiusY: number): Part => [
  domed(lighter(ROCK, 0.1), blob(...lumpy(dice(5), 9, 10, radiusY, 0.85))),
  fine(
    darker(ROCK),
    curve(-6, 1, -2, 4, 5, 2.5),
    curve(-3, -4, 1, -3, 3, -4.5),
    [-4, -1, -3.4, -0.8],
    [3, -0.6, 3.8, -1],
  ),
];

export const ROCKS: Record<string, Sketch> = {
  boulder: boulder(1, 10, 9.5),
  'cracked boulder': boulder(12, 10, 9, CRACK),
  'mossy boulder': boulder(23, 10, 9.5, MOSS),
  'round boulder': { top: roundBoulder(9), side: at(0, -6, roundBoulder(8.5)) },
  slab: boulder(31, 14, 7),
  ore: boulder(44, 10, 9, ORE),
  rock: heap(50, 6.4, [5, 1.6]),
  rocks: heap(60, 11, [5.6, 4.2, 3.2, 2.4, 1.6]),
  rubble: heap(70, 14, [4.6, 4, 3.6, 3.2, 3, 2.6, 2.4, 2, 1.7, 1.5, 1.3]),
  pebbles: heap(90, 6.4, [2.1, 1.9, 1.5, 1.2]),
  gravel: heap(100, 6.4, [1.6, 1.4, 1.3, 1.1, 1, 0.9, 0.9]),
  stalagmite: dripstones(1, DRIPSTONE, [[0, 5.8, 29]]),
  stalagmites: dripstones(7, DRIPSTONE, [
    [-6, 4, 14],
    [6.5, 3.6, 18],
    [0, 5.5, 27],
  ]),
  'short stalagmites': dripstones(13, DRIPSTONE, [
    [3.5, 2.6, 9],
    [-3, 3.2, 14],
  ]),
  stalactite: dripstones(20, DRIPSTONE, [[0, 5.4, -29]]),
  stalactites: dripstones(26, DRIPSTONE, [
    [6.5, 3.8, -13],
    [-6, 3.8, -20],
    [0, 5, -28],
  ]),
  icicles: dripstones(30, ICE, [
    [-8, 2.2, -9],
    [8, 2.2, -12],
    [4, 2.6, -17],
    [-4, 2.6, -14],
    [0, 3, -22],
  ]),
  crystal: crystals(1, CYAN, 3, 6.4, 20),
  crystals: crystals(2, VIOLET, 5, 10.4, 21),
  'blue crystals': crystals(6, CYAN, 5, 10.4, 21),
  'small crystals': crystals(3, CYAN, 3, 4.6, 9),
};
