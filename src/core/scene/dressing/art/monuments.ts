import { blob, body, box, curve, line, oval, rod, shade } from '../../vectors/figures.ts';
import {
  around,
  at,
  closed,
  cornersOf,
  dice,
  lumpy,
  pair,
  polar,
  spread,
  star,
  symmetric,
  times,
  type Part,
  type Sketch,
} from './outlines.ts';
import {
  block,
  BONE,
  DARK_WOOD,
  darker,
  disc,
  domed,
  faceted,
  fine,
  GOLD,
  hole,
  inlay,
  IRON,
  lighter,
  MASONRY,
  planks,
  RED,
  SHADOW,
  stone,
  turned,
  WOOD,
} from './surfaces.ts';

const MARBLE = lighter(MASONRY, 0.35);
const PLINTH = darker(MASONRY, 0.15);
const CARVING = darker(MASONRY);
const WATER = '#2c70b0';

function fluting(top: number, bottom: number): Part {
  return fine(darker(MARBLE, 0.35), ...spread(4, -3, 3, (x) => [x, top, x, bottom]));
}

const FOOTING: Part = [block(PLINTH, -7, -3, 7, 0, 0.6), turned(MARBLE, curve(5, -5, 7, -4, 5.6, -3))];
const DRUM: Part = [
  block(PLINTH, -9, -9, 9, 9, 1.1),
  disc(MARBLE, 0, 0, 7.4),
  around(16, () => fine(CARVING, [0, 5.8, 0, 7.2])),
];

const pillar: Sketch = {
  top: [DRUM, inlay(lighter(MARBLE, 0.15), oval(0, 0, 5.4)), fine(CARVING, closed(oval(0, 0, 3.8)))],
  side: [
    turned(MARBLE, [4.2, -43, 4.8, -4]),
    fluting(-42, -6),
    FOOTING,
    turned(MARBLE, curve(6.2, -44.4, 6.2, -43, 4.4, -41.6)),
    block(PLINTH, -7, -46.8, 7, -44.4, 0.6),
  ],
};

const brokenColumn: Sketch = {
  top: [DRUM, stone(3, 6, 6, MARBLE), at(7, 7, stone(5, 3, 2.6, MARBLE)), at(-7.6, 6.4, stone(8, 1.8, 1.8, MARBLE))],
  side: [
    faceted(
      MARBLE,
      [-4.6, -15, -4.6, -21, -1.6, -22.5, 1, -18, 4.6, -17, 4.6, -15],
      [-3.6, -15, -3.6, -20, -2, -20.6, 0.4, -16.8, 3.6, -16, 3.6, -15],
    ),
    turned(MARBLE, [4.6, -15, 4.8, -4]),
    fluting(-14.5, -6),
    FOOTING,
    at(8, -1.8, stone(5, 3.2, 3, MARBLE, 1.8)),
  ],
};

const statue: Sketch = {
  top: [
    faceted(PLINTH, star(4, 10, 10), star(4, 8.4, 8.4)),
    shade(SHADOW, 0.3, oval(1, 1, 7, 5.4)),
    domed(MASONRY, blob(...symmetric(3, -6.4, 6.4, -4, 6, 1, 2, 2))),
    body(lighter(MARBLE), symmetric(1, 4, 1, 8.4, 0, 10)),
    pair(rod(MARBLE, 1.9, curve(5, -1, 4.6, 3, 1, 3.8)), disc(MARBLE, 4.8, -1.4, 2.3)),
    rod(MARBLE, 0.8, [-2.8, 5.4, 2.8, 5.4]),
    disc(lighter(MARBLE, 0.2), 0, -1.4, 2.9),
    fine(CARVING, [0, -4.2, 0, 1.4]),
  ],
  side: [
    turned(MASONRY, curve(4.6, -29, 6, -20, 7, -6)),
    pair(block(MARBLE, 0.6, -17, 3.8, -6, 0.7)),
    turned(MARBLE, [4.2, -29.5, 3, -21, 4.4, -15.5]),
    body(lighter(MARBLE), symmetric(1, -20, 1, -8.4, 0, -6.4)),
    pair(rod(MARBLE, 1.9, curve(5, -27, 5.8, -22, 1, -22.6)), disc(MARBLE, 4.8, -28, 2.2)),
    rod(MARBLE, 0.9, [-3, -20, 3, -20]),
    domed(MARBLE, blob(...symmetric(0.4, -37.6, 3, -35.4, 3, -30.4, 1, -29.4))),
    hole(symmetric(2, -34, 2, -33, 0.45, -32.8, 0.45, -30.4)),
    block(PLINTH, -8, -6, 8, -1.6),
    block(PLINTH, -9.4, -2.2, 9.4, 0, 0.6),
  ],
};

