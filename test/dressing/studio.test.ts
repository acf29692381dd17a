import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { openBrowserStudio, scratchFolder } from '../support/studio.ts';

test('a folder of pictures is placed and scattered on the canvas, and deleting one asks', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'deep'));
  const blue = new PNG({ width: 32, height: 32 });
  blue.data.fill(Buffer.from([0, 0, 255, 255]));
  writeFileSync(join(folder, 'deep', 'idol.png'), PNG.sync.write(blue));
  writeFileSync(join(folder, 'notes.txt'), 'Not a picture');

  const studio = await openBrowserStudio();
  const { page } = studio;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const bluePixels = async () => {
    const { data } = PNG.sync.read(await page.getByLabel('Level canvas').screenshot());
    return data.filter((red, at) => at % 4 === 0 && red === 0 && data[at + 1] === 0 && data[at + 2] === 255).length;
  };
  const shown = () => expect.poll(bluePixels, { timeout: 10_000 });

  await studio.drag([150, 150], [500, 450]);
  await button('Prop').click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Add a folder of pictures…').click()]);
  await chooser.setFiles(folder);
  await page.getByRole('radio', { name: 'idol', checked: true }).waitFor();
  await studio.drag([320, 300]);
  await button('Select').click();
  await shown().toBeGreaterThan(100);
  const one = await bluePixels();

  await studio.drag([240, 300]);
  await button('Scatter: None').click();
  await button('Dressings…').click();
  await button('Add dressing').click();
  await button('Sprites: add one').click();
  await page.getByRole('radio', { name: 'idol' }).click();
  await button('Done').click();
  await shown().toBeGreaterThan(3 * one);

  await button('Prop').click();
  await button('Your sprites…').click();
  await button('Delete sprite').click();
  await page
    .getByRole('dialog')
    .filter({ hasText: 'used by 1 prop and 1 dressing' })
    .getByRole('button', { name: 'Delete sprite' })
    .last()
    .click();
  await button('Done').click();
  await shown().toBe(0);
});
