import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { readProject } from '../../src/core/project/file/parse.ts';
import { writeProject } from '../../src/core/project/file/write.ts';
import { EVERYTHING, MINIMAL } from '../project/fixtures.ts';
import { ROOT } from '../support/driver.ts';
import { openStudio, RUNS_IN_ELECTRON, scratchFolder } from '../support/studio.ts';
import {
  answer,
  closeAnswering,
  drawRoom,
  expectTitle,
  minimalFile,
  notice,
  shapesAt,
  shapesIn,
  viewport,
} from './acts.ts';

test('unsaved work is guarded on every way out, and is saved under the name that was meant', async () => {
  const studio = await openStudio({ viewport });
  const other = minimalFile('andere Höhle.karst');
  const folder = dirname(other);
  const examples = await studio.menuItem('File', 'Open example');
  expect(examples.items).toHaveLength(fs.readdirSync(join(ROOT, 'resources/examples')).length);
  await drawRoom(studio);

  const waysOut = [
    () => studio.menu('File', 'New'),
    () => studio.answerDialogs(other).then(() => studio.menu('File', 'Open')),
    () => studio.menu('File', 'Open example', examples.items[0]),
    () => studio.drop(other),
    () => studio.launchAgain(other),
    () => studio.closeWindow(),
    () => studio.inMain(({ app }) => app.quit()),
  ];
  for (const leave of waysOut) {
    await leave();
    await answer(studio, 'Save the changes to Untitled?', 'Cancel');
  }
  fs.writeFileSync(join(folder, 'cut.karst'), MINIMAL.slice(0, 200));
  await studio.drop(join(folder, 'cut.karst'));
  await notice(studio, /^cut\.karst: Line \d+.*The file is cut short/);
  await studio.answerDialogs(null);
  await studio.closeWindow();
  await answer(studio, 'Save the changes', 'Save');
  expect(await studio.page.title()).toBe('• Untitled – Karst');

  // A Linux dialog gives the name as it was typed.
  await studio.answerDialogs(other.replace('.karst', ''), 'Cancel', join(folder, 'cave.v2'));
  await studio.page.keyboard.press('ControlOrMeta+S');
  await expectTitle(studio, 'cave.v2.karst – Karst');
  expect((await studio.shownDialogs()).at(-2).message).toBe('andere Höhle.karst already exists. Replace it?');
  const path = join(folder, 'cave.v2.karst');
  expect(shapesAt(path)).toHaveLength(1);

  await studio.drop(other);
  await expectTitle(studio, 'andere Höhle.karst – Karst');
  await drawRoom(studio);
  await studio.menu('Edit', 'Undo');
  await expectTitle(studio, 'andere Höhle.karst – Karst');
  await studio.save();
  await studio.menu('File', 'Open recent', 'cave.v2.karst');
  await expectTitle(studio, 'cave.v2.karst – Karst');
  expect(fs.readFileSync(other, 'utf8')).toBe(MINIMAL);

  await drawRoom(studio);
  for (let press = 0; press < 10; press++) await studio.page.keyboard.press('ControlOrMeta+S');
  await expectTitle(studio, 'cave.v2.karst – Karst');
  await studio.menu('File', 'Backups');
  expect(shapesAt(path)).toHaveLength(2);
  await answer(studio, 'Backups', 'Open');
  await expectTitle(studio, 'cave.v2 (backup) – Karst');
  await studio.save(join(folder, 'restored.karst'));
  expect(shapesAt(join(folder, 'restored.karst'))).toEqual(shapesAt(path).slice(0, 1));
  expect(fs.readdirSync(folder)).toHaveLength(4);

  await drawRoom(studio);
  await closeAnswering(studio, 'Don’t save');
  expect(recoveryCopies(studio)).toEqual([]);
});

/** The number of shapes in each recovery copy. */
const recoveryCopies = (studio) => studio.recoveryCopies().map((text) => shapesIn(text).length);

test('a file that changes, breaks or vanishes on disk never costs the open project', async () => {
  const path = minimalFile();
  const studio = await openStudio({ viewport, project: path });
  const withWidth = (width) => MINIMAL.replace('"width": 20', `"width": ${width}`);

  fs.writeFileSync(path, withWidth(21));
  await notice(studio, 'cave.karst changed on disk, and was reloaded.');
  await drawRoom(studio);
  fs.writeFileSync(path, withWidth(22));
  await answer(studio, 'cave.karst has changed on disk', 'Keep my changes');
  await studio.menu('File', 'Save');
  await answer(studio, 'Replace the changed cave.karst?', 'Cancel');
  expect(fs.readFileSync(path, 'utf8')).toBe(withWidth(22));
  await studio.menu('File', 'Save');
  await answer(studio, 'Replace the changed cave.karst?', 'Replace');
  await expectTitle(studio, 'cave.karst – Karst');
  expect(shapesAt(path)).toMatchObject([{ width: 21 }, {}, {}, {}, {}]);

  fs.writeFileSync(path, MINIMAL.replace('  "name"', '<<<<<<< HEAD\n  "name"'));
  await notice(studio, 'cave.karst: Line 4, column 1: It has git conflict markers');
  await expectTitle(studio, '• cave.karst – Karst');
  fs.writeFileSync(path, MINIMAL.replace('"s2"', '"s1"'));
  await notice(studio, 'Repeated ids were changed: "s1" to "s1-2"');

  fs.rmSync(dirname(path), { recursive: true });
  await notice(studio, 'its drive is not there');
  await studio.menu('File', 'Save');
  expect(await answer(studio, 'cave.karst was not saved', 'Try again')).toContain(`Could not write ${path}`);
  expect(await studio.isEdited()).toBe(true);
  const elsewhere = join(scratchFolder(), 'rescued.karst');
  await studio.answerDialogs(elsewhere);
  await answer(studio, 'cave.karst was not saved', 'Save as…');
  await expectTitle(studio, 'rescued.karst – Karst');
  expect(shapesAt(elsewhere).map(({ id }) => id)).toEqual(['s1', 's1-2', 's3', 's4']);
});

