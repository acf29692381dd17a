import { hash } from 'node:crypto';
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { answer, closeAnswering } from '../shell/acts.ts';
import { openBrowserStudio, openStudio } from '../support/studio.ts';
import { confirmExport, dismissNotice, exportedByCommand, filesIn, gameWith, noticeOn } from './support.ts';
import { contentsOf, openExportDialog, readFixture } from './support.ts';

function twoLevels(extras = {}) {
  const project = readFixture('test/fixtures/minimal.karst');
  const layers = [{ id: 'b', name: 'Secrets', hidden: true }];
  project.levels.push({ id: 'l2', name: '../<b>Deep', width: 8, height: 8, layers });
  return { ...project, ...extras };
}

test('settings are saved in the project, one key repeats them, and files in the way need a yes', async () => {
  const { file, levels } = gameWith(twoLevels());
  const [entrance, deep] = [join(levels, 'Entrance.csv'), join(levels, '__b_Deep.csv')];
  writeFileSync(join(levels, 'player.gd'), "the game's own");
  const studio = await openStudio({ project: file });

  await studio.page.keyboard.press('ControlOrMeta+e');
  const dialog = studio.page.getByRole('dialog');
  await dialog.getByRole('radio', { name: 'LDtk' }).click();
  await dialog.getByRole('radio', { name: 'Smooth' }).click();
  await expect(dialog.getByRole('alert').textContent()).resolves.toContain('LDtk has no polygons');
  expect(await dialog.getByRole('button', { name: 'Export', exact: true }).isDisabled()).toBe(true);
  await dialog.getByRole('radio', { name: 'CSV' }).click();
  await dialog.getByText('The hidden layer “Secrets” of “../<b>Deep” is left out.').waitFor();
  await expect.poll(() => dialog.getByRole('img').evaluate((image) => image.naturalWidth)).toBe(720);
  await studio.answerDialogs(levels);
  await confirmExport(dialog);
  await dismissNotice(studio.page, /Exported \d files to levels/);
  await studio.save();
  expect(JSON.parse(readFileSync(file, 'utf8')).export).toMatchObject({ format: 'csv', folder: 'game/levels' });

  await studio.restart(file);
  const { page } = studio;
  const before = filesIn(levels);
  await studio.drag([300, 40], [420, 130]);
  appendFileSync(deep, 'edited in the engine');
  const question = page.getByRole('dialog', { name: 'Replace 1 file?' });
  async function exportAgainAnswering(choice) {
    await page.keyboard.press('ControlOrMeta+e');
    await question.getByText('__b_Deep.csv was changed after Karst wrote it.').waitFor();
    await question.getByRole('button', { name: choice }).click();
  }
  await exportAgainAnswering('Cancel');
  await exportAgainAnswering('Export only the others');
  await dismissNotice(page, 'Exported 1 file to levels');
  expect(readFileSync(entrance, 'latin1')).not.toBe(before['Entrance.csv']);
  expect(readFileSync(deep, 'utf8')).toContain('edited in the engine');
  await exportAgainAnswering('Replace');
  await dismissNotice(page, 'Exported 1 file to levels');
  expect(readFileSync(deep, 'latin1')).toBe(before['__b_Deep.csv']);
  expect(await studio.shownDialogs()).toEqual([]);

  await page.keyboard.press('Escape');
  await page.getByLabel('Level name').fill('Porch');
  await page.keyboard.press('ControlOrMeta+e');
  await noticeOn(page, /left over/)
    .getByRole('button', { name: 'Details' })
    .click();
  await page
    .getByRole('list', { name: /Left over/ })
    .getByText('Entrance.csv')
    .waitFor();
  expect(existsSync(join(levels, 'Porch.csv'))).toBe(true);
  expect(filesIn(levels)['player.gd']).toBe("the game's own");
});

