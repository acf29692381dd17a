import { blob, body, box, curve, line, oval, rod, shade } from '../../vectors/figures.ts';
import { around, at, closed, dice, pair, spread, star, symmetric, type Part, type Sketch } from './outlines.ts';
import {
  block,
  BLUE,
  BONE,
  DARK_WOOD,
  darker,
  disc,
  domed,
  fine,
  GOLD,
  hole,
  inlay,
  IRON,
  LEAF,
  lighter,
  planks,
  RED,
  rivets,
  SHADOW,
  staves,
  turned,
  WHITE,
  WOOD,
} from './surfaces.ts';

const STEEL = lighter(IRON, 0.2);
const COVERS = [RED, BLUE, darker(LEAF, 0.15), darker(GOLD, 0.2), darker(BONE, 0.15)];

function trestle(reach: number, height: number): Part {
  return [
    rod(DARK_WOOD, 1, [3 - reach, -height / 3, reach - 3, -height / 3]),
    pair(planks(DARK_WOOD, reach - 4, -height, reach - 2, 0, 1)),
    planks(WOOD, -reach, -height, reach, 2 - height, 1),
  ];
}

function boards(reachX: number, reachY: number, count: number): Part {
  const nails = spread(count, -1, 1, (side): [number, number] => [reachX - 1.6, side * reachY * (1 - 1 / count)]);
  return [planks(WOOD, -reachX, -reachY, reachX, reachY, count), pair(rivets(...nails))];
}

function roundTop(radius: number): Part {
  const seams = spread(4, -0.6, 0.6, (share) => {
    const reach = 0.85 * radius * Math.sqrt(1 - share * share);
    return [-reach, 0.85 * radius * share, reach, 0.85 * radius * share];
  });
  return [
    disc(WOOD, 0, 0, radius),
    inlay(lighter(WOOD, 0.08), oval(0, 0, 0.85 * radius)),
    fine(darker(WOOD), ...seams),
  ];
}

const PLATE: Part = [inlay('#d4d4d8', oval(0, 0, 2.6)), inlay('#b4b4bc', oval(0, 0, 1.6))];
const MUG: Sketch = {
  top: [line(IRON, 0.7, [0, 0, 2.2, 0.6]), inlay(STEEL, oval(0, 0, 1.4)), hole(oval(0, 0, 0.8))],
  side: [line(STEEL, 0.5, curve(1, -2.6, 3.4, -1.8, 1, -0.7)), turned(STEEL, [1.2, -3.2, 1.3, 0])],
};

function books(seed: number, reach: number, height: number): Part {
  const roll = dice(seed);
  return spread(Math.round(reach), 1 - reach, reach - 1, (x) => {
    const top = -height * roll(0.65, 1);
    if (roll(0, 1) < 0.12) return [];
    return [
      inlay(COVERS[Math.floor(roll(0, COVERS.length))]!, box(x - 0.95, top, x + 0.95, 0)),
      fine(GOLD, [x - 0.5, top + 1, x + 0.5, top + 1]),
    ];
  });
}

function weave(reachX: number, reachY: number): Part {
  const fringe = spread(Math.round(reachY * 1.4), 0.5 - reachY, reachY - 0.5, (y) => [reachX, y, reachX + 1.6, y]);
  return [
    pair(line(BONE, 0.45, ...fringe)),
    body(RED, box(-reachX, -reachY, reachX, reachY)),
    inlay(darker(BLUE, 0.25), box(1.2 - reachX, 1.2 - reachY, reachX - 1.2, reachY - 1.2)),
    inlay(RED, box(4.2 - reachX, 4.2 - reachY, reachX - 4.2, reachY - 4.2)),
    [2.7 - reachY, reachY - 2.7].map((y) =>
      spread(11, 2.7 - reachX, reachX - 2.7, (x) => at(x, y, inlay(GOLD, star(2, 1, 1)))),
    ),
    pair(
      spread(5, 6.5 - reachY, reachY - 6.5, (y) => at(reachX - 2.7, y, inlay(GOLD, star(2, 1, 1)))),
      at(12, 0, inlay(GOLD, star(4, 3, 1.2))),
    ),
    inlay(darker(GOLD, 0.1), star(8, 7.6, 5.4)),
    inlay(darker(BLUE, 0.25), star(4, 5, 2.6)),
    inlay(BONE, oval(0, 0, 1.3)),
  ];
}

