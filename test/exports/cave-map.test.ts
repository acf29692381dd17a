import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import caveSchema from '../../schemas/cave.schema.json' with { type: 'json' };
import { bakeCave, exportProject, parseProject, writeProject } from '../../src/core/index.ts';
import { CAVES, projectOf } from './caves.ts';

const fitsSchema = new Ajv().compile(caveSchema);

async function textOf({ project, level }, format): Promise<string> {
  return new TextDecoder().decode((await exportProject(project, { format, level: level.id })).files[0].bytes);
}

function expectJson(text, { project, level }) {
  const json = JSON.parse(text);
  const { width, height, tiles, regions, materials, cells } = bakeCave(project, level.id);
  const ringsOf = ({ outline, holes }) => [outline, ...holes].map((ring) => [...ring].flat());
  expect(fitsSchema(json), JSON.stringify(fitsSchema.errors)).toBe(true);
  expect(json).toMatchObject({ width, height, markers: level.markers });
  expect(json.tiles).toEqual([...tiles]);
  expect([json.materials, json.cells]).toEqual([materials, [...cells]]);
  expect(json.regions.map(ringsOf)).toEqual(regions.map(ringsOf));
}

function expectCsv(text, { project, level }) {
  const { width, height, tiles } = bakeCave(project, level.id);
  const rows = Array.from({ length: height }, (_, row) => tiles.subarray(row * width, (row + 1) * width).join(','));
  expect(text).toBe(`${rows.join('\n')}\n`);
}

test.each(CAVES)('the json of $stem fits the published schema, and it and the csv hold the cave map', async (cave) => {
  expectJson(await textOf(cave, 'json'), cave);
  expectCsv(await textOf(cave, 'csv'), cave);
});

test('these checks fail on broken files', async () => {
  const [ring] = CAVES;
  const [json, csv] = [await textOf(ring, 'json'), await textOf(ring, 'csv')];
  expect(() => expectJson(json.replace('"holes"', '"gaps"'), ring)).toThrow("required property 'holes'");
  expect(() => expectJson(json.replace('1,1,', '1,'), ring)).toThrow('to deeply equal');
  expect(() => expectCsv(csv.replace('0', '1'), ring)).toThrow('to be');
});

test('a field keeps every digit of a 64-bit integer: as a number in json, and elsewhere as text', async () => {
  const plain = projectOf([{ name: 'A', markers: [{ type: 'key', x: 1, y: 1, fields: { owner: 777 } }] }]);
  const project = parseProject(writeProject(plain).replace('777', '76561197960287931'));
  const cave = { project, level: project.levels[0] };
  expect(await textOf(cave, 'json')).toContain('"owner":76561197960287931}');
  expect(await textOf(cave, 'tmx')).toContain('type="string" value="76561197960287931"');
  expect((await exportProject(project, { format: 'tmx' })).notes).toEqual([expect.stringContaining('as text')]);
});
