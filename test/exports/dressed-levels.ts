import { PNG } from 'pngjs';
import { projectOf } from './caves.ts';

function pictureOf(id, width, height, colorAt) {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) png.data.set(colorAt(at % width, Math.floor(at / width)), at * 4);
  return { id, mediaType: 'image/png', data: PNG.sync.write(png).toString('base64') };
}

const room = (x, y, width, height, more) => ({ role: 'room', kind: 'rect', x, y, width, height, ...more });
const flag = (id, x, y, more) => ({ id, sprite: 'flag', x, y, ...more });

/** As large as Godot's viewport, so that it shows a level as if its camera were on the middle. */
export const SIZE = { width: 72, height: 40 };

export const FLAGS = [
  flag('plain', 5, 5),
  flag('flipped', 9, 5, { flipX: true }),
  flag('turned', 13, 5, { flipY: true, rotation: 90 }),
  flag('large', 19, 6, { scaleX: 3, scaleY: 2, rotation: 180, blocks: true }),
  flag('tinted', 5, 10, { tint: '#ff8040', opacity: 0.5 }),
  flag('front', 10, 10, { inFront: true }),
  flag('under', 10.5, 10.5),
  flag('askew', 17, 12, { rotation: 30, scaleX: 2, flipX: true, blocks: true }),
];

/** The sprite `flag` has four colours, so that every flip and turn of it looks different. */
export const DRESSED = projectOf(
  [
    {
      name: 'Props',
      ...SIZE,
      shapes: [room(13, 9, 22, 14), room(45, 20, 30, 24, { dressing: 'rubble' })],
      props: FLAGS,
      markers: [{ type: 'start', x: 5, y: 14 }],
    },
    {
      name: 'Dark',
      ...SIZE,
      ambient: 0.3,
      shapes: [room(10, 10, 14, 12), room(25, 10, 14, 12), room(17.5, 10, 1, 2), room(10, 19, 14, 4)],
      props: [{ id: 'torch', sprite: 'torch', x: 29, y: 6 }],
      labels: [{ id: 'sign', text: 'Hall <of> "Зал"\nSecond line', x: 45, y: 28, size: 2, color: '#00ff00' }],
      markers: [
        { id: 'lamp', type: 'light', x: 14, y: 10, fields: { radius: 12 } },
        { type: 'door', name: 'Gate', x: 17.5, y: 10, width: 1, height: 2 },
      ],
    },
    {
      name: 'Hills',
      ...SIZE,
      view: 'side',
      background: '#203060',
      shapes: [room(36, 15, 72, 30)],
      backdrops: [
        { id: 'far', name: 'Far', picture: 'hills', x: 30, y: 20, width: 8, height: 4, repeatX: true, parallaxX: 0.5 },
      ],
    },
  ],
  {
    sprites: [{ name: 'flag', picture: 'flag', width: 2, height: 1 }],
    pictures: [
      pictureOf('flag', 32, 16, (x, y) => [x < 12 ? 250 : 20, y < 6 ? 240 : 30, 200, 255]),
      pictureOf('hills', 64, 32, (x, y) => [40, 160, x * 3, y > Math.abs(x - 20) ? 255 : 0]),
    ],
  },
);