test('a file that changes while it is being opened is followed', async () => {
  const path = minimalFile();
  const studio = await openStudio({ viewport });
  await drawRoom(studio);
  await studio.drop(path);
  await studio.page.getByText('Save the changes to Untitled?').waitFor();
  fs.writeFileSync(path, MINIMAL.replace('"width": 64', '"width": 65'));
  await answer(studio, 'Save the changes to Untitled?', 'Don’t save');
  await studio.page.getByText('65 × 48').waitFor();
  expect(await studio.isEdited()).toBe(false);
});

test('work comes back after a killed app or a crashed page, and the file is left alone', async () => {
  const studio = await openStudio({ viewport });
  const copies = join(studio.userData, 'copies');
  fs.writeFileSync(copies, 'in the way');
  await drawRoom(studio);
  await notice(studio, 'A crash would lose your unsaved work');
  fs.rmSync(copies);
  await expect.poll(() => recoveryCopies(studio)).toEqual([1]);

  await studio.restart();
  await answer(studio, 'Recover your unsaved work on Untitled?', 'Recover');
  await expectTitle(studio, '• Untitled – Karst');
  const path = join(scratchFolder(), 'cave.karst');
  await studio.save(path);
  expect(shapesAt(path)).toHaveLength(1);
  await expect.poll(() => recoveryCopies(studio)).toEqual([]);

  await drawRoom(studio);
  await expect.poll(() => recoveryCopies(studio)).toEqual([2]);
  const crashed = studio.page;
  // Restarting a page that does not respond crashes it.
  await studio.answerDialogs('Restart');
  await studio.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].emit('unresponsive'));
  // Playwright cannot take hold of a crashed Electron window again.
  if (RUNS_IN_ELECTRON) await studio.restart(path);
  await expect.poll(() => studio.page !== crashed).toBe(true);
  await answer(studio, 'Recover your unsaved work on cave.karst?', 'Recover');
  await expectTitle(studio, '• cave.karst – Karst');
  expect(shapesAt(path)).toHaveLength(1);
  await studio.save();
  expect(shapesAt(path)).toHaveLength(2);
});

test('edits and a move elsewhere keep pictures and unknown keys, and an edit during a save stays unsaved', async () => {
  const [first, second] = [join(scratchFolder(), 'first.karst'), join(scratchFolder(), 'second.karst')];
  const original = JSON.parse(EVERYTHING);
  const [level] = original.levels;
  for (const owner of [level, level.layers[0], ...level.layers[0].shapes, ...level.markers])
    owner['x-game'] = [owner.id];
  level.layers.length = 1;
  fs.writeFileSync(first, JSON.stringify(original));
  const studio = await openStudio({ viewport, project: first });
  await studio.menu('Level', 'Layer', 'Duplicate layer');
  await studio.menu('Edit', 'Select all');
  await studio.page.getByLabel('Level canvas').focus();
  for (const key of ['ArrowRight', 'ControlOrMeta+C', 'ControlOrMeta+V', 'ControlOrMeta+V', 'ControlOrMeta+Z'])
    await studio.page.keyboard.press(key);

  await studio.inMain((_, path) => {
    const promises = process.getBuiltinModule('node:fs/promises');
    const { rename } = promises;
    promises.rename = async (from, to) => {
      if (to === path && !globalThis.resume) await new Promise((resolve) => (globalThis.resume = resolve));
      return rename(from, to);
    };
    process.getBuiltinModule('node:module').syncBuiltinESMExports();
  }, second);
  await studio.answerDialogs(second);
  await studio.menu('File', 'Save as');
  await expect.poll(() => studio.inMain(() => Boolean(globalThis.resume))).toBe(true);
  await studio.menu('Edit', 'Undo');
  await expect.poll(() => recoveryCopies(studio)).toHaveLength(1);
  await studio.inMain(() => globalThis.resume());
  await expectTitle(studio, '• second.karst – Karst');

  const { project, repairs } = readProject(fs.readFileSync(second, 'utf8'));
  expect(repairs).toEqual([]);
  expect(project).toMatchObject({ 'x-notes': original['x-notes'], pictures: original.pictures });
  const shapes = project.levels[0].layers.flatMap((layer) => layer.shapes);
  expect(shapes.map((shape) => shape['x-game'])).toEqual(
    Array(4)
      .fill(level.layers[0].shapes.map(({ id }) => [id]))
      .flat(),
  );
  expect(project.levels[0]).toMatchObject({
    'x-game': ['upper'],
    layers: [{ 'x-game': ['halls'] }, { 'x-game': ['halls'] }],
  });
  expect(project.levels[0].markers[0]).toMatchObject({ x: expect.toSatisfy((x) => x > 13), 'x-game': ['hero'] });
});

