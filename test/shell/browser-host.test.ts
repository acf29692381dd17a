import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MINIMAL } from '../project/fixtures.ts';
import { openBrowserStudio } from '../support/studio.ts';
import { answer, drawRoom, expectTitle, minimalFile, notice, shapesIn, viewport } from './acts.ts';

/** A picker cannot be driven, so it gives a real handle in the browser's private file system. */
function pickPrivateFile() {
  window.showSaveFilePicker = async () =>
    (await navigator.storage.getDirectory()).getFileHandle('cave.karst', { create: true });
}

async function countCopies() {
  const request = (made) => new Promise((resolve) => (made.onsuccess = () => resolve(made.result)));
  const database = await request(indexedDB.open('karst-copies'));
  return request(database.transaction('copies').objectStore('copies').count());
}

test('the browser studio recovers the work of a closed tab, saves in place and follows the file', async () => {
  const studio = await openBrowserStudio({ viewport, initScript: pickPrivateFile });
  const onDisk = () => studio.page.evaluate(async () => (await (await showSaveFilePicker()).getFile()).text());
  await drawRoom(studio);
  await expect.poll(() => studio.page.evaluate(countCopies)).toBe(1);
  await studio.restart();
  await answer(studio, 'Recover your unsaved work on Untitled?', 'Recover');
  await expectTitle(studio, '• Untitled – Karst');
  await studio.page.keyboard.press('ControlOrMeta+S');
  await expectTitle(studio, 'cave.karst – Karst');
  expect(shapesIn(await onDisk())).toHaveLength(1);

  await studio.page.evaluate(async (text) => {
    const stream = await (await showSaveFilePicker()).createWritable();
    await stream.write(text);
    await stream.close();
  }, MINIMAL);
  await notice(studio, 'cave.karst changed on disk, and was reloaded.');
  await drawRoom(studio);
  await studio.page.keyboard.press('ControlOrMeta+S');
  await expectTitle(studio, 'cave.karst – Karst');
  expect(shapesIn(await onDisk())).toHaveLength(5);
});

test('without the File System Access API, a launched or dropped project opens and a save is a download', async () => {
  const initScript = () => delete window.showOpenFilePicker;
  const studio = await openBrowserStudio({ viewport, initScript, project: minimalFile('launched.karst') });
  expect(await studio.page.title()).toBe('launched.karst – Karst');
  await studio.drop(minimalFile('洞 #50%.karst'));
  await expectTitle(studio, '洞 #50%.karst – Karst');
  await drawRoom(studio);
  const [download] = await Promise.all([
    studio.page.waitForEvent('download'),
    studio.page.keyboard.press('ControlOrMeta+S'),
  ]);
  expect(download.suggestedFilename()).toBe('洞 #50%.karst');
  expect(shapesIn(readFileSync(await download.path(), 'utf8'))).toHaveLength(5);
  await expectTitle(studio, '洞 #50%.karst – Karst');
});
