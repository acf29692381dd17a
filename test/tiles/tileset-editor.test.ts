import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { tilesetTemplate } from '../../src/core/formats/tileset-template.ts';
import { openProject } from '../levels/session.ts';

function plain(width, height, color) {
  const png = new PNG({ width, height });
  png.data.fill(Buffer.from([...color, 255]));
  return PNG.sync.write(png);
}

test('a sheet is confirmed, marked and given shapes, and follows its file for this project alone', async () => {
  const { studio, page, folder, path, file, button, press, run, saved, colorAt, expectAccessible } = await openProject({
    levels: [{ id: 'one', name: 'One', width: 16, height: 8 }],
  });
  await page.setViewportSize({ width: 1024, height: 640 });
  const sheet = page.getByRole('application', { name: 'Sheet' });
  const pane = (name) => page.getByRole('tab', { name }).click();
  const at = async (column, row) => {
    const { x, y, width, height } = await sheet.boundingBox();
    return [x + (width * column) / 12, y + (height * row) / 4];
  };

  await studio.drop(file('broken.aseprite', 'no art'));
  await page.getByText('broken.aseprite cannot be a sheet').waitFor();
  await studio.drop(file('art.png', tilesetTemplate(32)));
  await button('Tileset').click();
  await button('Add tileset').click();
  const { levels, tilesets } = await saved();
  expect(levels[0]).toMatchObject({ tileSize: 16, tileset: tilesets[0].id });
  expect(tilesets[0].layers[0].groups[0].terrain.tiles).toHaveLength(47);

  await run('Tileset editor');
  await page.getByLabel('Add a terrain').selectOption('water');
  await page.getByRole('radio', { name: 'By hand' }).click();
  await page.mouse.move(...(await at(1.5, 0.5)));
  await page.mouse.down();
  await page.mouse.move(...(await at(2.5, 1.5)));
  await page.mouse.up();
  await sheet.press('Delete');
  await button('Water 3 tiles').waitFor();
  await press('ControlOrMeta+Z');
  await button('Water 4 tiles').waitFor();
  await expectAccessible();

  await pane('Collision and animation');
  await sheet.press('ArrowRight');
  await press('Space');
  await page.getByRole('radio', { name: 'Slope up', exact: true }).click();
  await button('Point at 32, 0').press('ArrowDown');
  await button('Point at 0, 32').dragTo(page.locator('.collision-board'));
  await button('Add frames').click();
  await page.mouse.click(...(await at(3.5, 2.5)));
  await expectAccessible();

  await pane('Sheets');
  await studio.answerDialogs(file('art.png', plain(384, 128, [200, 0, 0])));
  await button('Follow a file…').click();
  await button('Stop following').waitFor();
  await press('Escape');
  await expect.poll(() => colorAt(0.52, 0.52)).toEqual([200, 0, 0]);
  file('art.png', plain(64, 64, [0, 200, 0]));
  await page.getByText('becomes too small for tiles').waitFor();
  await button('Cancel').click();
  file('art.png', plain(512, 256, [0, 0, 200]));
  await expect.poll(() => colorAt(0.52, 0.52)).toEqual([0, 0, 200]);

  const project = await saved();
  const water = project.tilesets[0].layers[0].groups.find(({ name }) => name === 'Water').terrain;
  expect(water.tiles.map(({ tile, mask }) => `${tile.join()}: ${mask}`)).toEqual([
    '1,0: 28',
    '2,0: 112',
    '1,1: 7',
    '2,1: 193',
  ]);
  const [{ tile, collision, frames }] = project.sheets[0].tiles;
  expect([tile, collision[0].join(' '), frames]).toEqual([
    [1, 0],
    '32,1 32,32 16,16',
    [{ tile: [3, 2], duration: 150 }],
  ]);
  expect(readFileSync(path, 'utf8')).not.toContain('art.png');

  copyFileSync(path, join(folder, 'copy.karst'));
  await studio.open(join(folder, 'copy.karst'));
  await run('Tileset editor');
  await button('Follow a file…').waitFor();
}, 60_000);
