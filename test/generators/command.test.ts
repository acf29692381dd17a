import { createCanvas, loadImage } from '@napi-rs/canvas';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { joinBytes } from '../../src/core/base/bytes.ts';
import { exportModel } from '../../src/core/formats/model-files.ts';
import { MODEL_GENERATORS } from '../../src/core/generators/catalogue.ts';
import { generateCave, generateCity, generateTower, parseProject, towerFloor } from '../../src/core/index.ts';
import { ROOT } from '../support/driver.ts';
import { ldtkFaults } from '../support/ldtk.ts';
import { decodePng, differingPixels } from '../support/pixels.ts';
import { scratchFolder } from '../support/scratch.ts';
import { snippet } from '../support/snippets.ts';
import { readInTiled, TILED } from '../support/tiled.ts';
import { karst } from './support.ts';

const [cities, towers] = await Promise.all(MODEL_GENERATORS.map(({ load }) => load()));

async function filesOf(generator, model, format) {
  const { files } = await exportModel(generator, model, { name: 'a <b> & c', format });
  return files.map((file) => Buffer.from(joinBytes(file.chunks())));
}

test('the command prints what the library gives', () => {
  const city = karst(
    'city',
    '--seed',
    'Höhle 🦍',
    '--lit-share',
    '0.25',
    '--gorillas',
    'false',
    '--sky-color',
    '102030',
  );
  expect(JSON.parse(city.stdout)).toEqual(
    generateCity({ seed: 'Höhle 🦍', litShare: 0.25, gorillas: false, skyColor: '#102030' }),
  );
  const tower = karst('tower', '--seed', '', '--width', '23', '--depth', '22', '--floors', '108');
  expect(JSON.parse(tower.stdout)).toEqual(generateTower({ seed: '', width: 23, depth: 22, floors: 108 }));
});

test("the manual's script runs on the built library", () => {
  const input = snippet('generators.md', 'generate.js');
  const printed = execFileSync(process.execPath, ['--input-type=module'], { input, cwd: ROOT, encoding: 'utf8' });
  expect(printed).toMatch(/^1\d 2 \d{3} 2\n$/);
});

test('a cave is written as a project, and never over another file', () => {
  const path = join(scratchFolder(), 'cave.karst');
  expect(karst('cave', '--seed', 'one', '--width', '40', '--height', '30', '--out', path).status).toBe(0);
  expect(karst('cave', '--seed', 'two', '--out', path)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect(parseProject(readFileSync(path, 'utf8')).levels).toEqual([
    generateCave({ seed: 'one', width: 40, height: 30 }),
  ]);
});

test.for([
  ['tower --floors many', '--floors must be a whole number from 2 to 1000, not "many".'],
  ['cave --width 5000', '--width must be a whole number from 16 to 4096, not 5000.'],
  ['city --format tmj', '--format tmj needs a folder'],
])('karst %s is refused', ([args, message]) => {
  expect(karst(...args.split(' '), '--seed', 'a')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('a seed that looks like a path stays a file name', () => {
  const folder = scratchFolder();
  expect(karst('city', '--seed', '../a/b', '--format', 'svg', '--out', join(folder, 'out')).status).toBe(0);
  expect(readdirSync(folder)).toEqual(['out']);
  expect(readdirSync(join(folder, 'out')).filter((name) => name.endsWith('.svg'))).toHaveLength(1);
});

test("a city's PNG shows each window where its data says, and its SVG is the same picture", async () => {
  const city = generateCity({ seed: 'karst' });
  const png = decodePng((await filesOf(cities, city, 'png'))[0]);
  const colorAt = (x, y) => `#${png.data.toString('hex', (y * 640 + x) * 4, (y * 640 + x) * 4 + 3)}`;
  for (const { x, y, columns, color, windows } of city.buildings) {
    const shown = windows.map((_, at) => colorAt(x + (at % columns) * 10 + 4, y + Math.floor(at / columns) * 15 + 7));
    expect([colorAt(x, y), ...shown]).toEqual([color, ...windows.map((lit) => (lit ? '#fcfe54' : '#545654'))]);
  }
  const context = createCanvas(640, 350).getContext('2d');
  context.drawImage(await loadImage((await filesOf(cities, city, 'svg'))[0]), 0, 0);
  expect(differingPixels(png, context.getImageData(0, 0, 640, 350))).toBe(0);
});

test('CSV and LDtk hold every floor of a tower, and a whole city', async () => {
  const tower = generateTower({ seed: 'a', width: 18, depth: 15, floors: 8 });
  const floors = Array.from({ length: 8 }, (_, index) => [...towerFloor(tower, index + 1).tiles]);
  const tables = await filesOf(towers, tower, 'csv');
  expect(tables.map((table) => table.toString().trim().split(/[,\n]/).map(Number))).toEqual(floors);
  const ldtkOf = async (generator, model) => JSON.parse((await filesOf(generator, model, 'ldtk'))[0].toString());
  const projects = [await ldtkOf(towers, tower), await ldtkOf(cities, generateCity({ seed: 'a' }))];
  expect(projects.flatMap(ldtkFaults)).toEqual([]);
  const grids = projects[0].levels[0].layerInstances.filter(({ __type }) => __type === 'IntGrid');
  expect(grids.map(({ intGridCsv }) => intGridCsv).reverse()).toEqual(floors);
});

test.skipIf(!TILED).for(['tmj', 'tmx'])(
  'Tiled reads the %s of a tower, a layer a floor, and of a city',
  async (format) => {
    const folder = scratchFolder();
    karst('tower', '--seed', 'a', '--floors', '9', '--format', format, '--out', folder);
    const tower = generateTower({ seed: 'a', floors: 9 });
    const { layers } = await readInTiled(join(folder, `tower-a.${format}`));
    expect(layers.filter(({ type }) => type === 'tilelayer').map(({ name, data }) => [name, data])).toEqual(
      Array.from({ length: 9 }, (_, index) => [`Floor ${index + 1}`, [...towerFloor(tower, index + 1).tiles]]),
    );

    karst('city', '--seed', 'a', '--format', format, '--out', folder);
    const [blocks, markers] = (await readInTiled(join(folder, `city-a.${format}`))).layers;
    const windows = generateCity({ seed: 'a' }).buildings.flatMap((building) => building.windows);
    const lights = blocks.data.filter((tile) => tile > 1).map((tile) => tile % 2);
    expect(lights.sort((a, b) => a - b)).toEqual(windows.sort((a, b) => a - b));
    expect(markers.objects.map(({ name }) => name)).toEqual(['Left gorilla', 'Right gorilla']);
  },
);
