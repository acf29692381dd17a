import { sin } from '../../../base/math.ts';
import { blob, body, curve, glow, line, only, oval, rod, type Outline } from '../../vectors/figures.ts';
import {
  around,
  at,
  cornersOf,
  dice,
  lumpy,
  polar,
  ribbon,
  spread,
  symmetric,
  tapering,
  times,
  type Dice,
  type Part,
  type Sketch,
} from './outlines.ts';
import { BONE, DARK_WOOD, darker, domed, fine, inlay, LEAF, lighter, turned } from './surfaces.ts';

const TOADSTOOL = '#c04a3e';
const TAN = '#b88452';
const GLOWING = '#48d0b8';
const PURPLE = '#8a62b4';

function spots(color: string, count: number, reachX: number, reachY: number): Part {
  const roll = dice(count);
  const outlines = times(count, (spot) => {
    const out = Math.sqrt((spot + 0.4) / count);
    const size = Math.sqrt((reachX * reachY) / count) * roll(0.3, 0.58);
    return oval(...polar(spot * 137.5, reachX * out, reachY * out), size, size * 0.85);
  });
  return inlay(lighter(color, 0.75), ...outlines);
}

function cap(color: string, radius: number): Part {
  const rim = blob(...lumpy(dice(Math.round(radius * 9)), 10, radius * 1.05, undefined, 0.92));
  return [domed(color, rim), radius > 2.4 ? spots(color, Math.round(radius), radius * 0.8, radius * 0.8) : []];
}

function toadstool(color: string, radius: number, height: number): Part {
  const [brim, rise] = [0.9 * radius - height, 0.9 * radius];
  const stem = curve(0.22 * radius, brim, 0.17 * radius, brim / 2, 0.38 * radius, -1, 0.3 * radius, 0);
  return [
    turned(BONE, stem),
    body(darker(lighter(color, 0.6), 0.25), oval(0, brim, 0.88 * radius, 0.2 * radius)),
    domed(
      color,
      blob(
        ...symmetric(
          0.45 * radius,
          -height,
          0.92 * radius,
          brim - rise / 2,
          1.1 * radius,
          brim,
          0.4 * radius,
          brim - rise / 12,
        ),
      ),
    ),
    radius > 2.4 ? at(0, brim - rise / 2, spots(color, Math.round(2 + radius * 0.4), 0.76 * radius, 0.32 * rise)) : [],
  ];
}

type Growth = [x: number, y: number, radius: number, height: number];

function mushrooms(color: string, growths: Growth[], halo = 0): Sketch {
  return {
    top: [halo ? glow(color, 0.4, 0, 0, halo) : [], growths.map(([x, y, radius]) => at(x, y, cap(color, radius)))],
    side: growths
      .map(([x, , radius, height]) => [
        halo ? glow(color, 0.25, x, radius / 2 - height, radius * 1.25, radius) : [],
        at(x * 0.6, 0, toadstool(color, radius, height), 1, x * 2.6),
      ])
      .toReversed(),
  };
}

/** A line that rises from the origin and bends to one side. */
function stalk(length: number, bend: number): Outline {
  return curve(0, 0, 0, -0.3 * length, bend * 0.15, -0.6 * length, bend * 0.5, -0.85 * length, bend, -length);
}

function frond(roll: Dice, length: number, bend: number): Part {
  const spine = stalk(length, bend);
  const color = lighter(darker(LEAF, roll(0, 0.25)), roll(0, 0.15));
  const leaflets = ribbon(
    spine,
    (share, index) => length * sin(Math.PI * share * Math.sqrt(share)) * (index % 2 ? 0.17 : 0.09),
  );
  return [only(['stone', 'tiles'], body(color, leaflets)), inlay(color, leaflets), fine(lighter(color, 0.4), spine)];
}

function fern(seed: number, count: number, length: number): Sketch {
  const roll = dice(seed);
  return {
    top: [
      around(count, () => frond(roll, length * roll(0.85, 1), roll(-2, 2))),
      around(4, () => frond(roll, length * 0.55, 1), 25),
    ],
    side: [-40, 38, -22, 25, -6, 9].map((lean) =>
      at(0, 0, frond(roll, length * (1.3 - Math.abs(lean) / 62), Math.sign(lean) * length * 0.55), 1, lean * 0.8),
    ),
  };
}

function blade(roll: Dice, color: string, length: number, bend: number): Part {
  const [tone, spine] = [lighter(color, roll(0, 0.3)), stalk(length, bend)];
  return [
    only(['stone'], body(tone, tapering(spine, 0.85))),
    only(['ink', 'tiles'], line(darker(tone, roll(0, 0.3)), 0.45, spine)),
  ];
}

function tuft(seed: number, color: string, reach: number, height: number): Sketch {
  const roll = dice(seed);
  return {
    top: spread(6, -70, 70, (lean) =>
      at(
        lean / 45,
        reach * 0.65,
        blade(roll, color, reach * roll(0.85, 1.05) * (1.7 - Math.abs(lean) / 85), lean / 50),
        1,
        lean * 0.7,
      ),
    ),
    side: [-3, 3, -2, 2, -1, 1, 0].map((x) =>
      at(x, 0, blade(roll, color, height * roll(0.8, 1) * (1 - Math.abs(x) / 7), x + roll(-1, 1))),
    ),
    isFlat: true,
  };
}

