import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openStudio, scratchFolder } from '../support/studio.ts';
import { workshop } from './workshop.ts';

test('animated tiles play where they lie, and nothing is drawn when none should move', async () => {
  const project = workshop(60);
  const [level] = project.levels;
  const [walking] = level.handTiles.filter(({ y }) => y === 8);
  const levels = [{ ...level, handTiles: [{ ...walking, x: 15 }] }];
  const file = join(scratchFolder(), 'workshop.karst');
  writeFileSync(file, JSON.stringify({ ...project, levels }));
  const studio = await openStudio({ project: file });
  const { page } = studio;
  await page.evaluate(() => {
    const drawImage = Reflect.get(OffscreenCanvasRenderingContext2D.prototype, 'drawImage');
    OffscreenCanvasRenderingContext2D.prototype.drawImage = function (picture, ...box) {
      window.drawn?.push(picture.width * picture.height);
      drawImage.call(this, picture, ...box);
    };
  });
  /** Over some frames of the settled picture: how many looks it has, and the pixels of each repainting. */
  const watch = async () => {
    await page.locator('.konvajs-content canvas').first().waitFor();
    await expect.poll(() => page.locator('[aria-busy=true]').count()).toBe(0);
    await page.waitForTimeout(300);
    return page.evaluate(async () => {
      const canvas = document.querySelector('.konvajs-content canvas');
      const looks = new Set();
      window.drawn = [];
      for (let look = 0; look < 12; look++) {
        await new Promise((resolve) => setTimeout(resolve, 35));
        looks.add(canvas.toDataURL());
      }
      return { looks: looks.size, drawn: window.drawn, pixels: canvas.width * canvas.height };
    });
  };
  const expectPlaying = async () => {
    const { looks, drawn, pixels } = await watch();
    expect(looks).toBeGreaterThan(1);
    expect(drawn.length).toBeGreaterThan(1);
    expect(Math.max(...drawn)).toBeLessThan(pixels / 100);
  };
  const view = (name) => page.getByRole('radio', { name, exact: true }).click();

  await view('Tiles');
  expect(await watch()).toMatchObject({ looks: 1, drawn: [] });
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expectPlaying();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expectPlaying();
  await page.keyboard.press('Escape');

  await page.getByLabel('Level canvas').hover();
  await page.mouse.down({ button: 'middle' });
  await page.mouse.move(1270, 400, { steps: 3 });
  await page.mouse.up({ button: 'middle' });
  expect(await watch()).toMatchObject({ looks: 1, drawn: [] });
});
