import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateSync, gzipSync, zstdCompressSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  bakeCave,
  createProject,
  exportProject,
  importProject,
  InputError,
  parseProject,
} from '../../src/core/index.ts';
import { renderInTiled, TILED } from '../support/tiled.ts';
import { pictureOf } from './ldtk-support.ts';

const SAMPLES = '../shared/samples/tiled';
const sample = (name, choices?) => importProject(`${SAMPLES}/${name}`, (path) => readFileSync(path), choices);
const SHEET = PNG.sync.write(new PNG({ width: 16, height: 8 }));
const small = (data) => `<?xml version="1.0"?>
<map version="1.10" orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
 <tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="art/t.png"/>
  <tile id="1" type="Ice"><properties><property name="grip" type="float" value="1"/></properties></tile>
 </tileset>
 <group name="All" offsetx="4"><layer name="Walls" width="2" height="1">${data}</layer></group>
 <objectgroup name="Things"><object id="3" type="Sign" x="4" y="8"><properties>
  <property name="says" value="a &amp; b&#10;c"/><property name="next" type="object" value="3"/>
 </properties><point/></object></objectgroup>
</map>`;
const CSV = small('<data encoding="csv">0,2147483650</data>');
const read = (text) => importProject('a.tmx', (path) => ({ 'a.tmx': Buffer.from(text), 'art/t.png': SHEET })[path]);
const packed = (name, bytes) =>
  small(`<data encoding="base64" compression="${name}">\n ${bytes.toString('base64')}\n</data>`);
const GIDS = Buffer.from(Uint32Array.of(0, 2147483650).buffer);

function cellsOf(project) {
  const { cells, materials } = bakeCave(project, project.levels[0].id);
  return Array.from(cells, (cell) => materials[cell]);
}

test.each([
  ['CSV', CSV],
  ['elements', small('<data><tile/><tile gid="2147483650"/></data>')],
  ['base64', packed('', GIDS)],
  ['zlib', packed('zlib', deflateSync(GIDS))],
  ['gzip', packed('gzip', gzipSync(GIDS))],
  ['zstd', packed('zstd', zstdCompressSync(GIDS))],
  ['chunks', small('<data encoding="csv"><chunk x="1" y="0" width="1" height="1">2147483650</chunk></data>')],
  ['Windows habits', `\uFEFF${CSV.replaceAll('\n', '\r\n').replace('art/', 'art\\')}`],
])('a map with %s reads the same', async (_, text) => {
  const { project } = await read(text);
  const [{ handTiles, markers }] = project.levels;
  expect(handTiles).toMatchObject([{ x: 1, y: 0, tile: [1, 0], flipX: true, flipY: false }]);
  expect(project.tilesets[0].layers).toMatchObject([{ name: 'Walls', offset: [4, 0] }]);
  expect(markers).toMatchObject([{ type: 'Sign', x: 0.5, y: 1, fields: { says: 'a & b\nc', next: markers[0].id } }]);
  expect(cellsOf(project)).toEqual(['floor', 'rock']);
});

test.each([
  ['hexagonal', CSV.replace('orthogonal', 'hexagonal')],
  ['version 2.0', CSV.replace('1.10', '2.0')],
  ['no file art/u.png', CSV.replace('t.png', 'u.png')],
  ['XML is damaged', CSV.slice(0, -20)],
  ['entities', CSV.replace('<map', '<!DOCTYPE map [<!ENTITY a "b">]><map')],
  ['more cells', packed('zlib', deflateSync(Buffer.alloc(1e6)))],
  ['more cells', packed('zstd', zstdCompressSync(Buffer.alloc(1e6)))],
])('a refusal names the file and says “%s”', async (cause, text) => {
  await expect(read(text)).rejects.toThrow(new RegExp(`^a.tmx: .*${cause}`));
});

test('the export has the ids of objects and the properties of tiles', async () => {
  const { files } = await exportProject((await read(CSV)).project, { format: 'tmj' });
  const { layers, tilesets } = JSON.parse(Buffer.from(files.find(({ name }) => name === 'a.tmj').bytes).toString());
  const [sign] = layers.find(({ name }) => name === 'Markers').objects;
  expect(sign).toMatchObject({ id: 3, type: 'Sign', x: 4, y: 8 });
  expect(sign.properties).toContainEqual({ name: 'next', type: 'object', value: 3 });
  expect(tilesets.find(({ name }) => name === 't').tiles).toEqual([
    { id: 1, type: 'Ice', properties: [{ name: 'grip', type: 'float', value: 1 }] },
  ]);
});

test('a changed map imports or is refused as bad input', async () => {
  const values = ['', '0', '-1', '1.5', '1e9', '4294967295', 'x', '__proto__', '"', '<'];
  const places = [...CSV.matchAll(/(?<==")[^"]*/g)];
  for (let at = 0, seed = 1; at < 200; at++) {
    seed = (seed * 48271) % 2147483647;
    const { index, 0: old } = places[seed % places.length];
    const text = CSV.slice(0, index) + values[at % values.length] + CSV.slice(index + old.length);
    const error = await read(text).then(
      () => undefined,
      (thrown) => thrown,
    );
    expect(error === undefined || error instanceof InputError ? '' : `${error}\n${text}`).toBe('');
  }
});

