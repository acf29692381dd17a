import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { bakeCave, parseProject, writeProject } from '../../src/core/index.ts';
import { readProject } from '../../src/core/project/file/parse.ts';
import { markerTypeNamed } from '../../src/core/project/marker-types.ts';
import { MIGRATIONS } from '../../src/core/project/migrations/migrate.ts';
import { setAsideNewKeys } from '../../src/core/project/migrations/new-keys.ts';
import { FORMAT_VERSION, projectSchema } from '../../src/core/project/schema/project.ts';
import { containersIn, fixturePath } from './fixtures.ts';

// Each folder `format-N` holds files that the last Karst of that format wrote, and digests of what it baked from them.
const stored = (format, name) => readFileSync(fixturePath(`format-${format}/${name}`), 'utf8');
const OLDER = Array.from({ length: FORMAT_VERSION - 1 }, (_, index) => index + 1);
const objectsIn = (value) => containersIn(value).filter((each) => !Array.isArray(each));

function digestsOf(project) {
  return project.levels.map(({ id }) => {
    const { tiles, regions } = bakeCave(project, id);
    return hash('sha1', JSON.stringify([[...tiles], regions]));
  });
}

test.each(OLDER)('files of format %i bake the same tiles and outlines, before and after a save', (format) => {
  expect(MIGRATIONS.has(format)).toBe(true);
  for (const [name, digests] of Object.entries(JSON.parse(stored(format, 'baked.json')))) {
    const { project, repairs } = readProject(stored(format, name));
    expect([project.version, repairs, digestsOf(project)], name).toEqual([FORMAT_VERSION, [], digests]);
    expect(readProject(writeProject(project)), name).toEqual({ project, repairs: [] });
  }
});

test.each(['everything.karst', 'generated.karst'])(
  'saving %s changes its version, turns jumps off, and nothing else',
  (name) => {
    const text = stored(1, name);
    expect(writeProject(parseProject(text)).replace('  "checkJumps": false,\n', '')).toBe(
      text.replace('"version": 1', `"version": ${FORMAT_VERSION}`),
    );
  },
);

test("whatever a user kept under any of today's keys, in any object, is kept and changes nothing", () => {
  const original = stored(1, 'everything.karst');
  const keysIn = (value) => new Set(objectsIn(value).flatMap(Object.keys));
  const today = objectsIn(z.toJSONSchema(projectSchema)).flatMap((each) => Object.keys(each.properties ?? {}));
  const added = [...new Set(today).difference(keysIn(JSON.parse(original))), 'never-known'];
  const file = JSON.parse(original);
  const objects = objectsIn(file);
  for (const each of objects) for (const key of added) each[key] = 'lava';
  const project = parseProject(JSON.stringify(file));
  expect(writeProject(project).split('"lava"').length - 1).toBe(objects.length * added.length);
  expect(digestsOf(project)).toEqual(JSON.parse(stored(1, 'baked.json'))['everything.karst']);
});

test('a key that a later format claims takes a free name, only where it is claimed', () => {
  const shapes = [
    { kind: 'path', smoothing: 'mine', 'x-smoothing': 'mine too' },
    { kind: 'rect', smoothing: 'never claimed here' },
  ];
  const before = { keys: 'kind' };
  const layers = { keys: '', within: { shapes: before } };
  const notes = setAsideNewKeys(
    { levels: [{ layers: [{ shapes }] }] },
    { keys: '', within: { levels: { keys: '', within: { layers } } } },
  );
  expect(shapes).toEqual([
    { kind: 'path', 'x-x-smoothing': 'mine', 'x-smoothing': 'mine too' },
    { kind: 'rect', smoothing: 'never claimed here' },
  ]);
  expect(notes).toEqual([expect.stringContaining('"smoothing" as "x-x-smoothing"')]);
});

test('a long integer keeps its digits, and a fraction keeps its field a number', () => {
  const project = parseProject(stored(1, 'own-keys.karst'));
  expect(writeProject(project)).toContain('lining": { "id": 76561198000000001 }');
  const typeOfField = (type) => markerTypeNamed(project, type).fields[0].type;
  expect([typeOfField('enemy'), typeOfField('item')]).toEqual(['number', 'integer']);
  expect(project.levels[0].markers.at(-2).fields).toEqual({ health: 2.5 });
});
