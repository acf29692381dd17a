import { Ajv } from 'ajv';
import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SCHEMAS } from '../../schemas/generate.ts';
import { exportProject, parseProject, writeProject } from '../../src/core/index.ts';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const PROJECTS = globSync(['resources/examples/*.karst', 'test/fixtures/{minimal,everything}.karst']);

function faultFinder(name) {
  const validate = new Ajv().compile(readJson(`schemas/${name}`));
  return (value) => (validate(value) ? [] : validate.errors.map(({ instancePath }) => instancePath));
}
const projectFaults = faultFinder('project.schema.json');
const caveFaults = faultFinder('cave.schema.json');

async function cavesOf(path) {
  const { files } = await exportProject(parseProject(readFileSync(path, 'utf8')), { format: 'json' });
  return files
    .filter(({ name }) => name.endsWith('.json'))
    .map(({ bytes }) => JSON.parse(new TextDecoder().decode(bytes)));
}

test.each(Object.keys(SCHEMAS))('%s is current (npm run schemas)', (name) => {
  expect(readJson(`schemas/${name}`)).toEqual(JSON.parse(JSON.stringify(SCHEMAS[name])));
});

test.each(PROJECTS)('%s is valid as it is, as Karst saves it, and as exported', async (path) => {
  expect(projectFaults(readJson(path))).toEqual([]);
  expect(projectFaults(JSON.parse(writeProject(parseProject(readFileSync(path, 'utf8')))))).toEqual([]);
  const caves = await cavesOf(path);
  expect(caves.map(caveFaults)).toEqual(readJson(path).levels.map(() => []));
});

test('the schemas find what is wrong with a broken file', async () => {
  const project = readJson('test/fixtures/minimal.karst');
  project.levels[0].layers[0].shapes[0].role = 'lake';
  expect(projectFaults(project)).toContain('/levels/0/layers/0/shapes/0/role');

  const [cave] = await cavesOf('test/fixtures/minimal.karst');
  expect(caveFaults({ ...cave, tiles: [0, 2] })).toEqual(['/tiles/1']);
  expect(caveFaults({ ...cave, regions: [{ outline: [1, 2, 3, 4], holes: [] }] })).toEqual(['/regions/0/outline/0']);
  expect(caveFaults({ ...cave, markers: undefined })).toEqual(['']);
});
