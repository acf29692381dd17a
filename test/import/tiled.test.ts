import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importProject } from '../../src/core/index.ts';

const SAMPLES = '../shared/samples/tiled';
const sample = (name) => importProject(`${SAMPLES}/${name}`, (path) => readFileSync(path));

test.skipIf(!existsSync(SAMPLES))('Tiled samples keep their tiles and objects, or are refused by name', async () => {
  expect((await sample('desert.tmx')).project.levels[0].handTiles).toHaveLength(40 * 40);
  const { markers } = (await sample('orthogonal-outside.tmx')).project.levels[0];
  expect(markers.find(({ name }) => name === 'maggots')).toMatchObject({ type: 'Location', fields: { spawncount: 5 } });
  await expect(sample('isometric_grass_and_water.tmx')).rejects.toThrow('It is isometric');
});
