import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeProject } from '../../src/core/project/file/write.ts';
import { openStudio, scratchFolder } from '../support/studio.ts';
import { level, projectOf } from './worlds.ts';

it('lays out a world, joins two levels and walks between them', { timeout: 120_000 }, async () => {
  const path = join(scratchFolder(), 'world.karst');
  const hall = level('Hall', undefined, {
    markers: [
      { id: 'start', type: 'start', x: 24, y: 12 },
      { id: 'down', type: 'exit', x: 8, y: 8, fields: { level: 'Crypt' } },
    ],
  });
  const lake = level('Lake', undefined, {
    markers: [{ id: 'fins', type: 'ability', x: 9, y: 12, width: 2, height: 10, fields: { grants: 'swim' } }],
  });
  writeFileSync(
    path,
    writeProject(
      projectOf(hall, lake, level('Crypt', undefined, { markers: [{ id: 'foot', type: 'start', x: 16, y: 12 }] })),
    ),
  );
  const studio = await openStudio({ project: path, viewport: { width: 1024, height: 640 } });
  const { page } = studio;
  const { keyboard, mouse } = page;
  const saved = async () => {
    await studio.save();
    return JSON.parse(readFileSync(path, 'utf8')).levels;
  };

  await page.getByRole('button', { name: 'World view' }).click();
  const board = page.getByRole('application', { name: 'World view' });
  await board.waitFor();
  await page.getByRole('button', { name: 'Place 3 levels' }).click();
  await expect.poll(() => board.evaluate((element) => element === document.activeElement)).toBe(true);
  await keyboard.press('Alt+ArrowRight');
  await keyboard.press('Shift+ArrowLeft');
  await keyboard.press('ArrowLeft');
  await page.getByText('1 overlap').waitFor();
  await keyboard.press('Control+z');
  expect((await saved()).map(({ world }) => [world.x, world.y])).toEqual([
    [0, 0],
    [32, 0],
    [0, 32],
  ]);

  const { x, y, width, height } = await board.boundingBox();
  await mouse.move(x + width * 0.7, y + height * 0.7);
  await mouse.dblclick(x + width * 0.7, y + height * 0.7);
  expect((await saved())[3]).toMatchObject({ world: { x: 32 } });
  await mouse.dblclick(x + width * 0.3, y + height * 0.2);
  const canvas = await page.getByLabel('Level canvas').boundingBox();
  await expect.poll(() => page.getByLabel('Level name').inputValue()).toBe('Hall');

  await keyboard.press('p');
  const middle = canvas.height / 2;
  await studio.drag([canvas.width * 0.7, middle], [canvas.width * 0.9, middle], [canvas.width + 100, middle]);
  await keyboard.press('t');
  await page.locator('.hud-top', { hasText: 'Hall' }).waitFor();
  await keyboard.down('ArrowRight');
  await page.getByRole('list', { name: 'Abilities' }).getByText('swim').waitFor();
  await keyboard.up('ArrowRight');
  expect(await page.locator('.hud-top').innerText()).toContain('Lake');
  await keyboard.down('ArrowLeft');
  await page.locator('.hud-top', { hasText: 'Hall' }).waitFor();
  await keyboard.up('ArrowLeft');
  await keyboard.press('Escape');

  await page.getByLabel('Level canvas').click({ position: { x: canvas.width - 20, y: middle - 60 } });
  await expect.poll(() => page.getByLabel('Level name').inputValue()).toBe('Lake');
});
