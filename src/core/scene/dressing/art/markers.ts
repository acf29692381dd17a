// Markers float, so they are drawn around their middle in both views.
import { blob, body, box, curve, line, oval, rod, shade } from '../../vectors/figures.ts';
import { at, closed, pair, spread, star, symmetric, type Part } from './outlines.ts';
import {
  block,
  BONE,
  darker,
  disc,
  domed,
  faceted,
  glint,
  GOLD,
  hole,
  inlay,
  IRON,
  LEAF,
  lighter,
  MASONRY,
  RED,
  staves,
  strap,
  WOOD,
} from './surfaces.ts';

/** Keys and locks are nearly white, so that a tint gives them their colour. */
const SILVER = '#f4f0e4';

function door(color: string): Part {
  return [
    staves(color, 3.2, 13, 3),
    [-8.6, 6.8].map((y) => strap(IRON, -3.2, y, 3.2, y + 1.8)),
    [-15.2, 12].map((y) => block(MASONRY, -5, y, 5, y + 3.2, 0.7)),
  ];
}

const PADLOCK: Part = [
  rod(lighter(IRON, 0.5), 1.1, curve(-2.3, -1, -2.6, -5.2, 2.6, -5.2, 2.3, -1)),
  block(SILVER, -4, -1.6, 4, 4.6, 0.7),
  hole(oval(0, 0.8, 1), box(-0.45, 1, 0.45, 3.4)),
];

const KEY: Part = [
  body(SILVER, [-1, -0.8, 7.4, -0.8, 7.4, 3.4, 5.9, 3.4, 5.9, 2, 4.9, 2, 4.9, 3.4, 3.4, 3.4, 3.4, 0.8, -1, 0.8]),
  disc(SILVER, -3.8, 0, 3.4),
  hole(oval(-4, 0, 1.4)),
];

const FLAG = [
  ...curve(-3, -6.4, 0, -7.4, 3, -4.6, 6.4, -5.6),
  4.8,
  -2.6,
  ...curve(6.4, 0.4, 3, 1.4, 0, -1.4, -3, -0.4),
];

function arch(reach: number, top: number): number[] {
  return blob(...symmetric(reach * 0.45, top, reach, top + reach * 0.6, reach, 2, reach, 6.8, reach, 6.8));
}

const GEM = [3.4, -5, 6.2, -1.6, 0, 6.2, -6.2, -1.6, -3.4, -5];

export const MARKERS: Record<string, Part> = {
  door: [door(WOOD), line(GOLD, 0.8, closed(oval(0, 0, 1.6)))],
  'locked door': [door(lighter(MASONRY, 0.25)), PADLOCK],
  key: at(-0.3, -0.5, KEY, 0.92),
  start: [
    domed(MASONRY, oval(-3, 5.4, 3.6, 1.6)),
    body(lighter(LEAF, 0.1), FLAG),
    shade('#ffffff', 0.25, [-3, -6.4, 0, -6.6, 0, -0.6, -3, -0.4]),
    rod(BONE, 0.9, [-3.2, -6.4, -3.2, 5]),
  ],
  exit: [
    domed(MASONRY, arch(6.6, -7)),
    hole(arch(4.4, -4.8)),
    spread(4, 5.2, -0.6, (y, step) =>
      inlay(darker('#ffe8a8', step * 0.17), box(step * 0.55 - 4, y, 4 - step * 0.55, y + 1.5)),
    ),
    block(GOLD, -1.3, -7.2, 1.3, -4.4, 0.5),
  ],
  item: [
    faceted(
      '#48b8f0',
      GEM,
      GEM.map((length, axis) => length * 0.45 - (axis % 2) * 1.2),
    ),
    glint(-2.6, -3, 2.2),
  ],
  enemy: [
    pair(body(BONE, blob(2, -3.4, 4.6, -4.4, 5.6, -7.2, 5.6, -7.2, 7, -3, 4.4, -0.6))),
    domed(lighter(RED, 0.08), blob(...symmetric(3, -5, 6, -1.6, 5, 4.4, 1.6, 7))),
    pair(inlay('#ffe060', [0.8, 0.6, 4, -1.6, 3.6, 1.2])),
    hole(blob(...symmetric(3.4, 2.6, 3.4, 2.6, 1.6, 5.4))),
    pair(inlay(BONE, [0.9, 2.6, 2.5, 2.6, 1.6, 4.6])),
  ],
  ability: [disc('#7c54d0', 0, 0, 6.6), at(0, 0.3, faceted('#ffdc60', star(5, 5.8, 2.5), star(5, 0.2, 0.1)))],
};
