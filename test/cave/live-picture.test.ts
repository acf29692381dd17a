import { expect, test } from 'vitest';
import { decodePng } from '../support/pixels.ts';
import { openStudio } from '../support/studio.ts';

/** The lowest canvas holds the cave and nothing else. */
async function caveOnScreen({ page }) {
  await page.locator('.scene[aria-busy="false"]').waitFor();
  const url = await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    return document.querySelector('.scene canvas').toDataURL();
  });
  return decodePng(Buffer.from(url.split(',')[1], 'base64'));
}

async function isOpenAt(studio, x, y) {
  const { data, width } = await caveOnScreen(studio);
  return data[(y * width + x) * 4] > 120;
}

test('the cave forms under the pointer, survives a crash of its worker, and ends as a fresh picture would', async () => {
  const studio = await openStudio();
  const { page } = studio;
  const box = await page.getByLabel('Level canvas').boundingBox();
  expect(await isOpenAt(studio, 250, 250)).toBe(false);

  await page.mouse.move(box.x + 120, box.y + 150);
  await page.mouse.down();
  await page.mouse.move(box.x + 600, box.y + 560, { steps: 3 });
  await expect.poll(() => isOpenAt(studio, 480, 450)).toBe(true);
  await page.mouse.move(box.x + 380, box.y + 350, { steps: 3 });
  await expect.poll(() => isOpenAt(studio, 480, 450)).toBe(false);
  await page.mouse.up();

  const painters = page.workers().filter((worker) => worker.url().includes('cave-picture'));
  expect(painters.length).toBeGreaterThan(0);
  for (const worker of painters) {
    const closed = worker.waitForEvent('close');
    await worker.evaluate(() => void setTimeout(() => reportError(new Error('A planted crash'))));
    await closed;
  }
  studio.errors.splice(0, Infinity, ...studio.errors.filter((error) => !error.includes('A planted crash')));
  await page.getByRole('button', { name: 'Passage' }).first().click();
  await studio.drag([250, 250], [480, 450], [600, 300]);
  await expect.poll(() => isOpenAt(studio, 540, 375)).toBe(true);
  expect(await isOpenAt(studio, 200, 240)).toBe(true);

  const patched = await caveOnScreen(studio);
  await page.keyboard.press('2');
  await page.keyboard.press('1');
  const fresh = await caveOnScreen(studio);
  expect(fresh.data.filter((byte, at) => Math.abs(byte - patched.data[at]) > 16)).toHaveLength(0);
});