test("someone else's project exports nowhere until its folder is confirmed, and then on each save", async () => {
  const { file, levels } = gameWith(twoLevels({ export: { format: 'json', level: 'l1', folder: 'game/levels' } }));
  const studio = await openStudio({ project: file });
  const { page } = studio;
  await studio.menu('File', 'Export on save');
  await studio.drag([300, 40], [420, 130]);
  await studio.save();
  await dismissNotice(page, 'Saved, but not exported');

  await studio.answerDialogs('Cancel');
  await studio.menu('File', 'Export again');
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  expect(filesIn(levels)).toEqual({});

  await studio.answerDialogs('Export Here');
  await studio.menu('File', 'Export again');
  await dismissNotice(page, 'Exported 1 file');
  await studio.drag([100, 500], [220, 580]);
  await studio.save();
  await dismissNotice(page, 'Exported 1 file');
  expect(contentsOf(filesIn(levels))).toEqual(await exportedByCommand(file, '--format', 'json', '--level', 'l1'));
  expect((await studio.shownDialogs()).map(({ detail }) => detail.split('\n')[0])).toEqual([levels, levels]);

  writeFileSync(join(levels, 'Entrance.json'), 'mine now');
  await studio.menu('Edit', 'Undo');
  await studio.save();
  await noticeOn(page, 'Entrance.json was changed').getByRole('button', { name: 'Review…' }).click();
  await page.getByRole('dialog', { name: 'Replace 1 file?' }).waitFor();
  expect(filesIn(levels)['Entrance.json']).toBe('mine now');

  await answer(studio, 'Replace 1 file?', 'Replace');
  await dismissNotice(page, 'Exported 1 file');
  await studio.drag([100, 500], [220, 580]);
  await closeAnswering(studio, 'Save');
  expect(contentsOf(filesIn(levels))).toEqual(await exportedByCommand(file, '--format', 'json', '--level', 'l1'));
});

test('drawing goes on during a long export, and cancelling keeps finished files and old ones', async () => {
  const project = readFixture('test/fixtures/minimal.karst');
  project.levels.unshift({ id: 'l0', name: 'Nook', width: 1, height: 1 });
  const { file, levels } = gameWith(project);
  const studio = await openStudio({ project: file });
  const { page } = studio;
  await studio.answerDialogs(levels);
  await confirmExport(await openExportDialog(page, 'PNG'));
  await dismissNotice(page, 'Exported 2 files');
  const before = filesIn(levels);

  const dialog = await openExportDialog(page);
  await dialog.getByLabel('Scale').fill('1000');
  await page.keyboard.press('Tab');
  await expect(dialog.getByRole('alert').textContent()).resolves.toContain('the limit is 1 gigapixel');
  await dialog.getByLabel('Scale').fill('560');
  await page.keyboard.press('Tab');
  await confirmExport(dialog);
  await page.getByText('Exporting Entrance.png').waitFor();
  await expect.poll(() => readdirSync(levels).length).toBe(Object.keys(before).length + 1);

  await studio.save();
  await studio.closeWindow();
  await answer(studio, 'Finishing an export', 'Keep Karst open');
  await studio.drag([300, 40], [420, 130]);
  await expect.poll(() => studio.isEdited()).toBe(true);
  await page.getByLabel('Cancel export').click();
  await dismissNotice(page, 'The export was cancelled.');
  await page.getByLabel('Export progress').waitFor({ state: 'detached' });
  const after = filesIn(levels);
  expect(Object.keys(after)).toEqual(Object.keys(before));
  expect(after['Entrance.png'] === before['Entrance.png']).toBe(true);
  expect(after['Nook.png'] === before['Nook.png']).toBe(false);
  expect(after['.karst-export']).toContain(hash('sha256', readFileSync(join(levels, 'Nook.png'))));
});

test('the browser studio exports to a picked folder, and asks for it once', async () => {
  const { file } = gameWith(twoLevels());
  const { page } = await openBrowserStudio({
    project: file,
    // The picker itself cannot be driven. The folder that this gives is a real one, of the same interface.
    initScript: () => {
      window.timesPicked = 0;
      window.showDirectoryPicker = async () => {
        window.timesPicked++;
        return (await navigator.storage.getDirectory()).getDirectoryHandle('levels', { create: true });
      };
    },
  });
  await confirmExport(await openExportDialog(page, 'Godot 4'));
  await dismissNotice(page, /Exported \d files to levels/);
  await page.keyboard.press('ControlOrMeta+e');
  await dismissNotice(page, 'Nothing new to export to levels');

  const { timesPicked, files } = await page.evaluate(async () => {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle('levels');
    const files = {};
    for await (const [name, handle] of folder) {
      files[name] = Array.from(await (await handle.getFile()).bytes(), (byte) => String.fromCharCode(byte)).join('');
    }
    return { timesPicked: window.timesPicked, files };
  });
  expect(timesPicked).toBe(1);
  expect(contentsOf(files)).toEqual(await exportedByCommand(file, '--format', 'godot'));
});
