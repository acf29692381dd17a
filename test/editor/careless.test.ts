// Keys and clicks that are repeated, or that come straight after using a control, in the real window.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { parseProject } from '../../src/core/project/file/parse.ts';
import { copyStoreAt } from '../../src/host/node/copy-store.ts';
import { enter, runCommand, untilSettled } from '../looks/steps.ts';
import { DesktopStudio } from '../support/desktop-studio.ts';

const hall = { id: 'hall', role: 'room', kind: 'rect', x: 20, y: 15, width: 20, height: 10 };
const layers = [
  { id: 'pits', name: 'Pits', hidden: true },
  { id: 'cave', name: 'Cave', shapes: [hall] },
];
const PROJECT = JSON.stringify({
  format: 'karst',
  version: 2,
  markerTypes: ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'].map((name) => ({
    name,
    fields: [{ name: 'odds', type: 'number' }],
  })),
  levels: [
    { id: 'one', width: 40, height: 30, layers, markers: [{ id: 'm', type: 'a', x: 3, y: 3 }] },
    ...['two', 'three'].map((id) => ({ id, name: id, width: 8, height: 8 })),
  ],
});

let studio, page, file;
let opened = 0;

beforeAll(async () => {
  studio = await DesktopStudio.launch({ viewport: { width: 1024, height: 640 } });
  page = studio.page;
});
afterAll(() => studio.close());

beforeEach(async () => {
  if (await studio.isEdited()) await studio.save();
  file = join(studio.userData, `cave-${opened++}.karst`);
  writeFileSync(file, PROJECT);
  await studio.open(file);
  await button('Select').click();
});

const button = (name) => page.getByRole('button', { name, exact: true });
const canvas = () => page.getByLabel('Level canvas');
const layerRow = (name) => page.getByRole('list', { name: 'Layers' }).locator('.row-name', { hasText: name });
const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
const press = async (...keys) => {
  for (const key of keys) await page.keyboard.press(key.replace('Mod', 'ControlOrMeta'));
};

async function saved() {
  await studio.save();
  return parseProject(readFileSync(file, 'utf8'));
}
const savedShapes = async () => (await saved()).levels[0].layers.map(({ shapes }) => shapes);

