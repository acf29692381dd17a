import { blob, body, box, curve, glow, line, oval, rod, shade } from '../../vectors/figures.ts';
import { around, at, closed, pair, polar, spread, star, times, type Part, type Sketch } from './outlines.ts';
import {
  blaze,
  block,
  BONE,
  DARK_WOOD,
  disc,
  faceted,
  fine,
  FIRE,
  flame,
  hole,
  inlay,
  IRON,
  stone,
  turned,
  WOOD,
} from './surfaces.ts';

const GLASS = '#ffd870';

const WICK_FLAME: Part = [
  glow(FIRE, 0.4, 0, -1.6, 2.8),
  body(GLASS, blob(0, -3.6, 0, -3.6, 1.3, -0.8, 0, 0.2, -1.3, -0.8)),
  shade('#ffffff', 0.9, oval(0, -1, 0.4, 0.7)),
];
const CANDLES = [
  [0, -2.6, 9],
  [-3.4, 2, 6],
  [3.2, 2.4, 4],
] as const;

function candle(height: number): Part {
  return [turned(BONE, [1.2, -height, 1.2, -1, 2, 0]), at(0, -height - 0.5, WICK_FLAME)];
}

const candles: Sketch = {
  top: [glow(FIRE, 0.35, 0, 0, 8), CANDLES.map(([x, y, height]) => at(x, y + 3, candle(height / 3)))],
  side: CANDLES.map(([x, , height]) => at(x, 0, candle(height))),
};

const torch: Sketch = {
  top: [
    block(IRON, -2.6, -7, 2.6, -5.2, 0.5),
    rod(WOOD, 1.6, [0, -5, 0, 0]),
    disc(IRON, 0, 1, 2.4),
    at(0, 1, blaze(4.6)),
  ],
  side: [
    turned(WOOD, [1.3, -12, 0.8, 0]),
    at(0, -12.6, flame(9.5)),
    turned(IRON, [2.6, -13.4, 1.3, -10.4]),
    block(IRON, -1.7, -6, 1.7, -4.4, 0.4),
  ],
};

const brazier: Sketch = {
  top: [
    around(3, () => rod(IRON, 1.6, [0, -5, 0, -8.6])),
    disc(IRON, 0, 0, 7),
    hole(oval(0, 0, 5.6)),
    around(9, (coal) => inlay(coal % 2 ? '#a83418' : '#5c3028', oval(0, 4.2, 1.3, 1))),
    blaze(5.4),
  ],
  side: [
    pair(rod(IRON, 1.1, curve(2.6, -8, 1.6, -4, 5, -0.6))),
    at(0, -11, flame(11)),
    turned(IRON, curve(6.4, -11.6, 5.6, -8, 1.6, -7)),
    rod('#8c8c98', 0.9, [-6.4, -11.6, 6.4, -11.6]),
  ],
};

const campfire: Sketch = {
  top: [
    hole(oval(0, 0, 7.4)),
    times(10, (index) => at(...polar(index * 36, 7.8), stone(index, 2.5, 2.3))),
    around(3, () => rod(DARK_WOOD, 1.7, [-5, 0.5, 5, -0.5]), 15),
    blaze(5.4),
  ],
  side: [
    at(0, -2.6, flame(15)),
    pair(rod(DARK_WOOD, 2, [-6.4, -1.4, 3, -4.6])),
    spread(5, -8.4, 8.4, (x, index) => at(x, -1.2, stone(index, 2.4, 2.1, undefined, 1.2))),
  ],
};

const lantern: Sketch = {
  top: [
    glow(FIRE, 0.45, 0, 0, 8),
    body(GLASS, star(3, 4.6, 4.6)),
    around(6, () => line(IRON, 0.7, [0, 0, 0, -4.6])),
    faceted(IRON, star(3, 2.6, 2.6), star(3, 1, 1)),
  ],
  side: [
    glow(FIRE, 0.4, 0, -5, 7.6),
    line('#8c8c98', 0.6, closed(oval(0, -12.4, 1.7))),
    body(GLASS, box(-2.8, -8.4, 2.8, -1.4)),
    at(0, -2, flame(5.4)),
    pair(fine(IRON, [1.9, -8.4, 1.9, -1.4])),
    turned(IRON, [1, -11, 3.8, -8.4]),
    turned(IRON, [3, -1.6, 3.6, 0]),
  ],
};

export const LIGHTS: Record<string, Sketch> = { candles, torch, brazier, campfire, lantern };
