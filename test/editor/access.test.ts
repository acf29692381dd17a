import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { BrowserStudio } from '../support/browser-studio.ts';

const AXE = readFileSync(join(import.meta.dirname, '../../node_modules/axe-core/axe.min.js'), 'utf8');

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
  await page.evaluate(AXE);
});
afterAll(() => studio.close());

/** What axe finds in both themes, and what is cut off at the side. */
function faultsIn(selector) {
  return page.evaluate(async (selector) => {
    const faults = [];
    for (const [theme, options] of Object.entries({ dark: {}, light: { runOnly: ['color-contrast'] } })) {
      document.documentElement.dataset.theme = theme;
      for (const animation of document.getAnimations()) animation.cancel();
      const { violations } = await axe.run(selector, { ...options, resultTypes: ['violations'] });
      faults.push(
        ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} (${theme}): ${html.slice(0, 160)}`)),
      );
    }
    const boxes = document.querySelectorAll(
      '.top-bar, .status-bar, .tool-options, .tabs, .tab-body, .docked-body, .dialog-body',
    );
    const cutOff = [...boxes].filter((box) => box.scrollWidth > box.clientWidth + 1);
    return [...faults, ...cutOff.map((box) => `too wide: ${box.className}`)];
  }, selector);
}

async function run(command) {
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: 'Find a command' }).fill(command);
  await page.keyboard.press('Enter');
}

test('axe finds nothing in any panel, menu or dialog, and all of them fit 1280x720', async () => {
  const found = {};
  const check = async (name, selector) => {
    const faults = await faultsIn(selector);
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
    await run(command);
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
