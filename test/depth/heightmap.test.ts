import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { exportProject, planExport } from '../../src/core/formats/index.ts';
import { createProject } from '../../src/core/project/create.ts';
import { RED } from '../../src/core/terrain/canvasser/source.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { OpenPixels } from '../../src/core/terrain/cave/open-pixels.ts';
import { hillyLevel, levelOf, passage, room } from './levels.ts';

test('other decoders read back the floor, the ceiling and the rock', async () => {
  const shapes = [room(10, 8, 10, 10, { floor: -3.5, headroom: 2 }), room(70, 30, 10, 10, { floor: 6, headroom: 9 })];
  const level = levelOf([...shapes, passage([20, 20, 60, 20], { floor: 0, endFloor: 3.7 })]);
  const { files } = await exportProject(createProject('Test', level), { format: 'heightmap' });
  const bytesOf = (ending) => Buffer.from(files.find(({ name }) => name === `Level.${ending}`).bytes);
  const settings = JSON.parse(bytesOf('heightmap.json').toString());
  expect(settings).toMatchObject({ metres: 80, lowest: -3.5, highest: 15, png: { side: 253 }, raw: { side: 257 } });

  const readers = {
    png(bytes, side) {
      const { data, width, height, depth, colorType } = PNG.sync.read(bytes, { skipRescale: true });
      expect([width, height, depth, colorType]).toEqual([side, side, 16, 0]);
      // Unreal's rule: 32768 is the landscape's own height, and a Z scale of 100 makes 128 steps a metre.
      const { scale, locationZ } = settings.png.unreal;
      expect((scale[0] * (side - 1)) / 100).toBeCloseTo(80, 2);
      return { grey: (at) => data[at * 4], metres: (grey) => (locationZ + ((grey - 32768) / 128) * scale[2]) / 100 };
    },
    raw(bytes, side) {
      expect(bytes.length).toBe(side * side * 2);
      const { terrainSize, positionY } = settings.raw.unity;
      return {
        // Unity puts the first row at the south edge.
        grey: (at) => bytes.readUInt16LE(((side - 1 - Math.floor(at / side)) * side + (at % side)) * 2),
        metres: (grey) => positionY + (grey / 65536) * terrainSize[1],
      };
    },
  };
  for (const [kind, read] of Object.entries(readers)) {
    const { side } = settings[kind];
    const [floor, ceiling, mask] = ['floor', 'ceiling', 'mask'].map((map) => read(bytesOf(`${map}.${kind}`), side));
    const pixel = (x, y) => Math.round((y / 80) * (side - 1)) * side + Math.round((x / 80) * (side - 1));
    const heightsAt = (x, y) => [floor, ceiling].map((map) => map.metres(map.grey(pixel(x, y))));
    const near = (...values) => values.map((value) => expect.closeTo(value, 2));
    expect(heightsAt(10, 8)).toEqual(near(-3.5, -1.5));
    expect(heightsAt(70, 30)).toEqual(near(6, 15));
    expect(heightsAt(40, 20)).toEqual(near(1.85, 5.85));
    expect(heightsAt(70, 8)).toEqual(near(15, 15));
    expect([pixel(5.4, 8), pixel(4.6, 8), pixel(70, 60)].map(mask.grey)).toEqual([0, 65535, 65535]);

    const open = Array.from({ length: side * side }, (_, at) => mask.grey(at)).filter((grey) => grey === 0).length;
    const squareMetres = 200 + 40 * 3 + Math.PI * 1.5 ** 2;
    expect((open * (80 / (side - 1)) ** 2) / squareMetres).toBeCloseTo(1, 1);
  }
});

test('every pixel of a mask is what the canvasser gives there, across chunks and past the edge', async () => {
  const level = { ...hillyLevel({ side: 100, count: 120, roughness: 0.8 }), height: 64 };
  const { files } = await exportProject(createProject('Test', level), { format: 'heightmap' });
  const { bytes } = files.find(({ name }) => name.endsWith('.mask.png'));
  const { data, width: side } = PNG.sync.read(Buffer.from(bytes));
  const { canvasser } = new Cave(level);
  const wrong = [];
  for (let at = 0; at < side * side; at++) {
    const [x, y] = [at % side, Math.floor(at / side)].map((pixel) => (pixel * 100) / (side - 1));
    const isOpen = x > 0 && y > 0 && x < 100 && y < 64 && canvasser.get(RED, x, y) < 0.5;
    if (isOpen !== (data[at * 4] === 0)) wrong.push([x, y]);
  }
  expect(wrong).toEqual([]);
});

test.each([
  [1, 127, 33],
  [64, 127, 129],
  [1024, 2017, 2049],
  [4032, 4033, 4097],
  [4096, 8129, 4097],
])('a level %d cells wide has sides that Unreal and Unity take', async (width, png, raw) => {
  const { files } = await planExport(createProject('Test', levelOf([], { width, height: 1 })), { format: 'heightmap' });
  const settings = JSON.parse(Buffer.concat([...files.at(-1).chunks()]).toString());
  expect([settings.png.side, settings.raw.side]).toEqual([png, raw]);
});

test('a flat format reports the floors that it leaves out, and not a headroom', async () => {
  const notesFor = async (fields) =>
    (await planExport(createProject('Test', levelOf([room(10, 8, 10, 10, fields)])), { format: 'csv' })).notes;
  expect(await notesFor({ floor: 2 })).toEqual([expect.stringContaining('floor heights of “Level” are left out')]);
  expect(await notesFor({ headroom: 9 })).toEqual([]);
});

test.each([4000, 4096])('the masks of a level %d cells wide lose no wall or passage of one cell', async (width) => {
  // Each wall has a passage on its right, and then another wall.
  const walls = Array.from({ length: 90 }, (_, index) => [45 * index + 10.5, 45 * index + 12.5])
    .flat()
    .filter((x) => x < width - 5);
  const shapes = [room(width / 2, 4, width - 4, 6), ...walls.map((x) => room(x, 4, 1, 8, { role: 'wall' }))];
  const level = levelOf(shapes, { width, height: 8 });
  const { files } = await planExport(createProject('Test', level), { format: 'heightmap' });
  const { png, raw } = JSON.parse(Buffer.concat([...files.at(-1).chunks()]).toString());
  for (const { side } of [png, raw]) {
    const bands = new OpenPixels(new Cave(level), side).bands();
    const { open } = bands.find((band) => band.top > 0);
    const middle = open.subarray(3 * side, 4 * side).join('');
    expect(middle.match(/1+/g).length).toBe(walls.length + 1);
  }
});