test.each(['tmj', 'tmx'])('its own %s imports to the same cells and markers', async (format) => {
  const shapes = [
    { id: 'a', role: 'room', kind: 'ellipse', x: 8, y: 6, width: 12, height: 9 },
    { id: 'b', role: 'fill', kind: 'rect', material: 'water', x: 7, y: 6, width: 4, height: 2 },
    { id: 'c', role: 'fill', kind: 'rect', material: 'goo', x: 11, y: 6, width: 2, height: 2 },
  ];
  const markers = [
    { id: 'm', type: 'start', name: 'Here', x: 4.5, y: 5.5, width: 0, height: 0 },
    { id: 'n', type: 'zone', name: '', x: 8, y: 4, width: 2, height: 3 },
    {
      id: 'o',
      type: 'patrol',
      name: '',
      x: 7,
      y: 7,
      points: [
        [0, 0],
        [2, 2],
      ],
    },
  ];
  const levels = [{ id: 'l', name: 'Grotto', width: 16, height: 12, layers: [{ id: 'k', shapes }], markers }];
  const materials = [{ name: 'goo', behaviour: 'solid', color: '#00ff00' }];
  const project = parseProject(JSON.stringify({ ...createProject('Own'), materials, levels }));
  const { files } = await exportProject(project, { format });
  const back = await importProject(`Grotto.${format}`, (path) => files.find(({ name }) => name === path)?.bytes);
  expect(cellsOf(back.project)).toEqual(cellsOf(project));
  expect(back.project.levels[0].markers.toSorted((a, b) => a.id.localeCompare(b.id))).toMatchObject(markers);
});

describe.skipIf(!existsSync(SAMPLES))("Tiled's samples", () => {
  test('objects keep their names, classes and properties, and an isometric map is refused', async () => {
    const { markers } = (await sample('orthogonal-outside.tmx')).project.levels[0];
    expect(markers.find(({ name }) => name === 'maggots')).toMatchObject({
      type: 'Location',
      fields: { spawncount: 5 },
    });
    await expect(sample('isometric_grass_and_water.tmx')).rejects.toThrow('It is isometric');
  });

  test('a Wang set tiles a new shape', async () => {
    const { project, guesses } = await sample('desert.tmx', { behaviours: { Brick: 'hazard' } });
    const [level] = project.levels;
    expect(guesses.behaviours).toContainEqual({ name: 'Brick', behaviour: 'hazard', color: '#00ff00' });
    expect(level.handTiles.length).toBeLessThan(200);
    const { shapes } = level.layers.at(-1);
    shapes.push({ ...shapes[0], id: 'new', role: 'fill', material: 'Brick', x: 20, y: 20, width: 40, height: 40 });
    const [picture, sheet] = [
      await pictureOf(project, { ...level }),
      PNG.sync.read(readFileSync(`${SAMPLES}/tmw_desert_spacing.png`)),
    ];
    const row = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 32))];
    expect(row(picture, 0, 5)).toEqual(row(sheet, 34, 39));
  });

  test.skipIf(!TILED).each([
    ['desert.tmx', 0],
    ['orthogonal-outside.tmx', 0],
    ['forest/forest.tmx', 0],
    ['sticker-knight/map/sandbox.tmx', 0],
    ['sticker-knight/map/sandbox2.tmx', 0.0005],
  ])("Tiled draws %s and Karst's export of it alike", async (name, share) => {
    const folder = mkdtempSync(join(tmpdir(), 'karst-tiled-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    cpSync(SAMPLES, join(folder, 'samples'), { recursive: true });
    const original = join(folder, 'samples', name);
    // Tiled outlines the objects that are not pictures, which in the export are in the hidden layer of markers.
    writeFileSync(
      original,
      readFileSync(original, 'utf8').replace(/<object (?![^>]*(gid|template|visible)=)/g, '$&visible="0" '),
    );
    const { files } = await exportProject((await sample(name)).project, { format: 'tmx' });
    for (const file of files) writeFileSync(join(folder, file.name), file.bytes);
    const exported = join(folder, files.find((file) => file.name.endsWith('.tmx')).name);
    const [theirs, ours] = await Promise.all([original, exported].map((map) => renderInTiled(map)));
    expect([ours.width, ours.height]).toEqual([theirs.width, theirs.height]);
    let unlike = 0;
    for (let at = 0; at < ours.data.length; at += 4)
      if ([0, 1, 2, 3].some((part) => Math.abs(ours.data[at + part] - theirs.data[at + part]) > 8)) unlike++;
    expect(unlike / (ours.width * ours.height)).toBeLessThanOrEqual(share);
  });
});
