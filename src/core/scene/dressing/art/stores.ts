import { blob, body, box, curve, line, oval, rod, shade } from '../../vectors/figures.ts';
import {
  around,
  at,
  closed,
  dice,
  lumpy,
  pair,
  polar,
  spread,
  symmetric,
  times,
  type Part,
  type Sketch,
} from './outlines.ts';
import {
  block,
  DARK_WOOD,
  darker,
  disc,
  domed,
  fine,
  glint,
  GOLD,
  hole,
  inlay,
  IRON,
  lighter,
  planks,
  RED,
  rivets,
  SHADOW,
  staves,
  strap,
  turned,
  WHITE,
  WOOD,
} from './surfaces.ts';

const BURLAP = '#c0a474';
const CLAY = '#b86c48';

const barrel: Sketch = {
  top: [
    disc(DARK_WOOD, 0, 0, 6),
    around(14, () => fine(darker(DARK_WOOD), [0, 4.6, 0, 6])),
    inlay(lighter(IRON, 0.2), oval(0, 0, 5)),
    inlay(WOOD, oval(0, 0, 4.1)),
    shade(SHADOW, 0.25, blob(-4.2, 1.5, -3.8, -3.6, 1.6, -4.4, 3, -2.8, -2.2, -2.6)),
    fine(darker(WOOD), [-2, -3.5, -2, 3.5], [0, -4.1, 0, 4.1], [2, -3.5, 2, 3.5]),
    hole(oval(1, 1.5, 0.6)),
  ],
  side: [
    turned(WOOD, curve(4.8, -14.5, 7.6, -7.2, 4.8, 0)),
    fine(
      darker(WOOD),
      ...spread(4, -0.66, 0.66, (share) => curve(4.8 * share, -14.5, 7.6 * share, -7.2, 4.8 * share, 0)),
    ),
    [-12, -3.8].map((y) => strap(IRON, -6, y, 6, y + 1.4)),
  ],
};

const CRATE: Part = [
  planks(darker(WOOD, 0.15), -6, -6, 6, 6, 4),
  shade(SHADOW, 0.3, [-4.3, -4.3, 4.3, -4.3, 4.3, -3.4, -3.4, -3.4, -3.4, 4.3, -4.3, 4.3]),
  inlay(lighter(WOOD, 0.12), [-5.4, 4.2, 4.2, -5.4, 5.4, -4.2, -4.2, 5.4]),
  around(4, (side) => inlay(side % 3 ? WOOD : lighter(WOOD, 0.22), box(-6, -6, 4.3, -4.3))),
  around(4, () => rivets([-5.1, -5.1])),
];

const TIED_SACK: Part = [
  body(BURLAP, [-1.2, -9, -3, -13, -0.8, -12.2, 0.6, -13.4, 3, -12.6, 1.2, -9]),
  domed(BURLAP, blob(...symmetric(1, -10.4, 4.6, -7.5, 6.4, -1.5, 4, 0.2))),
  fine(darker(BURLAP), curve(-0.6, -9.5, -2.4, -7.5, -2.8, -5), curve(0.6, -9.5, 1.8, -8, 2, -6)),
  rod(DARK_WOOD, 0.6, [-1.7, -10, 1.7, -10, 3, -8.4]),
];

const sack: Sketch = {
  top: at(0, 5.6, TIED_SACK, 0.88),
  side: TIED_SACK,
};

const pot: Sketch = {
  top: [
    pair(rod(CLAY, 0.9, [4, 0, 5.8, 0])),
    disc(CLAY, 0, 0, 4.8),
    fine(lighter(CLAY, 0.5), closed(oval(0, 0, 3.8))),
    inlay(lighter(CLAY), oval(0, 0, 2.7)),
    hole(oval(0, 0, 1.8)),
  ],
  side: [
    pair(rod(CLAY, 0.7, curve(2, -10.6, 6, -11, 4.4, -7))),
    turned(CLAY, curve(3.2, -12.5, 1.2, -10.6, 5.6, -8, 4.8, -3, 2.4, 0)),
    line(lighter(CLAY, 0.6), 0.4, spread(9, -4, 4, (x, step) => [x, step % 2 ? -7 : -5.6]).flat()),
    rod(lighter(CLAY, 0.15), 0.8, [-3, -12.6, 3, -12.6]),
  ],
};

const HASP: Part = [
  body(GOLD, blob(...symmetric(1.6, -1.8, 1.6, -1.8, 1.8, 1.2, 0.4, 2.2))),
  hole(oval(0, -0.2, 0.6), box(-0.25, 0, 0.25, 1.2)),
];

