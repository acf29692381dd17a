import { projectOf } from './caves.ts';

/** By its edges. */
const box = (role, left, top, right, bottom, material?) => {
  return {
    role,
    kind: 'rect',
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
    material,
  };
};
const at = (type, x, y, more?) => ({ type, x, y, ...more });

export const PLAYER = { width: 0.7, height: 1.2, speed: 7, jump: 3 };

/** Two levels that touch, with a pool, a ladder, a key and a door, and a third behind an exit. */
export const SIDE_GAME = projectOf(
  [
    {
      name: 'Pool',
      view: 'side',
      width: 40,
      height: 24,
      world: { x: 0, y: 0, depth: 0 },
      shapes: [
        box('room', 2, 10, 30, 16),
        box('wall', 12, 15, 13, 16),
        box('room', 15, 16, 22, 22),
        box('fill', 15, 16, 22, 22, 'water'),
        box('room', 24, 2, 40, 6),
        box('room', 27, 6, 28, 10),
        box('fill', 27, 6, 28, 16, 'ladder'),
      ],
      markers: [
        at('start', 3, 15.5),
        at('key', 18.5, 21, { id: 'brass', name: 'Brass key' }),
        at('door', 34.5, 4, { width: 1, height: 4, fields: { key: 'brass' } }),
      ],
    },
    {
      name: 'Ledge',
      view: 'side',
      width: 20,
      height: 20,
      world: { x: 40, y: -6, depth: 0 },
      shapes: [box('room', 0, 1, 18, 12), box('fill', 8, 8, 14, 9, 'platform')],
      markers: [at('ability', 3, 11.5, { fields: { airJumps: 1 } }), at('exit', 13, 7.5, { fields: { level: 'end' } })],
    },
    {
      id: 'end',
      name: 'End',
      view: 'side',
      width: 100,
      height: 12,
      shapes: [box('room', 2, 2, 98, 8)],
      markers: [at('start', 4, 7.3), at('exit', 30, 7.5)],
    },
  ],
  { player: PLAYER },
);

/** A chasm to be crossed with an ability, lava, a gate, a link, and a key for a door in another level. */
export const TOP_GAME = projectOf(
  [
    {
      name: 'Chasm',
      width: 40,
      height: 20,
      shapes: [
        box('room', 2, 2, 38, 8),
        box('fill', 6, 2, 9, 8, 'water'),
        box('fill', 12, 2, 14, 8, 'chasm'),
        box('fill', 2, 2, 4, 3, 'lava'),
        box('wall', 17, 2, 18, 8, 'ice'),
        box('room', 2, 12, 38, 18),
      ],
      markers: [
        at('start', 3, 5),
        at('ability', 11, 7.5, { fields: { grants: 'wings' } }),
        at('item', 20, 7.5, { id: 'gem' }),
        at('link', 24, 7.5, { fields: { to: 'landing', needs: 'wings' } }),
        at('link', 5, 15, { id: 'landing' }),
        at('exit', 9, 15, { fields: { to: 'porch' } }),
      ],
    },
    {
      name: 'Vault',
      width: 40,
      height: 24,
      shapes: [
        box('room', 2, 2, 38, 22),
        box('wall', 10, 2, 12, 22),
        box('room', 10, 4, 12, 5),
        box('wall', 20, 2, 21, 17),
        box('fill', 20, 17, 21, 19, 'lava'),
      ],
      props: [{ id: 'crate', sprite: 'crate', x: 27, y: 13, scaleX: 4, scaleY: 4, blocks: true }],
      markers: [
        at('note', 4, 4.8, { id: 'porch' }),
        at('door', 10.5, 4.5, { fields: { key: 'gem' } }),
        at('exit', 15, 4.5),
        at('bat', 30, 20, { name: 'Bat', fields: { health: 5, position: 'left', prey: 'porch' } }),
      ],
    },
  ],
  {
    player: PLAYER,
    materials: [
      { name: 'chasm', behaviour: 'pit', color: '#101018', needs: 'wings' },
      { name: 'ice', behaviour: 'solid', color: '#a0d0ff', needs: 'wings' },
    ],
    markerTypes: [
      {
        name: 'bat',
        scene: 'res://bat.tscn',
        fields: [
          { name: 'health', type: 'integer' },
          { name: 'prey', type: 'marker' },
        ],
      },
    ],
  },
);
