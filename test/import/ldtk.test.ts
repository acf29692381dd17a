import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtLevel } from '../../src/core/generators/placing/built-level.ts';
import {
  bakeCave,
  createProject,
  exportProject,
  InputError,
  parseProject,
  writeProject,
} from '../../src/core/index.ts';
import { fieldValuesOf } from '../../src/core/project/marker-types.ts';
import { markerSchema } from '../../src/core/project/schema/marker.ts';
import { ldtkFaults } from '../support/ldtk.ts';
import { bytesOf, COLORS, iid, importGame, pictureOf, smallGame, throughLdtk } from './ldtk-support.ts';

function cellsOf(project, { id }) {
  const { cells, materials } = bakeCave(project, id);
  return Array.from(cells, (cell) => materials[cell]);
}

/** A letter for the colour of each square of four pixels. */
async function sketchOf(project, level) {
  const { data, width, height } = await pictureOf(project, level);
  const letterAt = (x, y) => {
    const pixel = data.subarray(4 * (y * width + x)).subarray(0, 3);
    return Object.keys(COLORS).find((name) => COLORS[name].join() === pixel.join())?.[0] ?? '.';
  };
  return Array.from({ length: height / 4 }, (_, row) =>
    Array.from({ length: width / 4 }, (_, column) => letterAt(4 * column + 1, 4 * row + 1)).join(''),
  );
}

/** Without the ids that are handed out at random. */
function comparable({ project, ...rest }) {
  const numbers = new Map();
  const text = writeProject(project).replace(/"[\da-z]{10}"/g, (id) => numbers.getOrInsert(id, numbers.size));
  return { text, ...rest };
}

test('levels keep their worlds, places, fields, tiles and backgrounds', async () => {
  const { project, files, guesses, notes } = await importGame();
  expect(project.levels).toMatchObject([
    { id: iid(1), name: 'Room_1', tileSize: 8, world: { name: 'Over', x: 4, y: -1 }, fields: { music: 'drums' } },
    { id: iid(2), name: 'Room_2', world: { name: 'Under', x: 8, y: -1 }, background: '#000000' },
  ]);
  expect(await sketchOf(project, project.levels[0])).toEqual([
    'gg..ww..',
    'gg..ww..',
    '.......b',
    '........',
    'ggrr..rr',
    'ggrr..rr',
  ]);
  expect((await sketchOf(project, project.levels[1])).slice(2, 4)).toEqual(['bbbb...b', 'bbbb....']);
  expect(files.map(({ kind }) => kind)).toEqual(['map', 'level', 'picture', 'picture']);
  expect(guesses).toMatchObject({ view: 'side', terrain: { chosen: 'Collisions' }, start: { chosen: 'Hero' } });
  expect(notes.join('\n')).toMatch(/“Fine” has cells of 4 pixels[^]*rules of “Fine”/);
});

test('a second IntGrid is a painting: rules follow its shapes, and the cave does not', async () => {
  const { project } = await importGame();
  const edited = structuredClone(project);
  const [level] = edited.levels;
  level.layers.find(({ painting }) => painting === 'Growth').shapes[0].x += 1;
  expect((await sketchOf(edited, level))[0]).toBe('..ggww..');
  expect(cellsOf(edited, level)).toEqual([...Array(8).fill('floor'), 'rock', 'rock', 'goo', 'rock']);
});

test('guesses can be corrected', async () => {
  const choices = { view: 'top', behaviours: { goo: 'liquid' }, start: '' };
  const { project } = await importGame(smallGame(), choices);
  expect(project.materials).toContainEqual({ name: 'goo', behaviour: 'liquid', color: '#808080' });
  expect(project.levels[0]).toMatchObject({ view: 'top', markers: [{ type: 'Hero' }] });

  const usual = await sketchOf(project, project.levels[0]);
  for (const other of [{ terrain: 'Growth' }, { behaviours: { empty: 'solid', stone: 'ground' } }]) {
    const { project: turned } = await importGame(smallGame(), other);
    expect(cellsOf(turned, turned.levels[0])[0]).toBe('rock');
    expect(await sketchOf(turned, turned.levels[0])).toEqual(usual);
  }
});

test('the export has the entities under their names, iids and places', async () => {
  const { project } = await importGame();
  expect(project.markerTypes[0]).toMatchObject({
    sprite: 'Hero',
    fields: [{}, {}, { choices: ['Lamp', 'Rope'], list: true }],
  });
  const { json } = await throughLdtk(project);
  expect(ldtkFaults(json)).toEqual([]);
  const [hero] = json.levels[0].layerInstances.flatMap((layer) => layer.entityInstances);
  expect(hero).toMatchObject({ __identifier: 'Hero', iid: iid(11), px: [12, 16], __pivot: [0.5, 1], height: 12 });
  expect(Object.fromEntries(hero.fieldInstances.map((field) => [field.__identifier, field.__value]))).toMatchObject({
    friend: { entityIid: iid(12), levelIid: iid(2) },
    route: [{ cx: 3, cy: 1 }],
    bag: ['Rope', 'Lamp'],
  });
});

