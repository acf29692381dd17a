import { copyFileSync, cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { openBrowserStudio, openStudio, scratchFolder } from '../support/studio.ts';

const SAMPLES = resolve('../shared/samples/ldtk');
const PLATFORMER = 'Typical_2D_platformer_example.ldtk';
const lacksSamples = !existsSync(SAMPLES);

test.skipIf(lacksSamples)(
  'the app imports with a corrected guess, and reads outside the folder only with leave',
  async () => {
    const root = scratchFolder();
    const map = join(root, 'game', PLATFORMER);
    mkdirSync(join(root, 'game'));
    copyFileSync(join(SAMPLES, PLATFORMER), map);
    cpSync(join(SAMPLES, 'atlas'), join(root, 'art'), { recursive: true });
    symlinkSync(join(root, 'art'), join(root, 'game/atlas'), 'junction');
    writeFileSync(join(root, 'game/notes.txt'), 'private');
    const studio = await openStudio({ viewport: { width: 1024, height: 640 } });
    const { page } = studio;
    const read = (path) => page.evaluate((args) => karstBridge.call('readNamedFile', args), [map, path]);
    expect((await read(map)).message).toContain('has not been given');

    await studio.answerDialogs(map, 'Cancel');
    await studio.menu('File', 'Import…');
    await page.getByRole('alert').getByText('outside its folder and was not read').waitFor();
    await page.getByRole('button', { name: 'Cancel' }).click();
    expect((await read('notes.txt')).message).toContain('does not read');

    await studio.answerDialogs('Read');
    await studio.drop(map);
    await page.getByRole('region', { name: 'Files read' }).getByText('SunnyLand').waitFor();
    await page.getByRole('dialog').getByLabel('ladder', { exact: true }).selectOption('liquid');
    await page.getByRole('button', { name: 'Import as a new project' }).click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    const file = join(root, 'imported.karst');
    await studio.save(file);
    const { levels, materials } = JSON.parse(readFileSync(file, 'utf8'));
    const source = JSON.parse(readFileSync(map, 'utf8'));
    expect(levels.map(({ name }) => name)).toEqual(source.levels.map(({ identifier }) => identifier));
    expect(materials.find(({ name }) => name === 'ladder').behaviour).toBe('liquid');
  },
);

test.skipIf(lacksSamples)('a browser takes a dropped folder, and offers each map in it', async () => {
  const studio = await openBrowserStudio();
  const { page } = studio;
  await studio.drop(SAMPLES);
  await page.getByLabel('File', { exact: true }).selectOption('ldtk/SeparateLevelFiles.ldtk');
  await page.getByRole('region', { name: 'Files read' }).getByText('World_Level_2.ldtkl').waitFor();
  expect(await page.getByRole('figure').count()).toBe(3);
});