function reeds(): Sketch {
  const leaves = tuft(8, '#7c9448', 6.4, 16);
  const cattail = (x: number, height: number): Part =>
    at(
      x,
      0,
      [line('#7c9448', 0.6, [0, 0, 0, -height - 2]), rod(DARK_WOOD, 1.4, [0, -height, 0, 3.5 - height])],
      1,
      x * 3,
    );
  return {
    top: [
      leaves.top,
      spread(3, -3.4, 3.4, (x, index) =>
        rod(DARK_WOOD, 1.2, [x * 0.8, -1 - 2 * (index % 2), x, -3.6 - 2 * (index % 2)]),
      ),
    ],
    side: [cattail(-2, 17), cattail(0.3, 20), cattail(2.4, 15), leaves.side],
  };
}

/** A line that wanders down from the origin. */
function trail(roll: Dice, length: number, sway: number): Outline {
  return curve(
    0,
    0,
    ...spread(5, 0.2, 1, (share, step) => [(step % 2 ? sway : -sway) * roll(0.2, 1), share * length]).flat(),
  );
}

function root(roll: Dice, length: number): Part {
  const spine = trail(roll, length, 2.2);
  const forks = [6, 11].map((step, index) =>
    at(
      ...cornersOf(spine)[step]!,
      body(DARK_WOOD, tapering(trail(roll, length * 0.36, 0.8), 0.6)),
      1,
      index ? 38 : -38,
    ),
  );
  return [
    forks,
    body(lighter(DARK_WOOD, roll(0, 0.15)), tapering(spine, 1.5)),
    fine(lighter(DARK_WOOD), spine.slice(0, 22)),
  ];
}

function vine(roll: Dice, length: number): Part {
  const spine = trail(roll, length, 1.6);
  const leaves = cornersOf(spine)
    .filter((_, step) => step % 3 === 0)
    .map((corner, index) =>
      at(
        ...corner,
        body(lighter(LEAF, roll(0, 0.25)), blob(0, 0, 1.6, 1.2, 0, 3.6, 0, 3.6, -1.6, 1.2)),
        roll(0.75, 1),
        index % 2 ? 55 : -55,
      ),
    );
  return [line(darker(LEAF), 0.7, spine), leaves];
}

/** From above, it creeps out from a wall. */
function creeper(seed: number, grow: (roll: Dice, length: number) => Part, lengths: number[]): Sketch {
  const roll = dice(seed);
  return {
    top: spread(lengths.length, -1, 1, (side, index) =>
      at(side * 2.5, -10, grow(roll, 0.68 * lengths[index]!), 1, side * -20),
    ),
    side: spread(lengths.length, -6, 6, (x, index) => at(x, 0, grow(roll, lengths[index]!))),
  };
}

function mossPatch(radiusY: number): Part {
  const roll = dice(2);
  return times(11, (index) => {
    const out = Math.sqrt(10 - index) / 3.2;
    return at(
      ...polar(index * 137, 7 * out, radiusY * out),
      domed(lighter(darker(LEAF, 0.25 * out), 0.1), blob(...lumpy(roll, 9, 3.8 - out, 3.4 - out, 0.7))),
    );
  });
}

export const PLANTS: Record<string, Sketch> = {
  mushroom: mushrooms(TOADSTOOL, [[0, 0, 5, 12]]),
  mushrooms: mushrooms(TOADSTOOL, [
    [5.5, 4, 3.2, 8],
    [-5.5, 4.5, 2.6, 7],
    [-1, -3, 5.2, 14],
  ]),
  'brown mushrooms': mushrooms(TAN, [
    [-3.6, 2.4, 2, 5],
    [3.4, 2.8, 2.3, 6.5],
    [0, -2.2, 3.2, 10],
  ]),
  'glowing mushroom': mushrooms(
    GLOWING,
    [
      [3.8, 3.4, 2, 6],
      [-1, -1, 4.4, 13],
    ],
    8,
  ),
  'glowing mushrooms': mushrooms(
    GLOWING,
    [
      [-6, -3, 2.3, 7],
      [5.5, -4, 3, 10],
      [3, 6.5, 1.8, 5],
      [-1.5, 2, 4.2, 16],
    ],
    12,
  ),
  'giant mushroom': mushrooms(
    PURPLE,
    [
      [11, 11, 3.4, 9],
      [-0.5, -0.5, 15, 44],
    ],
    20,
  ),
  fern: fern(1, 7, 10),
  'small fern': fern(5, 5, 6),
  grass: tuft(1, LEAF, 6, 10),
  'dry grass': tuft(4, '#b09c58', 6, 9),
  reeds: reeds(),
  shrub: { top: mossPatch(6.5), side: at(0, -4.5, mossPatch(4)) },
  roots: creeper(3, root, [21, 30, 17]),
  vines: creeper(6, vine, [19, 27, 23]),
};