const SIGIL: Part = [inlay(GOLD, star(8, 3, 1.7)), inlay(RED, oval(0, 0, 1))];

const altar: Sketch = {
  top: [
    block(PLINTH, -14, -9, 14, 9),
    block(MARBLE, -12, -6.6, 12, 6.6, 1.1),
    inlay(RED, box(-4.6, -7.2, 4.6, 8.2)),
    pair(fine(GOLD, [3.8, -7, 3.8, 8]), disc(GOLD, 8.2, 0, 1.7), inlay(BONE, oval(8.2, 0, 0.8))),
    SIGIL,
  ],
  side: [
    block(MASONRY, -11, -11, 11, -2),
    pair(
      fine(CARVING, closed(box(6, -8.6, 9.2, -4.2))),
      at(9, -13.6, turned(GOLD, curve(1.8, -4.6, 1.8, -2.6, -0.6, -1.6, 1.6, 0))),
    ),
    block(PLINTH, -13.5, -2.6, 13.5, 0, 0.6),
    block(MARBLE, -14, -13.4, 14, -10.4, 0.7),
    body(RED, symmetric(4.2, -13.5, 4.2, -5, 0, -3)),
    at(0, -8.6, SIGIL, 0.9),
  ],
};

function cross(color: string, height: number): Part {
  return inlay(color, symmetric(0.8, -4.5, 0.8, -1.8, 3, -1.8, 3, -0.2, 0.8, -0.2, 0.8, height - 4.5));
}

const COFFIN = symmetric(3.4, -13.6, 6.2, -6.5, 3.6, 13.6);

const coffin: Sketch = {
  top: [
    faceted(
      DARK_WOOD,
      COFFIN,
      cornersOf(COFFIN).flatMap(([x, y]) => [x * 0.78, y * 0.91]),
    ),
    fine(darker(DARK_WOOD), [-1.8, -12, -1.8, 12], [1.8, -12, 1.8, 12]),
    at(0, -3.5, cross(darker(GOLD, 0.1), 11)),
  ],
  side: [
    planks(DARK_WOOD, -13.4, -6.4, 13.4, 0, 3),
    block(lighter(DARK_WOOD, 0.12), -14.2, -8.6, 14.2, -6.2, 0.7),
    spread(3, -8, 8, (x) => line(GOLD, 0.6, curve(x - 1.6, -4.2, x, -1.4, x + 1.6, -4.2))),
  ],
};

const sarcophagus: Sketch = {
  top: [
    block(MASONRY, -9, -17.5, 9, 17.5, 1.6),
    domed(MARBLE, blob(...symmetric(2, -9, 5.6, -8.4, 4.4, 3, 3, 14, 1, 14))),
    disc(MARBLE, 0, -11, 2.9),
    inlay(lighter(MARBLE), symmetric(0.8, -2, 0.8, 10, 0, 12)),
    pair(
      rod(MARBLE, 1.3, curve(4, -6.6, 4, -2.6, 0.6, -4)),
      fine(CARVING, [0.7, -11.2, 1.7, -11.2], [0, -1.4, 2.6, -1.4]),
    ),
  ],
  side: [
    domed(MARBLE, blob(-11, -11, -9, -16, -2, -15.4, 10, -13.4, 13, -16, 14, -11)),
    disc(MARBLE, -12.4, -13.8, 2.4),
    block(MASONRY, -16.5, -10, 16.5, 0),
    spread(5, -12, 12, (x) => inlay(PLINTH, blob(x - 2, -2, x - 2, -2, x - 2, -8, x + 2, -8, x + 2, -2, x + 2, -2))),
    block(MARBLE, -18, -12, 18, -9.4, 0.7),
  ],
};

