import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { EXPORT_FORMATS } from '../../src/core/formats/formats.ts';
import { differingPixels } from '../support/pixels.ts';
import { openStudio, scratchFolder } from '../support/studio.ts';
import { confirmExport, dismissNotice, exportedByCommand, filesIn, gameWith } from './support.ts';
import { contentsOf, karst, openExportDialog, readFixture } from './support.ts';

const differing = (ours, theirs) => Object.keys({ ...ours, ...theirs }).filter((name) => ours[name] !== theirs[name]);

test('the studio in Chromium and the command in Node write the same bytes, or pixels, in every format', async () => {
  const { file, levels } = gameWith({ ...readFixture('test/fixtures/everything.karst'), export: undefined });
  const studio = await openStudio({ project: file });
  await studio.answerDialogs(levels);

  async function expectSameFiles({ id, name }, flags: string[], choose?: (dialog) => Promise<void>) {
    const dialog = await openExportDialog(studio.page, name);
    await choose?.(dialog);
    await dialog.locator('.export-plan[aria-busy=false]').waitFor();
    const listed = await dialog
      .getByRole('list', { name: /to write/ })
      .getByRole('listitem')
      .allTextContents();
    await confirmExport(dialog);
    await dismissNotice(studio.page, /^Exported/);
    const expected = await exportedByCommand(file, '--format', id, ...flags);
    expect(differing(contentsOf(filesIn(levels)), expected), `${id} ${flags.join(' ')}`).toEqual([]);
    expect(Object.keys(expected).sort()).toEqual(listed.sort());
    rmSync(levels, { recursive: true });
  }
  const named = (id) => EXPORT_FORMATS.find((format) => format.id === id)!;

  await expectSameFiles(named('godot'), ['--style', 'smooth']);
  await expectSameFiles(named('tmj'), ['--style', 'smooth', '--tolerance', '0.2'], (dialog) =>
    dialog
      .getByRole('spinbutton', { name: 'Tolerance' })
      .fill('0.2')
      .then(() => studio.page.keyboard.press('Tab')),
  );
  const inTiles = (dialog) => dialog.getByRole('radio', { name: 'Tiles', exact: true }).click();
  for (const format of EXPORT_FORMATS.filter(({ id }) => id !== 'png')) {
    await expectSameFiles(
      format,
      ['--style', 'tiles', '--tolerance', '0.2'],
      format.id === 'tmj' ? inTiles : undefined,
    );
  }
  await expectSameFiles(named('png'), ['--look', 'stone', '--scale', '11.5', '--grid', '--markers'], async (dialog) => {
    await dialog.getByLabel('Look').selectOption('Stone');
    await dialog.getByLabel('Scale').fill('11.5');
    await dialog.getByLabel('Grid').click();
    await dialog.getByLabel('Markers').click();
  });
}, 360_000);

test('an exported PNG is the picture on the canvas, in each look', async () => {
  const project = readFixture('resources/examples/grotto.karst');
  const [{ name, width, height }] = (project.levels = [{ ...project.levels[0], width: 40, height: 32, markers: [] }]);
  const { file, levels } = gameWith(project);
  const studio = await openStudio({ project: file });
  const { page } = studio;
  await studio.answerDialogs(levels);
  await page.keyboard.press('ControlOrMeta+0');
  const canvas = (await page.getByLabel('Level canvas').boundingBox())!;
  const size = { width: width * 16, height: height * 16 };
  // The level's frame is drawn over its outermost pixels.
  const inner = { width: size.width - 4, height: size.height - 4 };
  const clip = {
    x: Math.round(canvas.x + (canvas.width - inner.width) / 2),
    y: Math.round(canvas.y + (canvas.height - inner.height) / 2),
    ...inner,
  };

  await studio.menu('View', 'Grid');
  for (const look of ['Stone', 'Ink', 'Tiles']) {
    await page.getByRole('radio', { name: look, exact: true }).first().click();
    const dialog = await openExportDialog(page, 'PNG');
    await dialog.getByLabel('Look').selectOption(look);
    await confirmExport(dialog);
    await dismissNotice(page, /^Exported/);
    await page.locator('.scene[aria-busy=false]').waitFor();
    const exported = PNG.sync.read(readFileSync(join(levels, `${name}.png`)));
    expect(exported).toMatchObject(size);
    const cropped = new PNG(inner);
    PNG.bitblt(exported, cropped, 2, 2, inner.width, inner.height);
    expect(differingPixels(PNG.sync.read(await page.screenshot({ clip })), cropped), look).toBe(0);
  }
});

test("a city exported from its pane is the command's city, and a folder that refuses it says why", async () => {
  const [levels, out] = [scratchFolder(), scratchFolder()];
  const studio = await openStudio();
  const { page } = studio;
  await page.getByRole('tab', { name: 'City' }).click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('harbour');
  async function exportCity() {
    await studio.answerDialogs(levels);
    await page.getByRole('button', { name: 'Export city' }).click();
    await page.getByRole('menuitem', { name: 'Godot 4' }).click();
  }
  await exportCity();
  await dismissNotice(page, /^Exported/);
  const scene = Object.keys(filesIn(levels)).find((name) => name.endsWith('.tscn'))!;
  await karst('city', '--seed', 'harbour', '--name', basename(scene, '.tscn'), '--format', 'godot', '--out', out);
  expect(differing(contentsOf(filesIn(levels)), contentsOf(filesIn(out)))).toEqual([]);

  rmSync(join(levels, scene));
  mkdirSync(join(levels, scene));
  await exportCity();
  await dismissNotice(page, `${scene} is a link, a folder or a device`);
});
