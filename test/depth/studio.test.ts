import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { createProject } from '../../src/core/project/create.ts';
import { parseProject } from '../../src/core/project/file/parse.ts';
import { openBrowserStudio, openStudio, scratchFolder } from '../support/studio.ts';
import { levelOf, room, shapesOf } from './levels.ts';

/** The share of the 3D view that is the colour of sand, once it has caught up. */
async function sandIn(page) {
  const view = page.getByLabel('Cave in 3D').and(page.locator('[aria-busy=false]'));
  const { data } = PNG.sync.read(await view.screenshot());
  return data.filter((red, at) => at % 4 === 0 && red > 120 && red > data[at + 2] + 40).length / (data.length / 4);
}

test('a designer raises a room, joins it, sees it in 3D and walks up to it', async () => {
  const path = join(scratchFolder(), 'ramp.karst');
  const level = levelOf([room(5, 6, 6, 3), room(23, 6, 6, 3)], { width: 28, height: 24 });
  const markers = [{ id: 'start', type: 'start', x: 5, y: 6 }];
  writeFileSync(path, JSON.stringify(createProject('Ramp', { ...level, markers })));
  const studio = await openStudio({ project: path, viewport: { width: 1100, height: 560 } });
  const { page } = studio;
  const shapes = async () => {
    await studio.save();
    return shapesOf(parseProject(readFileSync(path, 'utf8')).levels[0]);
  };
  /** The level is fitted to the canvas, with a margin of 12 pixels. */
  const drag = async (...cells) => {
    const { width, height } = await page.getByLabel('Level canvas').boundingBox();
    const zoom = Math.min((width - 24) / 28, (height - 24) / 24);
    await studio.drag(...cells.map(([x, y]) => [width / 2 + (x - 14) * zoom, height / 2 + (y - 12) * zoom]));
  };
  const setEastFloor = async (metres) => {
    await page.getByRole('button', { name: 'Select', exact: true }).click();
    await drag([25, 7]);
    await page.getByRole('spinbutton', { name: 'Floor' }).fill(metres);
    await page.keyboard.press('Enter');
  };

  await setEastFloor('2');
  await page.getByRole('button', { name: 'Passage', exact: true }).click();
  await drag([6, 6], [14, 6], [22, 6]);
  expect((await shapes())[2]).toMatchObject({ floor: 0, endFloor: 2 });
  await setEastFloor('-20');
  expect((await shapes()).slice(1)).toMatchObject([{ floor: -20 }, { floor: 0, endFloor: -20 }]);
  await page.getByRole('button', { name: /^Undo/ }).click();
  expect((await shapes()).slice(1)).toMatchObject([{ floor: 2 }, { floor: 0, endFloor: 2 }]);

  await page.getByRole('button', { name: '3D' }).click();
  await expect.poll(() => sandIn(page)).toBeGreaterThan(0.002);
  const before = await sandIn(page);
  await page.getByRole('button', { name: 'Room', exact: true }).click();
  await drag([4, 13], [24, 23]);
  await expect.poll(() => sandIn(page)).toBeGreaterThan(before + 0.03);

  const whole = await sandIn(page);
  await page.getByLabel('Cave in 3D').press('-');
  await expect.poll(() => sandIn(page)).toBeLessThan(whole * 0.8);
  await page.keyboard.press('+');

  await page.getByRole('button', { name: 'Walk inside' }).click();
  const place = page.getByLabel('Walker’s place');
  expect(await place.textContent()).toBe('5.0, 6.0, floor 0.0 m');
  await page.keyboard.down('w');
  // The far wall is at 26.
  await expect.poll(() => place.textContent(), { timeout: 90_000 }).toMatch(/^25\.[1-7], [\d.]+, floor 2\.0 m$/);
  await page.keyboard.up('w');
  await page.keyboard.press('Escape');
  await place.waitFor({ state: 'detached' });
  await expect.poll(() => sandIn(page)).toBeGreaterThan(before + 0.03);
});

test('without WebGL the view says so, and drawing goes on', async () => {
  const studio = await openBrowserStudio();
  const { page } = studio;
  await page.evaluate(() => {
    const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest);
    };
  });
  await page.keyboard.press('4');
  await page.getByText('The 3D view needs WebGL').waitFor();
  await studio.drag([100, 300], [200, 380]);
  await expect.poll(() => studio.isEdited()).toBe(true);
  await page.getByRole('button', { name: 'Close the 3D view' }).click();
  await page.getByText('The 3D view needs WebGL').waitFor({ state: 'detached' });
});