const grave: Sketch = {
  top: [
    at(0, 2, domed('#7c5c40', blob(...symmetric(3, -11, 5.4, -8, 5.4, 9, 3, 11.4)))),
    times(6, (clod) => at(...polar(clod * 137, 3, 7), at(0, 3, stone(clod, 1, 0.8, '#8c6c4c')))),
    block(MASONRY, -5.8, -13, 5.8, -9),
  ],
  side: [
    domed(MASONRY, blob(...symmetric(2, -14.6, 5, -13, 5, -6, 5, 0, 5, 0))),
    at(0, -7.6, cross(PLINTH, 9), 0.8),
    block(PLINTH, -6.4, -2, 6.4, 0, 0.6),
  ],
};

const well: Sketch = {
  top: [
    hole(oval(0, 0, 10)),
    inlay(darker(WATER, 0.3), oval(0.6, 0.8, 6.4)),
    fine(lighter(WATER), curve(-2.6, 3.6, 0.6, 5.6, 3.8, 3.4), curve(-1.6, -3, 0.6, -4, 2.6, -2.8)),
    times(11, (course) => {
      const wedge = (inner: number, outer: number, reach: number): number[] =>
        [-reach, 0, reach]
          .flatMap((turn) => polar(course * 32.73 + turn, outer))
          .concat([reach, -reach].flatMap((turn) => polar(course * 32.73 + turn, inner)));
      return faceted(darker(MASONRY, (course % 3) * 0.07), wedge(8, 12.4, 15.4), wedge(8.8, 11.6, 11));
    }),
    rod(WOOD, 1.7, [-12.6, 0, 12.6, 0]),
    pair(block(DARK_WOOD, 9, -1.8, 12, 1.8, 0.5)),
    spread(4, -1.8, 1.8, (x) => rod('#d0bc88', 0.7, [x, -1.3, x, 1.3])),
  ],
  side: [
    pair(planks(DARK_WOOD, 8, -24, 10, -8, 1)),
    rod(WOOD, 1.4, [-11, -19.5, 12.4, -19.5, 12.4, -16.5, 14, -16.5]),
    line('#d0bc88', 0.6, [0, -19.5, 0, -15]),
    turned(WOOD, [2.3, -15, 1.8, -11.4]),
    fine(IRON, [-2.1, -13.8, 2.1, -13.8]),
    turned(darker(RED, 0.1), [8, -30.5, 13.6, -23.5]),
    fine(darker(RED, 0.6), [-9.8, -28.2, 9.8, -28.2], [-11.6, -25.8, 11.6, -25.8]),
    times(3, (course) => {
      const count = 4 + (course % 2);
      const reach = 11.4 / count;
      return spread(count, reach - 11.4, 11.4 - reach, (x, index) =>
        block(
          darker(MASONRY, ((index + course) % 3) * 0.08),
          x - reach,
          -3.2 * (course + 1),
          x + reach,
          -3.2 * course,
          0.5,
        ),
      );
    }),
  ],
};

const obelisk: Sketch = {
  top: [
    block(PLINTH, -9, -9, 9, 9),
    faceted(darker(MASONRY, 0.3), box(-6, -6, 6, 6), box(-3.6, -3.6, 3.6, 3.6)),
    faceted(GOLD, box(-3.4, -3.4, 3.4, 3.4), box(-0.1, -0.1, 0.1, 0.1)),
  ],
  side: [
    faceted(darker(MASONRY, 0.3), symmetric(0, -38, 3.6, -32, 5.4, -3), symmetric(0, -37, 2.2, -31.6, 3.4, -3)),
    spread(5, -28, -8, (y, rune) => at(0, y, line(GOLD, 0.5, lumpy(dice(rune), 4, 1.7, 1.7, 0.3), [0, -1.7, 0, 1.7]))),
    block(PLINTH, -7, -3.4, 7, 0, 0.7),
  ],
};

export const MONUMENTS: Record<string, Sketch> = {
  pillar,
  'broken column': brokenColumn,
  statue,
  altar,
  coffin,
  sarcophagus,
  grave,
  well,
  obelisk,
};
