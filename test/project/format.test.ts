import * as fc from 'fast-check';
import { produce } from 'immer';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { bakeCave, parseProject, writeProject } from '../../src/core/index.ts';
import { readProject } from '../../src/core/project/file/parse.ts';
import { projectSchema } from '../../src/core/project/schema/project.ts';
import { scratchFolder } from '../support/scratch.ts';
import { containersIn, EVERYTHING, fixturePath, MINIMAL } from './fixtures.ts';

const objectsIn = (value) => containersIn(value).filter((each) => !Array.isArray(each));
const schemaKeys = new Set(
  objectsIn(z.toJSONSchema(projectSchema)).flatMap((each) => Object.keys(each.properties ?? {})),
);

test('everything.karst uses every key of the format, and the manual names each', () => {
  const used = new Set(objectsIn(JSON.parse(EVERYTHING)).flatMap(Object.keys));
  const manual = readFileSync(join(import.meta.dirname, '../../docs/file-format.md'), 'utf8');
  expect(schemaKeys.size).toBeGreaterThan(80);
  expect([...schemaKeys.difference(used)]).toEqual([]);
  expect([...schemaKeys].filter((key) => !manual.includes(`\`${String(key)}\``))).toEqual([]);
});

test('everything.karst opens whole, to the same cave as ever', async () => {
  const { project, repairs } = readProject(EVERYTHING);
  expect(repairs).toEqual([]);
  expect(project).toMatchObject(JSON.parse(EVERYTHING));
  expect(parseProject(writeProject(project))).toEqual(project);
  const pictures = project.levels.map(({ id, name }) => {
    const { width, tiles, regions } = bakeCave(project, id);
    const rows = Array.from(tiles, (tile, index) => `${index % width === 0 ? '\n' : ''}${tile ? '#' : '.'}`).join('');
    return `${name}: ${regions.length} regions, ${regions.flatMap(({ holes }) => holes).length} holes${rows}\n`;
  });
  await expect(pictures.join('\n')).toMatchFileSnapshot(fixturePath('everything.tiles.txt'));
});

test('every example opens with nothing to mend', () => {
  const folder = join(import.meta.dirname, '../../resources/examples');
  for (const name of readdirSync(folder))
    expect(readProject(readFileSync(join(folder, name), 'utf8')).repairs, name).toEqual([]);
});

test('a shape is one line without its defaults, and pictures come last', () => {
  const lines = writeProject(parseProject(MINIMAL)).split('\n');
  const shapeLines = (all) => all.filter((line) => line.includes('"role"')).map((line) => line.trim());
  expect(shapeLines(lines)).toEqual(shapeLines(MINIMAL.split('\n')));
  const keys = Object.keys(JSON.parse(writeProject(parseProject(EVERYTHING))));
  expect([keys[0], ...keys.slice(-2)]).toEqual(['format', 'x-notes', 'pictures']);
});

test('a byte order mark, Windows line ends, key order and spelled-out defaults change nothing', () => {
  const project = parseProject(MINIMAL);
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value;
  for (const text of [`\uFEFF${MINIMAL}`, MINIMAL.replaceAll('\n', '\r\n'), JSON.stringify(project, reversed, '\t')]) {
    expect(writeProject(parseProject(text))).toBe(writeProject(project));
  }
  expect(writeProject(JSON.parse(JSON.stringify(project, reversed)))).toBe(writeProject(project));
});

test('unknown keys survive in every object, whatever they hold', async () => {
  const keys = fc.oneof(
    fc.constantFrom('__proto__', 'constructor', 'toString', '', '7', '":'),
    fc.string({ unit: 'binary' }),
  );
  const property = fc.property(keys, fc.jsonValue({ maxDepth: 3, stringUnit: 'binary' }), (key, value) => {
    fc.pre(!schemaKeys.has(key));
    const file = JSON.parse(EVERYTHING);
    for (const each of objectsIn(file)) Object.defineProperty(each, key, { value, enumerable: true });
    const text = JSON.stringify(file);
    const count = (within) =>
      objectsIn(JSON.parse(within))
        .flatMap(Object.entries)
        .filter((entry) => JSON.stringify(entry) === JSON.stringify([key, value])).length;
    const { levels, ...rest } = structuredClone(parseProject(text));
    expect(count(writeProject({ ...rest, levels }))).toBe(count(text));
  });
  await fc.assert(property, { seed: 1, numRuns: 60, examples: [['__proto__', { polluted: true }]] });
  expect({}.polluted).toBeUndefined();
});

