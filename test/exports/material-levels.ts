import { NASTY, projectOf } from './caves.ts';

/** By its top left corner. */
const box = (role, left, top, width, height, more) => ({
  role,
  kind: 'rect',
  x: left + width / 2,
  y: top + height / 2,
  width,
  height,
  ...more,
});
const fill = (material, left, top, width, height) => box('fill', left, top, width, height, { material });

/** Text that is a path, a Godot order, and a name that LDtk's loaders take for collision. */
export const ODD = `Solid ../goo-noimp ${NASTY}`;

/**
 * In "Shaft", the player starts over a platform at row 9, with the floor at row 12. To the right lie water, a ladder,
 * a gate and spikes. "Hall" is seen from the top.
 */
export const MATERIALS = projectOf(
  [
    {
      name: 'Shaft',
      view: 'side',
      width: 40,
      height: 16,
      shapes: [
        box('room', 2, 2, 36, 10),
        fill('platform', 4, 9, 4, 1),
        fill('water', 12, 10, 4, 2),
        fill('ladder', 19, 6, 1, 6),
        box('wall', 23, 2, 2, 10, { material: 'cracked' }),
        fill('spikes', 30, 11, 3, 1),
        fill('lava', 34, 10, 4, 2),
        fill('flagstones', 26, 3, 8, 4),
        fill('earth', 0, 12, 20, 4),
      ],
      markers: [{ type: 'start', x: 6, y: 5 }],
    },
    {
      name: 'Hall',
      width: 56,
      height: 40,
      shapes: [
        { role: 'room', kind: 'ellipse', x: 34, y: 22, width: 38, height: 30, roughness: 0.7 },
        box('room', 3, 4, 16, 12, { material: 'flagstones', lining: 'masonry' }),
        { role: 'fill', kind: 'ellipse', x: 44, y: 16, width: 9, height: 8, roughness: 0.6, material: 'moss' },
        {
          role: 'fill',
          kind: 'path',
          width: 3.5,
          roughness: 0.5,
          smoothing: 1,
          material: 'water',
          points: [
            [28, 0],
            [33, 14],
            [29, 26],
            [35, 40],
          ],
        },
        fill('planks', 26, 18, 11, 2),
        { role: 'fill', kind: 'ellipse', x: 43, y: 28, width: 11, height: 9, roughness: 0.6, material: 'chasm' },
        { role: 'fill', kind: 'ellipse', x: 22, y: 26, width: 9, height: 8, roughness: 0.6, material: 'lava' },
        box('wall', 21, 25, 2, 2, { material: 'ice' }),
        box('room', 3, 24, 8, 8, { material: ODD }),
        box('wall', 6, 27, 2, 2),
        fill('spikes', 6, 7, 3, 2),
        fill('platform', 12, 7, 3, 2),
        fill('ladder', 10, 11, 1, 3),
        box('wall', 17, 10, 1, 6, { material: 'cracked' }),
      ],
      markers: [{ type: 'start', x: 38, y: 22 }],
    },
    { name: 'Plain', shapes: [box('room', 2, 2, 10, 8)] },
  ],
  {
    name: 'Materials',
    materials: [
      { name: 'cracked', behaviour: 'solid', color: '#a0683c', needs: 'bombs' },
      { name: ODD, behaviour: 'liquid', color: '#66cc44', needs: NASTY },
    ],
  },
);
