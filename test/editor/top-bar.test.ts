import { expect, test } from 'vitest';
import { openBrowserStudio } from '../support/studio.ts';

test('the top bar fits the window, with the menus that a browser needs', async () => {
  const { page } = await openBrowserStudio();
  for (const width of [900, 1020, 1024, 1100, 1160, 1280]) {
    await page.setViewportSize({ width, height: 640 });
    const box = await page.locator('.top-bar button').last().boundingBox();
    expect(box.x + box.width, `at ${width}`).toBeLessThanOrEqual(width);
  }
});
