import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { faultsIn } from '../looks/faults.ts';
import { runCommand } from '../looks/steps.ts';
import { BrowserStudio } from '../support/browser-studio.ts';

const DIALOGS = [
  'Find a command',
  'Keyboard shortcuts',
  'Export…',
  'Backups',
  'Rename level',
  'Resize level',
  'Marker types',
  'Go to marker',
  'Broken references',
  'Trace reference picture',
];

let studio, page;

beforeAll(async () => {
  const project = join(import.meta.dirname, '../fixtures/everything.karst');
  studio = await BrowserStudio.launch({ project, viewport: { width: 1280, height: 720 } });
  page = studio.page;
});
afterAll(() => studio.close());

test('axe finds nothing in any panel, menu or dialog, and all of them fit 1280x720', async () => {
  const found = {};
  const check = async (name, selector) => {
    const faults = await faultsIn(page, selector);
    if (faults.length > 0) found[name] = faults;
  };
  await check('the window', 'html');
  for (const tool of await page.locator('.tool-grid button').all()) {
    await tool.click();
    await check(await tool.textContent(), '.tool-options');
  }
  await page.keyboard.press('ControlOrMeta+a');
  await check('everything selected', '.tab-body:not([hidden])');
  await page.keyboard.press('Escape');
  await page.keyboard.press(',');
  await check('a marker selected', '.tab-body:not([hidden])');
  for (const tab of (await page.getByRole('tab').all()).slice(1)) {
    await tab.click();
    await page.locator('.tab-body:not([hidden]) > *').first().waitFor();
    await check(await tab.textContent(), '.tab-body:not([hidden])');
  }
  await page.getByRole('menuitem', { name: 'View' }).click();
  await check('a menu', '[role=menu]');
  await page.keyboard.press('Escape');
  await page.getByLabel('Level canvas').click({ button: 'right' });
  await check('the context menu', '[role=menu]');
  await page.keyboard.press('Escape');
  for (const command of DIALOGS) {
    await runCommand(page, command);
    await page.getByRole('dialog').waitFor();
    await check(command, '[role=dialog]');
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  expect(found).toEqual({});
});

test('Tab goes round the whole window, and each stop shows that it has the focus', async () => {
  await page.getByRole('tab', { name: 'Inspector' }).click();
  await page.getByRole('menuitem', { name: 'File' }).focus();
  const stops = [];
  while (stops.at(-1)?.name !== 'Zoom to level' && stops.length < 200) {
    await page.keyboard.press('Tab');
    stops.push(
      await page.evaluate(() => {
        const focused = document.activeElement;
        const ringed = [getComputedStyle(focused), getComputedStyle(focused, '::after')].some(
          (style) => style.outlineStyle !== 'none',
        );
        return { name: focused.ariaLabel ?? focused.textContent, ringed };
      }),
    );
  }
  expect(stops.filter(({ ringed }) => !ringed)).toEqual([]);
  expect(stops.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Room', 'Level canvas', 'Inspector', 'Zoom to level']),
  );
});
