import { expect, test } from 'vitest';
import { openStudio, scratchFolder } from '../support/studio.ts';
import { faultsIn } from './faults.ts';
import { press, runCommand } from './steps.ts';
import { TOURS } from './tours.ts';

test.for(Object.entries(TOURS))('%s pass axe in both themes, and fit 1280x720', async ([, tour]) => {
  const studio = await openStudio({ viewport: { width: 1280, height: 720 } });
  const found: string[] = [];
  const look = async (name: string, part: string) => {
    found.push(...(await faultsIn(studio.page, part)).map((fault) => `${name}: ${fault}`));
  };
  await tour(studio, look, scratchFolder());
  expect(found).toEqual([]);
});

test('a hint shows as a tooltip, and the canvas’s controls go while play stands in for it', async () => {
  const studio = await openStudio();
  const { page } = studio;
  await page.getByText('Tile size', { exact: true }).hover();
  expect(await page.getByRole('tooltip').textContent()).toBe('Pixels a tile in exports');

  const zoomButtons = page.getByRole('button', { name: 'Zoom in' });
  await studio.drag([200, 200], [400, 320]);
  await press(page, 'Play');
  await expect.poll(() => zoomButtons.count()).toBe(0);
  await press(page, 'Stop');
  await expect.poll(() => zoomButtons.count()).toBe(1);
});

test('the palette finds a tool by the name that other editors give it, or by a plural', async () => {
  const { page } = await openStudio();
  for (const [word, tool] of Object.entries({ erase: 'Wall', entity: 'Marker', tunnels: 'Passage' })) {
    await runCommand(page, word);
    await expect.poll(() => page.locator('.tool-grid [aria-pressed=true]').textContent()).toBe(tool);
  }
});
