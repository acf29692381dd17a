import { blob, body, curve, line, only, oval, rod, shade } from '../../vectors/figures.ts';
import {
  at,
  between,
  dice,
  pair,
  polar,
  spread,
  symmetric,
  times,
  type Corner,
  type Part,
  type Sketch,
} from './outlines.ts';
import { BONE, darker, disc, domed, fine, hole, SHADOW } from './surfaces.ts';

const SKULL: Part = [
  domed(BONE, blob(...symmetric(2.6, -4.6, 4.6, -2, 4.2, 1.8, 2.4, 2, 2.4, 4.6, 0.8, 4.6))),
  pair(hole(blob(0.6, -0.8, 3.2, -1.6, 3.2, 1.3, 0.8, 1.2))),
  hole([0, 1.1, 0.7, 2.5, -0.7, 2.5]),
  fine(darker(BONE, 0.6), ...spread(3, -1.1, 1.1, (x) => [x, 3.3, x, 4.5]), [1, -4.4, 0.6, -3.3, 1.3, -2.6]),
];

function bone(length: number): Part {
  const end = length / 2;
  return [
    body(
      BONE,
      blob(
        ...symmetric(
          0.2,
          -end + 0.4,
          1.4,
          -end - 0.5,
          1.9,
          1.2 - end,
          0.55,
          2 - end,
          0.55,
          end - 2,
          1.9,
          end - 1.2,
          1.4,
          end + 0.5,
          0.2,
          end - 0.4,
        ),
      ),
    ),
    shade(SHADOW, 0.2, [0.1, 2 - end, 0.6, 2 - end, 0.6, end - 2, 1.4, end - 0.4, 0.1, end - 1]),
  ];
}

const RIBS: Part = [
  spread(4, -5, 2.5, (y, rib) => {
    const reach = [4.2, 5.6, 5.6, 4.4][rib]!;
    return pair(rod(BONE, 0.9, curve(0, y, reach * 0.7, y - 1.2, reach, y + 0.6, reach - 0.8, y + 2.2)));
  }),
  rod(BONE, 1.3, [0, -7, 0, 7]),
  fine(darker(BONE), ...spread(9, -6, 6, (y) => [-0.6, y, 0.6, y])),
];

const RIBS_LYING: Part = [
  spread(5, -6, 5, (x, rib) =>
    rod(
      BONE,
      0.9,
      curve(x, -1, x - 2.6, -4, x - 1.4, Math.abs(rib - 1.5) * 0.9 - 9, x + 0.8, Math.abs(rib - 1.5) - 9.4),
    ),
  ),
  rod(BONE, 1.3, [-8, -0.8, 8.5, -0.8]),
];

const SKELETON: Part = [
  pair(
    at(3.4, 12.5, bone(10), 0.85, -12),
    at(7, -1, bone(9), 0.75, -16),
    domed(BONE, blob(0, 5, 4.4, 3.6, 3.4, 8, 0, 8.4)),
  ),
  at(0, -1.5, RIBS, 0.85),
  at(0.6, -11.5, SKULL, 0.9, 14),
];

/** Threads from a hub to some anchors, and sagging ones between them. */
function web(hub: Corner, anchors: Corner[]): Part {
  const threads = anchors.slice(1).flatMap((to, index) =>
    spread(5, 0.2, 0.9, (share) => {
      const [start, end] = [between(hub, anchors[index]!, share), between(hub, to, share)];
      return curve(...start, ...between(hub, between(start, end, 0.5), 0.82), ...end);
    }),
  );
  const spokes = anchors.map((anchor) => [...hub, ...anchor]);
  return [
    only(['stone'], { ...line(SHADOW, 0.8, ...spokes, ...threads), opacity: 0.25 }),
    fine('#f0eef4', ...spokes, ...threads),
    only(['tiles'], {
      ...line('#f0eef4', 0, ...spokes, ...threads.filter((_, thread) => thread % 5 === 2 || thread % 5 === 4)),
      opacity: 0.7,
    }),
  ];
}

const roll = dice(2);
const ORB = times(9, (spoke) => polar(spoke * 40 + roll(-8, 8), roll(12.5, 15)));

const EGGS = [
  [-3, 2.4, 2.6],
  [3, 2.6, 2.4],
  [0, -2, 3.2],
] as const;

export const REMAINS: Record<string, Sketch> = {
  bone: { top: at(0, 0, bone(12), 1, 40), side: at(0, -1.5, bone(12), 1, 90) },
  bones: {
    top: [at(1, 2, bone(15), 1, 65), at(-2, -1, bone(13), 1, -25), at(5.5, -5, bone(8), 0.8, 110)],
    side: [at(1, -3.4, bone(14), 1, 68), at(-3, -1.5, bone(13), 1, 92), at(7, -1.2, bone(8), 0.75, 95)],
  },
  skull: { top: SKULL, side: at(0, -4.4, SKULL, 1, -8) },
  skulls: {
    top: [
      at(0, 1, bone(18), 1, 55),
      at(-4.5, 3.5, SKULL, 0.9, 30),
      at(5, 3, SKULL, 0.85, -40),
      at(0, -3.5, SKULL, 1, 8),
    ],
    side: [
      at(5, -8, bone(13), 1, 35),
      at(0, -10, SKULL, 0.95, 6),
      at(-4.4, -4.2, SKULL, 0.95, -12),
      at(4.4, -4.2, SKULL, 0.95, 14),
    ],
  },
  ribcage: { top: at(0, 0, RIBS, 1.25), side: RIBS_LYING },
  skeleton: {
    top: SKELETON,
    side: [at(11, -1.4, bone(13), 1, 92), at(-2, 0, RIBS_LYING, 0.85), at(-13, -4, SKULL, 0.9, -35)],
  },
  web: {
    top: web([0.5, -0.5], [...ORB, ORB[0]!]),
    side: web(
      [0, 0],
      spread(7, 2, 178, (turn) => polar(turn, 15, 22)),
    ),
    isFlat: true,
  },
  eggs: {
    top: EGGS.map(([x, y, radius]) => disc('#d4dcb0', x, y, radius)),
    side: EGGS.toReversed().map(([x, , radius]) =>
      domed('#d4dcb0', oval(x * 1.2, -1.3 * radius, radius, 1.35 * radius)),
    ),
  },
};