const bed: Sketch = {
  top: [
    block(DARK_WOOD, -7.6, -13.5, 7.6, 13.5),
    inlay(BONE, box(-6.4, -12, 6.4, 12)),
    domed('#f6f2e8', blob(...symmetric(3, -11.2, 5.4, -11.6, 5.4, -6, 3, -6.4))),
    block(BLUE, -7, -4, 7, 12, 1.2),
    inlay(lighter(BLUE, 0.55), box(-7, -4.6, 7, -1.6)),
    fine(darker(BLUE), curve(-4, 1, -1, 4, 3, 3.4), curve(-2, 8, 1, 7, 4, 8.6)),
    [-13.2, 13.2].map((y) => [rod(WOOD, 1.2, [-7, y, 7, y]), pair(disc(WOOD, 7.2, y, 1.1))]),
  ],
  side: [
    body(BONE, box(-13, -7.5, 13, -4)),
    domed('#f6f2e8', oval(-9, -8.6, 3.8, 1.8)),
    planks(WOOD, -13, -4.6, 13, -2, 1),
    block(BLUE, -5, -8.6, 12.5, -3.6),
    inlay(lighter(BLUE, 0.55), box(-5, -8.6, -2, -3.6)),
    (
      [
        [-14, 12.5],
        [14, 9],
      ] as const
    ).map(([x, height]) => [rod(DARK_WOOD, 1.6, [x, -0.8, x, -height]), disc(WOOD, x, -height - 0.6, 1.2)]),
  ],
};

const throne: Sketch = {
  top: [
    block(darker(GOLD, 0.2), -7.5, -7, 7.5, 8),
    domed(RED, blob(...symmetric(3, -5, 5.4, -5, 5.4, 7.6, 3, 7.6))),
    pair(rod(GOLD, 1.8, [7, -6, 7, 6]), disc(GOLD, 7, 6.6, 1.7)),
    block(GOLD, -8, -9, 8, -5),
    pair(disc(GOLD, 7.6, -7, 2)),
    disc(BLUE, 0, -7, 1.3),
  ],
  side: [
    body(GOLD, symmetric(0, -30, 2.6, -25.5, 6.6, -28, 6.6, -8)),
    domed(RED, blob(...symmetric(1, -25, 4.6, -23, 4.6, -8, 4.6, -8))),
    block(darker(GOLD, 0.2), -8, -7, 8, 0),
    domed(RED, oval(0, -8, 6.4, 1.9)),
    pair(block(GOLD, 6, -12, 9, 0, 0.6), disc(GOLD, 7.5, -13, 1.8)),
    disc(BLUE, 0, -3.4, 1.3),
  ],
};

const anvil: Sketch = {
  top: [
    disc(DARK_WOOD, 0, 0, 6),
    inlay(WOOD, oval(0, 0, 5)),
    domed(STEEL, blob(-3, -2.4, -3, 2.4, -10, 0, -10, 0)),
    block(STEEL, -4, -3, 8, 3),
    hole(box(5, -0.6, 6.2, 0.6)),
  ],
  side: [
    turned(DARK_WOOD, [5.4, -4.5, 6, 0]),
    turned(IRON, curve(4.6, -11, 0.6, -8, 4.6, -4.6)),
    domed(STEEL, blob(-3, -13, -3, -13, -3, -9.6, -7, -10, -10.5, -12.8, -10.5, -12.8)),
    block(STEEL, -4, -13.5, 8, -10.4, 0.7),
  ],
};

const cauldron: Sketch = {
  top: [
    pair(rod(IRON, 0.6, curve(5, -2, 9.4, 0, 5, 2))),
    disc(IRON, 0, 0, 6.6),
    inlay(STEEL, oval(0, 0, 5.5)),
    inlay('#6cc048', oval(0, 0, 4.4)),
    around(4, (bubble) => inlay('#b8ec84', oval(0, 1.4 + bubble / 2.4, 1.1 - bubble / 6))),
  ],
  side: [
    pair(rod(IRON, 1.3, [4, -3, 5.4, -0.7])),
    spread(3, -3, 2.6, (x, bubble) => disc('#8cd858', x, -11.4 - (bubble % 2), 1.9 - bubble / 3)),
    domed(IRON, blob(...symmetric(5, -11, 8.2, -7, 5.4, -1.4))),
    rod(STEEL, 1.3, [-6, -10.6, 6, -10.6]),
    fine(lighter(IRON, 0.5), closed(oval(0, -6.8, 1.5))),
  ],
};