test("Karst's own export imports again to the same cells and markers", async () => {
  const project = parseProject(readFileSync(join(import.meta.dirname, '../fixtures/everything.karst'), 'utf8'));
  const plain = createProject().levels[0];
  const route = {
    points: [
      [0, 0],
      [3, 2],
    ],
  };
  plain.markers = [
    { id: 'a', type: 'exit', name: 'Way out', x: 2.5, y: 3, fields: { level: project.levels[0].id, to: 'b' } },
    { id: 'b', type: 'exit', x: 5, y: 6, width: 1, height: 1 },
    { id: 'c', type: 'enemy', x: 7.5, y: 8.5, ...route, fields: { health: 9 } },
    {
      id: 'd',
      type: 'note',
      x: 1.5,
      y: 1.5,
      points: [
        [0, 0],
        [3, 2],
        [0, 2],
      ],
      closed: true,
      fields: { text: 'a\\b' },
    },
  ].map((marker) => markerSchema.parse(marker));
  const original = {
    ...project,
    style: 'tiles',
    export: undefined,
    levels: [...project.levels, { ...plain, name: 'Plain', tileSize: 8 }],
  };
  const { project: back } = await throughLdtk(original);
  const identifier = (name) => name.replace(/\W+/g, '_');
  original.levels.forEach((level, at) => {
    expect(cellsOf(back, back.levels[at]).join(), level.name).toBe(cellsOf(original, level).map(identifier).join());
    const heads = ({ markers }) => markers.map(({ id, type, name }) => [id, identifier(type), name]);
    expect(heads(back.levels[at])).toEqual(heads(builtLevel(original, level)));
  });
  expect(back.levels.flatMap(({ labels = [] }) => labels)).toMatchObject([
    { text: 'The hall\nof echoes', x: 6, y: 3, rotation: -10 },
  ]);
  expect(back.levels.flatMap(({ props = [] }) => props)).toContainEqual(
    expect.objectContaining({ x: 5, y: 4, rotation: 20, flipX: true, inFront: true }),
  );
  plain.markers[0].fields.level = back.levels[0].id;
  const whole = (owner) => (marker) => ({ ...marker, fields: fieldValuesOf(owner, marker) });
  expect(back.levels.at(-1).markers.map(whole(back))).toEqual(plain.markers.map(whole(original)));
});

test('a byte order mark, Windows line ends and backslashes read the same', async () => {
  const files = smallGame();
  for (const path of ['game/game.ldtk', 'game/game/Room_2.ldtkl'])
    files[path] = `\uFEFF${bytesOf(files[path]).toString().replaceAll('\n', '\r\n').replaceAll('/', '\\\\')}`;
  expect(comparable(await importGame(files))).toEqual(comparable(await importGame()));
});

const naming = (path) => (files) => (files['game/game.ldtk'].defs.tilesets[1].relPath = path);

test.each([
  [(files) => delete files['game/art/big.png'], /^game\/game.ldtk: .* there is no file game\/art\/big.png/],
  [(files) => (files['game/art/big.png'] = 'text'), /game\/art\/big.png cannot be a sheet/],
  [(files) => (files['game/game.ldtk'].jsonVersion = '1.6.0'), /^game\/game.ldtk: It is from a newer LDtk, 1.6.0/],
  [(files) => (files['game/game.ldtk'] = '{"jsonVersion": "1.5.3", "de'), /^game\/game.ldtk: Line 1/],
  [(files) => (files['game/game/Room_2.ldtkl'].pxWid = 'wide'), /^game\/game\/Room_2.ldtkl: Line 4.*pxWid.*"wide"/],
  [
    (files) => files['game/game/Room_2.ldtkl'].layerInstances[4].intGridCsv.pop(),
    /Room_2.ldtkl: .*11 cells, not 4 by 3/,
  ],
  [naming('../small.png'), /outside the folder/],
  [naming('art\\..\\..\\game2\\small.png'), /outside the folder/],
  [naming('/small.png'), /outside the folder/],
  [naming('C:\\small.png'), /outside the folder/],
  [naming('https://example.invalid/small.png'), /fetches nothing/],
  [naming('\\\\example.invalid\\share\\small.png'), /fetches nothing/],
  [naming('art/notes.txt'), /only if it ends in/],
])('a fault is refused with the file and the cause: %$', async (spoil, message) => {
  const files = smallGame();
  spoil(files);
  await expect(importGame(files)).rejects.toThrow(message);
});

test('a file outside the folder is read once that is allowed', async () => {
  const files = smallGame();
  naming('../small.png')(files);
  files['small.png'] = files['game/art/small.png'];
  for (const choices of [{ allowOutside: true }, { folder: '.' }])
    expect((await importGame(files, choices)).files).toContainEqual({ path: 'small.png', kind: 'picture' });
});

test('a file damaged at random is refused in words, or gives a project that exports', async () => {
  let seed = 7;
  const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
  const placesIn = (owner) =>
    Object.entries(owner).flatMap(([key, value]) => [
      [owner, key],
      ...(value && typeof value === 'object' ? placesIn(value) : []),
    ]);
  const odd = [
    undefined,
    null,
    -1,
    0,
    1,
    2,
    5,
    20,
    0.5,
    1e9,
    1e300,
    '',
    '__proto__',
    'rock',
    'IntGrid',
    true,
    [],
    {},
    [[]],
  ];
  const outcomes = { refused: 0, read: 0 };
  for (let round = 0; round < 200; round++) {
    const files = smallGame();
    const [owner, key] = pick(
      placesIn([files['game/game.ldtk'], files['game/game/Room_2.ldtkl']]).filter(([each]) => each.length !== 48),
    );
    owner[key] = pick(odd);
    try {
      const { project } = await importGame(files);
      await exportProject(project, { format: 'ldtk' });
      outcomes.read++;
    } catch (error) {
      if (!(error instanceof InputError)) throw new Error(`${key}: ${JSON.stringify(owner[key])}`, { cause: error });
      outcomes.refused++;
    }
  }
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(30);
}, 30_000);
