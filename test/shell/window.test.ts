import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DesktopStudio, RUNS_IN_ELECTRON } from '../support/desktop-studio.ts';
import { ROOT } from '../support/driver.ts';
import { openBrowserStudio, scratchFolder } from '../support/studio.ts';
import { answer, drawRoom, minimalFile, viewport } from './acts.ts';

let studio;
beforeAll(async () => {
  studio = await DesktopStudio.launch({ viewport });
});
afterAll(() => studio.close());

test.skipIf(!RUNS_IN_ELECTRON && !process.env.KARST_MAIN_NODE)('main runs on Node 24', async () => {
  expect(await studio.inMain(() => process.version)).toMatch(/^v24\./);
});

test.skipIf(process.platform === 'darwin')('menus have access keys, which the page leaves alone', async () => {
  await studio.save(minimalFile('R&D.karst'));
  await expect.poll(async () => (await studio.menuItem('File', 'Open recent')).items).toContain('R&D.karst');
  const [bar, file] = await studio.inMain(({ Menu }) => {
    const { items } = Menu.getApplicationMenu();
    return [items, items[0].submenu.items].map((each) => each.map(({ label }) => label));
  });
  expect(bar).toEqual(['&File', '&Edit', '&Arrange', '&Level', '&Tools', '&View', '&Help']);
  expect(file).toEqual(expect.arrayContaining(['&New', '&Open…', '&Save']));
  const keys = bar.map((label) => ({ key: label[1].toLowerCase(), code: `Key${label[1]}`, altKey: true }));
  const taken = await studio.page.evaluate(
    (keys) =>
      keys.filter(
        (key) =>
          !document.body.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true })),
      ),
    keys,
  );
  expect(taken).toEqual([]);
});

test('a right click in a text field offers Cut, Copy and Paste, in a list too', async () => {
  const { page } = studio;
  async function menuOf(field) {
    await studio.inMain(() => void (globalThis.dialogState.popup = undefined));
    await field.selectText();
    await field.click({ button: 'right', position: { x: 16, y: 10 } });
    const roles = () => studio.inMain(() => globalThis.dialogState.popup?.items.map(({ role }) => role));
    await expect.poll(roles).toEqual(['cut', 'copy', 'paste']);
    return (index) => studio.inMain((_, index) => globalThis.dialogState.popup.items[index].enabled, index);
  }
  const isEnabled = await menuOf(page.getByLabel('Level name'));
  expect([await isEnabled(0), await isEnabled(1)]).toEqual([true, true]);
  await page.getByText('Level 1', { exact: true }).first().dblclick();
  await menuOf(page.locator('input:focus'));
  expect(await page.getByRole('menu').count()).toBe(0);
  await page.keyboard.press('Escape');
});

test('closing or quitting while minimised shows the window that asks', async () => {
  await drawRoom(studio);
  const isMinimized = () => studio.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isMinimized());
  for (const leave of [() => studio.closeWindow(), () => studio.inMain(({ app }) => app.quit())]) {
    await studio.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].minimize());
    await expect.poll(isMinimized).toBe(true);
    await leave();
    await expect.poll(isMinimized).toBe(false);
    await answer(studio, 'Save the changes', 'Cancel');
  }
});

test('no installer drops the sandbox, and an installed app that is started without it quits unless told to run', () => {
  const settings = readFileSync(join(ROOT, 'electron-builder.yml'), 'utf8');
  expect(settings).toMatch(/^ +appimage: 1\./m);
  expect(settings).toMatch(/^ +target: \[deb\b/m);

  function start(choice, ...switches) {
    const installed = `import { app, dialog } from '${import.meta.resolve('../support/electron-double/electron.ts')}';
      app.isPackaged = true;
      dialog.showMessageBox = async (box) => (console.log('asked'), { response: box.${choice} });
      process.send = ({ name }) => (console.log(name), process.exit());`;
    const double = join(ROOT, 'test/support/electron-double/run.ts');
    const args = ['--import', `data:text/javascript,${encodeURIComponent(installed)}`, double, ROOT, ...switches];
    return spawnSync(process.execPath, [...args, `--user-data-dir=${scratchFolder()}`], {
      encoding: 'utf8',
      timeout: 30_000,
    }).stdout;
  }
  expect(start('defaultId')).toBe('load\n');
  expect(start('defaultId', '--no-sandbox')).toBe('asked\n');
  expect(start("buttons.indexOf('Run without the sandbox')", '--no-sandbox')).toBe('asked\nload\n');
});

test('the browser studio names the browser that it needs, and keeps Safari from selecting its labels', async () => {
  const { page, url } = await openBrowserStudio({ viewport });
  const styles = await page.evaluate(async () =>
    (
      await Promise.all(
        [...document.styleSheets].filter(({ href }) => href).map(async ({ href }) => (await fetch(href)).text()),
      )
    ).join(),
  );
  expect(styles.match(/-webkit-user-select/g)).toHaveLength(styles.match(/[{;]user-select/g).length);

  for (const age of [
    () => delete WeakMap.prototype.getOrInsertComputed,
    () => (window.ReadableStream = class Untransferable {}),
  ]) {
    const old = await page.context().newPage();
    await old.addInitScript(age);
    await old.goto(url);
    expect(await old.getByRole('alert').innerText()).toMatch(/Chrome or Edge 145, Firefox 144 or Safari 27/);
  }
});