export const FURNITURE: Record<string, Sketch> = {
  table: {
    top: [
      boards(14, 6, 4),
      at(-7, 0.6, PLATE),
      at(-1.5, -2.4, MUG.top),
      at(
        7,
        0.4,
        [inlay(BONE, box(-2.6, -3.2, 2.6, 3.2)), fine(IRON, ...spread(4, -1.8, 1.8, (y) => [-1.6, y, 1.6, y]))],
        1,
        14,
      ),
    ],
    side: [at(-5, -11.2, MUG.side), trestle(14.5, 11)],
  },
  'round table': {
    top: [roundTop(9.6), at(-2.5, 2, PLATE), at(3, -3, MUG.top)],
    side: [
      at(3, -11.2, MUG.side),
      turned(DARK_WOOD, curve(2.4, -9, 0.4, -6, 2, -2, 5.4, 0)),
      planks(WOOD, -10, -11, 10, -9, 1),
    ],
  },
  chair: {
    top: [
      staves(WOOD, 4.2, 4.4, 3),
      shade(SHADOW, 0.3, box(-4.2, -4, 4.2, -2.2)),
      rod(DARK_WOOD, 1.4, curve(-4.4, -3.8, 0, -5.6, 4.4, -3.8)),
    ],
    side: [
      rod(DARK_WOOD, 1.3, [-3.6, -0.7, -3.4, -7, -4.6, -13.8], [3.6, -0.7, 3.4, -6], [-3.4, -2.8, 3.4, -2.8]),
      planks(WOOD, -4.2, -7.2, 4.6, -5.6, 1),
    ],
  },
  stool: {
    top: roundTop(4),
    side: [pair(rod(DARK_WOOD, 1.2, [2, -5, 3.4, -0.6])), planks(WOOD, -4, -6.6, 4, -4.8, 1)],
  },
  bench: { top: boards(13.5, 3.4, 2), side: trestle(14, 6.5) },
  bed,
  bookshelf: {
    top: [
      block(DARK_WOOD, -14, -5.5, 14, 4.6),
      hole(box(-12.8, -2, 12.8, 3.2)),
      at(0, -2.6, books(1, 12.6, 5.6), 1, 180),
      planks(WOOD, -14, -5.5, 14, -1.6, 1),
    ],
    side: [
      block(DARK_WOOD, -12, -29, 12, 0),
      spread(3, -20, -2.4, (y, shelf) => [hole(box(-10.4, y - 7.2, 10.4, y)), at(0, y, books(shelf + 2, 10.2, 6.6))]),
      planks(WOOD, -13.2, -30.4, 13.2, -28.4, 1),
    ],
  },
  rug: {
    top: weave(20.5, 13.5),
    side: [
      pair(line(BONE, 0.6, [20, -0.5, 22.4, -0.2])),
      body(RED, box(-20.5, -1.4, 20.5, 0)),
      shade(GOLD, 1, ...spread(11, -18, 18, (x) => box(x - 0.6, -1.1, x + 0.6, -0.3))),
    ],
    isFlat: true,
  },
  banner: {
    top: [
      body(RED, blob(-5.5, -5, -2, -6.4, 2, -4, 5.5, -6, 5.5, -2.4, 2, -1, -2, -3.4, -5.5, -2)),
      rod(GOLD, 0.9, [-6, -5.6, 6, -5.6]),
    ],
    side: [
      body(RED, symmetric(5.4, 2, 5.4, 29, 0, 24)),
      shade(SHADOW, 0.2, [2.6, 2, 5.4, 2, 5.4, 29, 3.6, 27.3]),
      shade(WHITE, 0.1, [-3.6, 2, -1.6, 2, -2.6, 26]),
      fine(GOLD, closed(symmetric(4.2, 4, 4.2, 26.4, 0, 22.4))),
      at(0, 12, inlay(GOLD, star(4, 3.8, 1.3))),
      rod(GOLD, 1.1, [-6.6, 1.6, 6.6, 1.6]),
    ],
  },
  throne,
  anvil,
  cauldron,
};