test('a double click or a held Enter on the bin deletes one level, and Undo can be clicked fast', async () => {
  await button('Delete level').dblclick();
  expect((await saved()).levels).toHaveLength(2);
  await button('Add level').dblclick();
  await button('Undo').click({ clickCount: 3 });
  await button('Delete level').focus();
  for (let count = 0; count < 3; count++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect((await saved()).levels).toHaveLength(2);
});

test('a double click on a menu does not go through to the canvas', async () => {
  await press('m');
  await canvas().click({ button: 'right', position: { x: 100, y: 60 } });
  await page.getByRole('menuitem', { name: 'Zoom to level' }).dblclick({ delay: 50 });
  expect((await saved()).levels[0].markers).toHaveLength(1);
});

test('the keys return to the canvas after a choice, unless the control was reached by Tab', async () => {
  await canvas().click();
  await page.getByRole('radio', { name: 'Wall' }).click();
  await press('Shift+ArrowLeft', 'ArrowLeft');
  const layer = page.getByRole('combobox', { name: 'Layer' });
  await layer.focus();
  await layer.selectOption({ label: 'Cave' });
  await press('ArrowDown', 'p');
  expect(await savedShapes()).toMatchObject([[], [{ role: 'wall', x: 18.75, y: 15.25 }]]);

  await page.getByRole('radio', { name: 'Wall' }).focus();
  await press('Tab', 'Shift+Tab');
  await page.keyboard.press('ArrowLeft', { delay: 50 });
  expect(await savedShapes()).toMatchObject([[], [{ role: 'passage', x: 18.75 }]]);
});

test('in Play, the keys return to the player after a field', async () => {
  await press('t');
  await page.getByRole('application', { name: 'Play' }).waitFor();
  await enter(page, 'Speed', '9');
  expect(await focused()).toBe('Play');
  await press('Escape');
});

test.each([
  ['Delete', 'Delete'],
  ['Mod+x', 'Delete'],
])('%s and %s after a click on a layer take only the selection', async (...keys) => {
  await canvas().click();
  await layerRow('Cave').click();
  await press(...keys);
  expect(await savedShapes()).toEqual([[], []]);
});

test('a typed edit is undone by Ctrl+Z, and a second Enter places nothing', async () => {
  await canvas().click();
  await press('r');
  await enter(page, 'X', '40');
  await press('Enter', 'Mod+z');
  expect([await button('Undo').isEnabled(), await button('Redo').isEnabled()]).toEqual([false, true]);
  await page.getByLabel('Y', { exact: true }).fill('9');
  await press('Tab', 'Mod+z');
  expect(await button('Undo').isEnabled()).toBe(false);
  expect(await savedShapes()).toMatchObject([[], [hall]]);
});

test('a marker’s number is what was typed, or stays as it was', async () => {
  await press(',');
  for (const text of ['0.0625', '76561198000000001', '1e308']) await enter(page, 'odds', text);
  await page.getByText('“1e308” has more digits').waitFor();
  expect(await page.getByLabel('odds', { exact: true }).inputValue()).toBe('0.0625');
  expect((await saved()).levels[0].markers[0].fields).toEqual({ odds: 0.0625 });
});

test('the middle button pastes nothing, and a paste forgets where a menu once was', async () => {
  await canvas().click();
  await press('Mod+c');
  const prevented = await page.evaluateHandle(() => {
    const seen = [];
    addEventListener('pointerup', (event) => seen.push(event.defaultPrevented), { once: true });
    return seen;
  });
  await canvas().click({ button: 'middle' });
  expect(await prevented.jsonValue()).toEqual([true]);
  await canvas().click({ button: 'right', position: { x: 200, y: 20 } });
  await page.getByRole('menu').waitFor();
  await page.mouse.move(5, 5, { steps: 2 });
  await press('Escape', 'Mod+v');
  expect((await savedShapes())[1]).toMatchObject([hall, { x: 20, y: 15 }]);
});

test('Ctrl+S saves under the Export dialog', async () => {
  await button('Add layer').click();
  await press('Mod+Shift+e');
  await page.getByRole('dialog').waitFor();
  await press('Mod+s');
  await expect.poll(() => parseProject(readFileSync(file, 'utf8')).levels[0].layers).toHaveLength(3);
  await press('Escape');
});

test('a layer keeps the focus when it is renamed, in place or from its menu', async () => {
  await layerRow('Cave').dblclick();
  await page.keyboard.type('Hall\n');
  expect(await focused()).toContain('Hall');
  await layerRow('Hall').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Rename layer' }).click();
  await enter(page, 'Name', 'Vault');
  await expect.poll(focused).toMatch(/^Vault/);
});

test('the palette knows other words for its commands', async () => {
  const found = {
    unlock: 'Lock layer',
    'show layer': 'Hide layer',
    mirror: 'Flip horizontally',
    ellipse: 'Ellipse',
    center: 'Align centres',
  };
  await press('Mod+k');
  for (const [word, label] of Object.entries(found)) {
    await page.getByRole('combobox', { name: 'Find a command' }).fill(word);
    await page.getByRole('option', { name: label }).waitFor();
  }
  await press('Escape');
  await runCommand(page, 'lasso');
  expect(await page.getByRole('radio', { name: 'Lasso' }).isChecked()).toBe(true);
});

test.each([900, 1024])('at %i wide, every option of every tool is in sight', async (width) => {
  await page.setViewportSize({ width, height: 640 });
  await untilSettled(page);
  for (const tool of await page.locator('.tool-grid button').all()) {
    await tool.click();
    const hidden = await page.locator('.tool-options :is(button, input, select):visible').evaluateAll((all) =>
      all
        .filter((each) => {
          const { right, bottom } = each.getBoundingClientRect();
          const bar = each.closest('.tool-options').getBoundingClientRect();
          return right > bar.right || bottom > bar.bottom;
        })
        .map(({ outerHTML }) => outerHTML),
    );
    expect(hidden).toEqual([]);
  }
  await button('Marker').click();
  const badges = await page.getByRole('radiogroup', { name: 'Marker type' }).getByRole('radio').count();
  expect(badges).toBe(await page.getByLabel('All marker types').locator('option').count());
});

test('a double click on Discard discards one copy, and Backups still has it', async () => {
  const copies = copyStoreAt(join(studio.userData, 'copies'));
  for (const [time, name] of ['Older', 'Newer'].entries())
    await copies.write({ id: crypto.randomUUID(), kind: 'recovery', name, time }, [Buffer.from(PROJECT)]);
  await studio.restart();
  page = studio.page;
  const click = async (question, clickCount) => {
    await page.getByRole('dialog', { name: question }).getByRole('button', { name: 'Discard' }).hover();
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  };
  await click('Newer', 1);
  await click('Older', 2);
  await button('Later').click();
  await studio.menu('File', 'Backups');
  await page.getByRole('region', { name: 'Unsaved work' }).getByText('Older').waitFor();
  await page.getByRole('region', { name: 'Discarded work' }).getByRole('button', { name: 'Open' }).click();
  await expect.poll(() => page.title()).toBe('Newer (discarded) – Karst');
});