test('integers beyond 2^53 keep their digits in every unknown key, through a worker and an edit', () => {
  const digits = ['9007199254740993', '-18446744073709551615', `1${'0'.repeat(30)}`];
  const file = JSON.parse(EVERYTHING);
  const objects = objectsIn(file);
  const [first, ...others] = digits.map((each) => JSON.rawJSON(each));
  for (const each of objects) Object.assign(each, { 'x-id': first, 'x-more': [{ ['__proto__']: others }] });
  const edited = produce(structuredClone(parseProject(JSON.stringify(file))), ({ levels }) => {
    levels[0].layers[0].shapes[0].roughness = 0.125;
  });
  const saved = writeProject(edited);
  expect(digits.map((each) => saved.match(new RegExp(`[ []${each}\\b`, 'g')).length)).toEqual(
    digits.map(() => objects.length),
  );
  expect(writeProject(parseProject(saved))).toBe(saved);
});

test('a long integer is a plain number where the format asks for one', () => {
  const { levels } = parseProject(MINIMAL.replace('"rotation": 30', '"rotation": 9007199254740993'));
  expect(levels[0].layers[0].shapes[1].rotation).toBe(2 ** 53);
});

test('text of any length is written whole, even where a part ends inside a character', () => {
  const project = { ...parseProject(MINIMAL), name: `a${'🦇"'.repeat(200_000)}` };
  expect(parseProject(new TextDecoder().decode(new TextEncoder().encode(writeProject(project)))).name).toBe(
    project.name,
  );
});

test('repeated ids are mended the same way each time, and a copied door keeps its own key', () => {
  const file = JSON.parse(EVERYTHING);
  file.levels.push(file.levels[0]);
  file.levels[1].layers[0].shapes[0].id = 'hall-2';
  const { project, repairs } = readProject(JSON.stringify(file));
  const ids = objectsIn(project.levels).flatMap(({ id }) => id ?? []);
  expect(new Set(ids).size).toBe(objectsIn(file.levels).filter(({ id }) => id).length);
  expect(project.levels[0]).toEqual(parseProject(EVERYTHING).levels[0]);
  expect(project.levels.at(-1).markers.find(({ type }) => type === 'door').fields).toEqual({ key: 'key-2' });
  expect(repairs).toEqual([expect.stringContaining('Repeated ids were changed: "upper" to "upper-2"')]);
  expect(readProject(writeProject(project))).toEqual({ project, repairs: [] });
});

test('git merges work on different levels, layers and lists, and names what it cannot merge', () => {
  const folder = scratchFolder();
  const base = parseProject(MINIMAL);
  base.levels.push({
    ...base.levels[0],
    id: 'l2',
    layers: [{ ...base.levels[0].layers[0], id: 'b', shapes: [] }],
    markers: [],
  });
  const room = (id) => ({ ...base.levels[0].layers[0].shapes[0], id });
  function merged(ours, theirs) {
    for (const [name, change] of Object.entries({ ours, base() {}, theirs })) {
      const project = structuredClone(base);
      change(project);
      writeFileSync(join(folder, name), writeProject(project));
    }
    try {
      execFileSync('git', ['merge-file', 'ours', 'base', 'theirs'], { cwd: folder });
    } catch (error) {
      if (!error.status) throw error;
    }
    return parseProject(readFileSync(join(folder, 'ours'), 'utf8'));
  }
  const changes = [
    (project) => project.levels[0].layers[0].shapes.push(room('first')),
    (project) => project.levels[1].layers[0].shapes.push(room('second')),
    (project) => project.levels[1].markers.push({ ...base.levels[0].markers[0], id: 'm2' }),
    (project) => (project.levels[0].layers[0].shapes[0].x = 3),
    (project) => project.cities.push({ id: 'c', name: 'City', seed: 'c' }),
    (project) => project.towers.push({ id: 't', name: 'Tower', seed: 't' }),
  ];
  for (const [index, ours] of changes.entries()) {
    for (const theirs of changes.slice(index + 1)) {
      const both = structuredClone(base);
      for (const change of [ours, theirs]) change(both);
      expect(merged(ours, theirs)).toEqual(both);
    }
  }
  expect(() =>
    merged(
      (ours) => (ours.name = 'Ours'),
      (theirs) => (theirs.name = 'Theirs'),
    ),
  ).toThrow(/^Line 4, column 1: It has git conflict markers/);
});