const chest: Sketch = {
  top: [
    planks(darker(CLAY, 0.2), -9, -5.5, 9, 5, 4),
    shade(WHITE, 0.14, box(-9, -3.6, 9, -1)),
    shade(SHADOW, 0.25, box(-9, 2.4, 9, 5)),
    pair(strap(GOLD, 5, -5.5, 7, 5)),
    at(0, 4.2, HASP, 0.9),
  ],
  side: [
    domed(darker(CLAY, 0.15), blob(...symmetric(5, -12.5, 9, -12.5, 9, -6.5, 9, -6.5))),
    fine(darker(CLAY, 0.6), [-8.4, -10, 8.4, -10]),
    planks(darker(CLAY, 0.25), -9, -7, 9, 0, 3),
    pair(strap(GOLD, 4.6, -12.4, 6.6, 0)),
    strap(GOLD, -9, -7.8, 9, -6.5),
    at(0, -6.4, HASP),
  ],
};

function coins(reachY: number): Part {
  const roll = dice(8);
  return [
    domed(darker(GOLD, 0.1), blob(...lumpy(roll, 11, 8.4, reachY))),
    times(26, (coin) => {
      const out = Math.sqrt(1 - coin / 26);
      return inlay(
        lighter(GOLD, roll(0, 0.45)),
        oval(...polar(coin * 137.5, 8.6 * out, reachY * out), 1.25, roll(0.7, 1.25)),
      );
    }),
    at(2.5, -1, block(RED, -1.3, -1.3, 1.3, 1.3, 0.7), 1, 40),
    glint(-3, -reachY / 2, 2),
  ];
}

function wheel(color: string, radius: number): Part {
  return [
    around(4, () => rod(color, 0.6, [-radius, 0, radius, 0]), 20),
    rod(color, 1.2, closed(oval(0, 0, radius))),
    disc(IRON, 0, 0, 1.3),
  ];
}

const cart: Sketch = {
  top: [
    pair(rod(DARK_WOOD, 1.2, [4.5, 6, 3.6, 17]), block(IRON, 8, -11, 10, 1, 0.5)),
    at(0, -4.5, staves(WOOD, 7, 12, 5)),
    rod(DARK_WOOD, 1.2, closed(box(-6.6, -16.4, 6.6, 7.4))),
    at(-1, -10, sack.top, 0.75),
    at(1, 0, CRATE, 0.6, 14),
  ],
  side: [
    at(-9, -11, sack.side, 0.85),
    at(1, -16, CRATE, 0.7),
    rod(DARK_WOOD, 1.2, [-15, -8, 8, -8, 18, -5], [9, -7.6, 9, -0.6]),
    planks(WOOD, -17, -15, 8, -8.5, 3),
    [-16, 5.5].map((x) => strap(DARK_WOOD, x, -16, x + 1.6, -8.5)),
    at(-4.5, -6.4, wheel(DARK_WOOD, 5.6)),
  ],
};

const COAL = '#55505c';
const load = (x: number, y: number, index: number): Part =>
  at(x, y, domed(index % 3 === 1 ? GOLD : COAL, lumpy(dice(index), 6, 2.8)));

const mineCart: Sketch = {
  top: [
    [-5.5, 5.5].map((x) => body(darker(IRON), box(x - 2, -6.4, x + 2, 6.4))),
    block(lighter(IRON, 0.15), -9.5, -5.4, 9.5, 5.4),
    hole(box(-8, -4, 8, 4)),
    spread(7, -5.4, 5.4, (x, index) => load(x, index % 2 ? -1.4 : 1.4, index)),
  ],
  side: [
    spread(6, -6.5, 6.5, (x, index) => load(x, -12 - (index % 2), index)),
    turned(lighter(IRON, 0.12), [9.5, -11.5, 7.6, -3]),
    strap(lighter(IRON, 0.25), -10, -12, 10, -10.2),
    pair(disc(darker(IRON, 0.2), 4.8, -2.6, 2.5), rivets([4.8, -2.6])),
  ],
};

export const STORES: Record<string, Sketch> = {
  barrel,
  barrels: {
    top: [at(-6.4, 5, barrel.top), at(6.4, 5.6, barrel.top), at(0, -6, barrel.top)],
    side: [at(0, -14.8, barrel.side), at(-6.8, 0, barrel.side), at(6.8, 0, barrel.side)],
  },
  crate: { top: CRATE, side: at(0, -7, CRATE, 1.15) },
  crates: {
    top: [at(-6.5, 6, CRATE, 1.1), at(7, 6.5, CRATE, 0.95, 8), at(-1, -6, CRATE, 1, -12)],
    side: [at(-7, -7, CRATE, 1.15), at(7.4, -6.2, CRATE), at(-3, -20.4, CRATE)],
  },
  sack,
  pot,
  chest,
  treasure: { top: coins(7), side: at(0, -1.5, coins(5)) },
  cart,
  'mine cart': mineCart,
};
