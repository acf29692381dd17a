import { createCanvas, loadImage } from '@napi-rs/canvas';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { planExport } from '../../src/core/formats/plan.ts';
import { createProject } from '../../src/core/project/create.ts';
import { projectSchema } from '../../src/core/project/schema/project.ts';

const SCALE = 16;
const [RED, GREEN, BLUE, WHITE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
];

/** Red and green over blue and white. */
const png = Object.assign(new PNG({ width: 2, height: 2 }), {
  data: Buffer.from([RED, GREEN, BLUE, WHITE].flatMap((color) => [...color, 255])),
});

function projectWith(props) {
  const room = { id: 'room', role: 'room', kind: 'rect', x: 8, y: 8, width: 14, height: 14 };
  return projectSchema.parse({
    ...createProject('Test'),
    pictures: [{ id: 'quarters', mediaType: 'image/png', data: PNG.sync.write(png).toString('base64') }],
    sheets: [{ id: 'sheet', name: 'Sheet', picture: 'quarters', tileWidth: 1, tileHeight: 1, cellSize: 1 }],
    sprites: [
      { name: 'whole', width: 4, height: 4, picture: 'quarters' },
      { name: 'right', width: 4, height: 4, sheet: 'sheet', tile: [1, 0], span: [1, 2] },
      { name: 'broken', width: 4, height: 4, picture: 'gone' },
    ],
    levels: [
      {
        id: 'level',
        width: 16,
        height: 16,
        layers: [
          { id: 'layer', shapes: [room] },
          { id: 'unseen', hidden: true },
        ],
        props: props.map((prop, at) => ({ id: `p${at}`, sprite: 'whole', x: 8, y: 8, ...prop })),
      },
    ],
  });
}

async function exported(project, format, look) {
  const { files, notes } = await planExport(project, { format, look, scale: SCALE });
  return { bytes: Buffer.concat((await Array.fromAsync(files[0].chunks())).map((chunk) => Buffer.from(chunk))), notes };
}

async function pixelsOf(bytes) {
  const context = createCanvas(16 * SCALE, 16 * SCALE).getContext('2d');
  context.drawImage(await loadImage(bytes), 0, 0);
  return context;
}

test.each([
  ['as it is', [{}], [RED, GREEN, BLUE, WHITE]],
  ['turned', [{ rotation: 90 }], [BLUE, RED, WHITE, GREEN]],
  ['flipped, and then turned', [{ flipX: true, rotation: 90 }], [WHITE, GREEN, BLUE, RED]],
  ['tinted', [{ tint: '#00ff00' }], [[0, 0, 0], GREEN, [0, 0, 0], GREEN]],
  ['from tiles of a sheet', [{ sprite: 'right' }], [GREEN, GREEN, WHITE, WHITE]],
  ['in front of a later one', [{ inFront: true }, { flipY: true }], [RED, GREEN, BLUE, WHITE]],
  [
    'under hidden ones',
    [{}, { flipY: true, hidden: true }, { flipX: true, layer: 'unseen' }],
    [RED, GREEN, BLUE, WHITE],
  ],
])('a prop %s, in each look', async (_name, props, quarters) => {
  for (const look of ['stone', 'tiles']) {
    const context = await pixelsOf((await exported(projectWith(props), 'png', look)).bytes);
    const seen = [
      [7, 7],
      [9, 7],
      [7, 9],
      [9, 9],
    ].map(([x, y]) => [...context.getImageData(x * SCALE, y * SCALE, 1, 1).data].slice(0, 3));
    expect(seen).toEqual(quarters);
  }
});

test('built-in art looks the same in the PNG and in the SVG, as Skia draws it', async () => {
  const project = projectWith([{ sprite: 'table', scaleX: 4, scaleY: 5, rotation: 30, flipX: true, tint: '#ffa0a0' }]);
  const middle = async (owner, format) =>
    (await pixelsOf((await exported(owner, format, 'ink')).bytes)).getImageData(
      3 * SCALE,
      3 * SCALE,
      10 * SCALE,
      10 * SCALE,
    ).data;
  const [raster, vectors, bare] = [
    await middle(project, 'png'),
    await middle(project, 'svg'),
    await middle(projectWith([]), 'png'),
  ];
  const gap = (a, b) => a.reduce((sum, value, at) => sum + Math.abs(value - b[at]), 0);
  expect(gap(raster, vectors)).toBeLessThan(gap(raster, bare) / 8);
});

test('an export tells of a sprite that is lacking or damaged', async () => {
  const { notes } = await exported(projectWith([{ sprite: 'nothing' }, { sprite: 'broken' }]), 'png', 'stone');
  expect(notes).toEqual(
    expect.arrayContaining([
      expect.stringContaining('no sprite “nothing”'),
      expect.stringContaining('“broken” is missing'),
    ]),
  );
});
