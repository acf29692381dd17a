import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeProject } from '../../src/core/index.ts';
import { level, marker, project, room } from '../checks/sketch.ts';
import { decodePng } from '../support/pixels.ts';
import { openStudio, scratchFolder } from '../support/studio.ts';
import { STRIPES } from './stripes.ts';

test('a designer darkens a level, labels it, opens a door on its light in Play, and adds a backdrop', async () => {
  const folder = scratchFolder();
  const [path, stripes] = [join(folder, 'mine.karst'), join(folder, 'Far hills.png')];
  const door = marker('door', 12.5, 10, { width: 1, height: 4 });
  const hall = level([
    room(2, 8, 30, 12),
    marker('start', 10.5, 10),
    marker('light', 8, 10, { fields: { radius: 24 } }),
    door,
  ]);
  writeFileSync(path, writeProject(project([{ ...hall, width: 32, height: 20 }])));
  writeFileSync(stripes, STRIPES);
  const studio = await openStudio({ project: path, viewport: { width: 1024, height: 640 } });
  const { page } = studio;
  const canvas = page.getByLabel('Level canvas');
  const { width, height } = await canvas.boundingBox();
  const zoom = Math.min((width - 24) / 32, (height - 24) / 20);
  const spot = (x, y) => [width / 2 + (x - 16) * zoom, height / 2 + (y - 10) * zoom];
  const colorIn = async (place, [x, y]) => {
    const box = await place.boundingBox();
    return [...decodePng(await page.screenshot({ clip: { x: box.x + x, y: box.y + y, width: 1, height: 1 } })).data];
  };
  const brightness = (x, y) => async () => (await colorIn(canvas, spot(x, y)))[0];
  const type = async (label, value) => {
    await page.getByLabel(label, { exact: true }).fill(value);
    await page.keyboard.press('Enter');
  };

  await type('Ambient', '10');
  await expect.poll(brightness(15.5, 10.5)).toBeLessThan(30);
  expect(await brightness(5.5, 10.5)()).toBeGreaterThan(100);
  await page.getByLabel('Darkness').click();
  await expect.poll(brightness(15.5, 10.5)).toBeGreaterThan(100);
  await page.getByLabel('Darkness').click();

  await canvas.focus();
  await page.keyboard.press('l');
  await studio.drag(spot(20, 16));
  await page.keyboard.press('Escape');
  await studio.drag(spot(16, 4));
  await page.keyboard.type('Long hall');
  await page.keyboard.press('Shift+Enter');
  await page.keyboard.type('Зал');
  await studio.screenshot('label-typing');
  await page.keyboard.press('Enter');
  await page.keyboard.press('v');
  await canvas.dblclick({ position: { x: spot(16, 4)[0], y: spot(16, 4)[1] } });
  await page.keyboard.type('Undone');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ControlOrMeta+z');
  await type('H', '5');
  await studio.screenshot('label-selected');
  await studio.save();
  const saved = () => JSON.parse(readFileSync(path, 'utf8')).levels[0];
  expect(saved()).toMatchObject({ ambient: 0.1, labels: [{ text: 'Long hall\nЗал', size: 2 }] });

  await canvas.focus();
  await page.keyboard.press('Escape');
  await page.keyboard.press('t');
  const stage = page.getByRole('application', { name: 'Play' });
  await expect.poll(() => page.getByTitle('The player’s cell').textContent()).toMatch(/^10, /);
  const litAhead = async () => {
    const { data, width: across, height: down } = decodePng(await stage.screenshot());
    const row = Array.from({ length: across >> 2 }, (_, x) => data[4 * ((down >> 1) * across + across - 1 - x)]);
    return Math.max(...row);
  };
  await expect.poll(litAhead).toBeLessThan(40);
  await page.keyboard.down('ArrowRight');
  await expect.poll(() => page.getByTitle('The player’s cell').textContent()).toMatch(/^(1[2-9]|2\d), /);
  await page.keyboard.up('ArrowRight');
  await studio.screenshot('door-open');
  await page.keyboard.down('ArrowLeft');
  await expect.poll(litAhead).toBeGreaterThan(60);
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.press('Escape');

  await type('Ambient', '100');
  await page.getByRole('radio', { name: 'Side' }).click();
  await studio.answerDialogs(stripes);
  await page.getByRole('button', { name: 'Add backdrop…' }).click();
  await expect.poll(brightness(5.5, 10.5)).toBeGreaterThan(240);
  expect((await colorIn(canvas, spot(26.5, 10.5)))[2]).toBeGreaterThan(240);
  await page.getByRole('button', { name: 'Far hills' }).click();
  await type('Parallax X', '0');
  await studio.screenshot('backdrop');
  // The level moves, and the backdrop stays on the screen.
  await canvas.hover();
  await page.mouse.wheel(4 * zoom, 0);
  await expect.poll(brightness(0.5, 9.5)).toBeGreaterThan(240);
  expect(await brightness(14.5, 9.5)()).toBeGreaterThan(240);
  await studio.close();
});
