import { unzipSync } from 'fflate';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { answer, drawRoom, expectTitle, viewport } from '../shell/acts.ts';
import { openBrowserStudio, openStudio, scratchFolder } from '../support/studio.ts';
import { confirmExport, contentsOf, dismissNotice, exportedByCommand, filesIn, gameWith, karst } from './support.ts';
import { openExportDialog, readFixture } from './support.ts';

const minimal = () => readFixture('test/fixtures/minimal.karst');
const exported = (folder) => readdirSync(folder).filter((name) => !name.startsWith('.'));

test('one key repeats the last export that was made, whatever was undone or called off since', async () => {
  const { file, levels } = gameWith(minimal());
  const [elsewhere, occupied] = [scratchFolder(), scratchFolder()];
  const studio = await openStudio({ project: file, viewport });
  const { page } = studio;
  async function exportTo(folder, format) {
    const dialog = await openExportDialog(page, format);
    await studio.answerDialogs(folder);
    await dialog.getByLabel('Folder').click();
    await dialog.getByText(folder.split(/[\\/]/).at(-1)).first().waitFor();
    await confirmExport(dialog);
  }
  await exportTo(levels, 'CSV');
  await dismissNotice(page, /^Exported/);
  await exportTo(elsewhere, 'JSON');
  await dismissNotice(page, /^Exported/);
  const before = filesIn(levels);
  await studio.menu('Edit', 'Undo');
  await studio.menu('Edit', 'Undo');
  writeFileSync(join(occupied, 'Entrance.svg'), 'mine');
  await exportTo(occupied, 'SVG');
  await answer(studio, 'Replace 1 file?', 'Cancel');

  await drawRoom(studio);
  await page.keyboard.press('ControlOrMeta+e');
  await dismissNotice(page, 'Exported 1 file');
  expect(filesIn(levels)).toEqual(before);
  await studio.save();
  expect(contentsOf(filesIn(elsewhere))).toEqual(await exportedByCommand(file, '-f', 'json'));
  // The command takes the studio's files for its own, and a copy's for another's.
  await karst('export', file, '-f', 'csv', '-o', levels);
  const copy = gameWith(minimal()).file;
  await expect(karst('export', copy, '-f', 'json', '-o', elsewhere)).rejects.toThrow('another project');
  expect(exported(occupied)).toEqual(['Entrance.svg']);
});

test('the browser does not keep a folder that was picked and never exported to', async () => {
  const initScript = () => {
    const inStorage = async (method, name) => (await navigator.storage.getDirectory())[method](name, { create: true });
    const names = ['levels', 'cancelled'];
    window.showDirectoryPicker = () => inStorage('getDirectoryHandle', names.shift());
    window.showSaveFilePicker = () => inStorage('getFileHandle', 'cave.karst');
  };
  const studio = await openBrowserStudio({ viewport, initScript });
  const { page } = studio;
  await page.keyboard.press('ControlOrMeta+s');
  await expectTitle(studio, 'cave.karst – Karst');
  await confirmExport(await openExportDialog(page, 'CSV'));
  await dismissNotice(page, 'Exported 1 file to levels');
  const dialog = await openExportDialog(page);
  await dialog.getByLabel('Folder').click();
  await dialog.getByText('cancelled').first().waitFor();
  await dialog.getByRole('button', { name: 'Cancel', exact: true }).click();
  await page.keyboard.press('ControlOrMeta+s');
  await expectTitle(studio, 'cave.karst – Karst');

  async function reopenAndRepeat() {
    await studio.page.evaluate(() => void (window.showOpenFilePicker = async () => [await showSaveFilePicker()]));
    await studio.page.keyboard.press('ControlOrMeta+o');
    await expectTitle(studio, 'cave.karst – Karst');
    await studio.page.keyboard.press('ControlOrMeta+e');
  }
  await studio.restart();
  await reopenAndRepeat();
  await dismissNotice(studio.page, 'Nothing new to export to levels');

  // The file still says CSV, which is not what last went to the folder.
  await confirmExport(await openExportDialog(studio.page, 'JSON'));
  await dismissNotice(studio.page, 'Exported 1 file');
  await studio.page.keyboard.press('ControlOrMeta+z');
  await studio.page.keyboard.press('Alt+n');
  await expectTitle(studio, 'Untitled – Karst');
  await reopenAndRepeat();
  await studio.page.getByRole('dialog', { name: 'Export', exact: true }).waitFor();
});

test('a browser with no folders gives an export as one download, and asks for a name to save as', async () => {
  const levels = Array.from({ length: 20 }, (_, index) => ({
    id: `l${index}`,
    name: `洞 ${index}`,
    width: 4,
    height: 4,
  }));
  const { file } = gameWith({ ...minimal(), name: 'Deep: Mine', levels });
  const studio = await openBrowserStudio({
    viewport,
    project: file,
    initScript: () => delete window.showOpenFilePicker,
  });
  const { page } = studio;
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await confirmExport(await openExportDialog(page, 'Tiled JSON'));
  await dismissNotice(page, 'Exported 21 files to Deep_ Mine.zip');

  const dialog = page.getByRole('dialog', { name: 'Save as' });
  await page.keyboard.press('ControlOrMeta+Shift+s');
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await page.keyboard.press('ControlOrMeta+Shift+s');
  await dialog.getByRole('textbox').fill('second try');
  await page.keyboard.press('Enter');
  await expectTitle(studio, 'second try.karst – Karst');

  await expect
    .poll(() => downloads.map((each) => each.suggestedFilename()))
    .toEqual(['Deep_ Mine.zip', 'second try.karst']);
  const zipped = Object.entries(unzipSync(readFileSync(await downloads[0].path())));
  const files = Object.fromEntries(zipped.map(([name, bytes]) => [name, Buffer.from(bytes).toString('latin1')]));
  expect(contentsOf(files)).toEqual(await exportedByCommand(file, '-f', 'tmj'));
});

test('a scale of 0 is refused plainly where it counts, and SVG and heightmap previews are the files', async () => {
  const { file } = gameWith(minimal());
  const { page } = await openStudio({ project: file, viewport: { width: 1024, height: 640 } });
  await page.evaluate(() => {
    const create = URL.createObjectURL.bind(URL);
    URL.createObjectURL = (blob) => create((window.shown = blob));
  });
  const dialog = await openExportDialog(page, 'PNG');
  const confirm = dialog.getByRole('button', { name: 'Export', exact: true });
  await dialog.getByLabel('Scale').fill('0');
  await page.keyboard.press('Tab');
  expect(await dialog.getByRole('alert').textContent()).toBe('Scale must be more than 0 pixels a tile.');
  expect(await confirm.isDisabled()).toBe(true);
  await dialog.getByRole('radio', { name: 'CSV' }).click();
  await dialog.getByText('Entrance.csv').waitFor();
  expect([await dialog.getByRole('alert').count(), await confirm.isDisabled()]).toEqual([0, false]);

  for (const [format, id, name] of [
    ['SVG', 'svg', 'Entrance.svg'],
    ['Heightmaps', 'heightmap', 'Entrance.floor.png'],
  ]) {
    await dialog.getByRole('radio', { name: format }).click();
    await dialog.locator('.export-preview[aria-busy=false]').waitFor();
    await dialog.getByRole('img').evaluate((image) => image.decode());
    const bytes = await page.evaluate(async () => (await window.shown.bytes()).toBase64());
    expect(contentsOf({ [name]: atob(bytes) })[name]).toBe((await exportedByCommand(file, '-f', id))[name]);
  }
});
