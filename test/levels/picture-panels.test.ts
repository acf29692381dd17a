import { mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { bakeTiles } from '../../src/core/generators/placing/bake.ts';
import { GREY, MAP_FILES, MAP_TILES, mapPng } from './sample-pictures.ts';
import { openProject } from './session.ts';

const level = { id: 'one', name: 'One', width: 16, height: 8, layers: [{ id: 'cave', name: 'Cave' }] };

test('every kind of picture imports as the same cave, chosen or pasted, and a bad one changes nothing', async () => {
  const { studio, page, file, button, press, saved, expectAccessible } = await openProject({ levels: [level] });
  const pick = async (name, bytes) => {
    await studio.answerDialogs(file(name, bytes));
    await button('Import as a painting…').press('Enter');
  };
  const finish = async () => {
    await button('Import').press('Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  };

  const garbled = Buffer.from(MAP_FILES['grey.png']).fill(0xff, 41, 50);
  for (const [name, bytes, cause] of [
    ['vast.png', mapPng({ ...GREY, size: [60_000, 60_000] }), 'It is 60000 × 60000 pixels'],
    ['garbled.png', garbled, 'It is damaged'],
  ] as const) {
    await pick(name, bytes);
    await page.getByText(`${name}: ${cause}`).waitFor();
  }
  expect(await studio.isEdited()).toBe(false);

  for (const [name, bytes] of Object.entries(MAP_FILES)) {
    await pick(name, bytes);
    await page.getByText('1 room and 1 wall').waitFor();
    await finish();
  }
  await studio.copyToClipboard('image/png', MAP_FILES['grey.png']);
  await page.getByLabel('Level canvas').press('ControlOrMeta+V');
  await button('Painting').press('Enter');
  await page.getByRole('radio', { name: 'New level' }).press('Space');
  await page.getByRole('spinbutton', { name: 'Threshold' }).fill('60');
  await press('Enter');
  await page.getByText('Nothing is open').waitFor();
  await expectAccessible();
  await page.getByRole('radio', { name: 'Dark' }).press('Space');
  await finish();

  const { levels, pictures } = await saved();
  const caves = levels[0].layers
    .slice(1)
    .map((layer) => [layer.name, bakeTiles({ ...levels[0], layers: [layer] }).tiles.join('')]);
  expect(caves).toEqual(Object.keys(MAP_FILES).map((name) => [name.split('.')[0], MAP_TILES.join('')]));
  expect(bakeTiles(levels[1]).tiles).toEqual(MAP_TILES.map((rock) => 1 - rock));
  expect(pictures).toEqual([]);
});

test('a reference picture and a tileset show at once, and travel with the project', async () => {
  const { studio, page, folder, file, button, press, run, saved, expectAccessible, colorAt } = await openProject(
    { levels: [level] },
    'light',
  );
  const redAtCentre = async () => (await colorAt(0.52, 0.52))[0];

  await studio.drop(file('sketch.png', MAP_FILES['black-on-clear.png']));
  await button('Reference').press('Enter');
  const paperOverInk = async () => (await colorAt(0.5, 0.33))[0] - (await redAtCentre());
  await expect.poll(paperOverInk).toBeGreaterThan(100);
  await button('Remove reference picture').press('Enter');

  await studio.drop(file('phone.jpg', MAP_FILES['phone.jpg']));
  await button('Reference').press('Enter');
  await page.getByRole('spinbutton', { name: 'Opacity' }).fill('100');
  await press('Enter');
  await expect.poll(redAtCentre).toBeGreaterThan(220);
  await button('Move').press('Enter');
  await page.getByLabel('W', { exact: true }).fill('8');
  await press('Enter');
  await button('Lock reference picture').press('Enter');
  await button('Trace…').press('Enter');
  await button('Import').press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await page.getByRole('radio', { name: 'Ice' }).press('Space');
  expect(await page.getByRole('banner').getByRole('radio', { name: 'Cave' }).isChecked()).toBe(true);
  await studio.answerDialogs(join(folder, 'template.png'));
  await run('Save tileset template');
  await page.getByText('Paint over its tiles').waitFor();
  const sheet = PNG.sync.read(readFileSync(join(folder, 'template.png')));
  expect([sheet.width, sheet.height]).toEqual([12 * 16, 4 * 16]);
  sheet.data.fill(Buffer.from([10, 200, 30, 255]));
  await studio.answerDialogs(file('green.png', PNG.sync.write(sheet)));
  await run('Add tileset from a picture');
  await button('16 px').click();
  await button('Add tileset').click();
  await page.getByRole('application', { name: 'Sheet' }).press('Space');
  await press('Escape');
  const isGreen = async () => (await colorAt(0.1, 0.52))[1] > 150;
  await expect.poll(isGreen).toBe(true);

  const sixteen = new PNG({ width: 128, height: 128 });
  sixteen.data.fill(Buffer.from([10, 200, 30, 255]));
  await studio.answerDialogs(file('sixteen.png', PNG.sync.write(sixteen)));
  await run('Tileset editor');
  await page.getByRole('tab', { name: 'Sheets' }).click();
  await button('Replace picture…').press('Enter');
  await page.getByText('8 by 8 tiles').waitFor();
  await page.getByRole('dialog').getByLabel('Width').fill('32');
  await press('Enter', 'Escape');
  await button('Use 32 px').press('Enter');
  await expectAccessible();

  mkdirSync(join(folder, 'elsewhere'));
  const moved = join(folder, 'elsewhere', 'moved.karst');
  const project = await saved(moved);
  expect(project.levels[0]).toMatchObject({
    tileSize: 32,
    reference: { x: 8, y: 4, width: 8, height: 4, opacity: 1, locked: true },
  });
  expect(project.levels[0].layers[1].shapes[0].points.every(([x, y]) => x > 4 && x < 12 && y > 2 && y < 6)).toBe(true);
  expect(project.tilesets).toMatchObject([{ name: 'green' }]);
  expect(project.pictures.map(({ mediaType }) => mediaType)).toEqual(['image/jpeg', 'image/png']);

  await studio.menu('File', 'New');
  await expect.poll(redAtCentre).toBeLessThan(60);
  for (const name of ['phone.jpg', 'green.png', 'sixteen.png']) rmSync(join(folder, name));
  symlinkSync(join(folder, 'elsewhere'), join(folder, 'link'), 'junction');
  await studio.open(join(folder, 'link', 'moved.karst'));
  await page.getByRole('radio', { name: 'Tiles', exact: true }).click();
  await expect.poll(redAtCentre).toBeGreaterThan(220);
  await expect.poll(isGreen).toBe(true);

  const thumbnailCorner = () =>
    page
      .locator('.level-thumbnail canvas')
      .evaluate((canvas) => [...canvas.getContext('2d').getImageData(2, 2, 1, 1).data]);
  await expect.poll(thumbnailCorner).toEqual([10, 200, 30, 255]);

  await button('Delete tileset').press('Enter');
  await page.getByText('Limestone takes the place of “green”').waitFor();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete tileset' }).press('Enter');
  await run('Tileset editor');
  await button('Delete sheet').click();
  await press('Escape');
  await button('Remove reference picture').press('Enter');
  await studio.save();
  expect(readFileSync(moved, 'utf8')).not.toContain('image/');
  await press('ControlOrMeta+Z');
  await expect.poll(redAtCentre).toBeGreaterThan(220);
});