test('text that is still being typed is saved, and closing asks about it, even while a panel has crashed', async () => {
  const path = minimalFile();
  const studio = await openStudio({ viewport, project: path });
  const { page } = studio;
  const levelName = () => JSON.parse(fs.readFileSync(path, 'utf8')).levels[0].name;
  await page.getByLabel('Level name').fill('Porch');
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(levelName).toBe('Porch');
  await page.getByLabel('Level name').fill('Hall');
  await studio.menu('File', 'Save');
  await expect.poll(levelName).toBe('Hall');
  await expectTitle(studio, 'cave.karst – Karst');

  await page.getByLabel('Level name').fill('Vault');
  await studio.closeWindow();
  await answer(studio, 'Save the changes to cave.karst?', 'Cancel');

  await page.evaluate(() => {
    Number.prototype.toLocaleString = () => {
      throw new Error('Planted fault');
    };
  });
  await page.getByLabel('Level canvas').focus();
  await studio.menu('Edit', 'Select all');
  await page.getByText('stopped working').first().waitFor();
  expect(studio.errors.splice(0).filter((error) => !error.includes('Planted fault'))).toEqual([]);
  await expect.poll(() => recoveryCopies(studio)).toEqual([4]);
  await closeAnswering(studio, 'Save');
  expect(levelName()).toBe('Vault');
});

test('the recovery copy is never over a second behind steady work, and comes back on the level last edited', async () => {
  const studio = await openStudio({ viewport });
  const { clock } = studio.page;
  await clock.install({ time: 0 });
  await clock.pauseAt(60_000);
  // A room every quarter of a second. The clock stands still while the disk works.
  for (let rooms = 1; rooms <= 10; rooms++) {
    await studio.drag([20 * rooms, 60], [20 * rooms + 15, 100]);
    await clock.runFor(250);
    await expect.poll(() => recoveryCopies(studio)[0] ?? 0).toBeGreaterThan(rooms - 4);
  }
  await clock.runFor(750);
  await expect.poll(() => recoveryCopies(studio)).toEqual([10]);

  await clock.resume();
  await studio.menu('Level', 'Add level');
  await expect.poll(() => studio.recoveryCopies()[0]).toContain('Level 2');
  // A copy's note of the open level is written after the copy, so only a later copy shows that it is there.
  await studio.drag([60, 60], [90, 100]);
  await expect.poll(() => JSON.parse(studio.recoveryCopies()[0]).levels[1].layers[0].shapes).toHaveLength(1);
  await studio.restart();
  await answer(studio, 'Recover your unsaved work', 'Recover');
  await expect.poll(() => studio.page.getByLabel('Level name').inputValue()).toBe('Level 2');
});

test("macOS's double-click opens a project in the running app, or in the app that it starts", async ({ skip }) => {
  const [first, second] = [minimalFile('first.karst'), minimalFile('second.karst')];
  const studio = await openStudio({ viewport });
  const isHandled = await studio.inMain(({ app }, path) => {
    let prevented = false;
    app.emit('open-file', { preventDefault: () => (prevented = true) }, path);
    return prevented;
  }, first);
  expect(isHandled).toBe(true);
  await expectTitle(studio, 'first.karst – Karst');

  skip(RUNS_IN_ELECTRON, 'Only the double can send the event before the app is ready.');
  await studio.restart(`--open-file=${second}`);
  expect(await studio.page.title()).toBe('second.karst – Karst');
});

test('a project large enough to be read in a worker is saved again with every shape and digit', async () => {
  const project = readProject(MINIMAL).project;
  const [layer] = project.levels[0].layers;
  const room = (id) => ({ ...layer.shapes[0], id, width: 2, height: 2, 'x-game': 0 });
  project.levels[0].layers = ['lower', 'upper'].map((id) => ({
    ...layer,
    id,
    shapes: Array.from({ length: 1100 }, (_, index) => room(`${id}-${index}`)),
  }));
  const text = writeProject(project).replaceAll('"x-game": 0', '"x-game": 18446744073709551615');
  const [first, second] = [join(scratchFolder(), 'first.karst'), join(scratchFolder(), 'second.karst')];
  fs.writeFileSync(first, text);
  const studio = await openStudio({ viewport });
  const worker = studio.page.waitForEvent('worker', (started) => started.url().includes('decode'));
  await Promise.all([studio.open(first), worker]);
  await studio.save(second);
  expect(fs.readFileSync(second, 'utf8') === text).toBe(true);
});
