import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { EXPORT_FORMATS } from '../../src/core/export/formats.ts';
import { openStudio } from '../support/studio.ts';
import { confirmExport, dismissNotice, exportedByCommand, filesIn, gameWith } from './support.ts';
import { openExportDialog, readFixture } from './support.ts';

const differing = (ours, theirs) => Object.keys({ ...ours, ...theirs }).filter((name) => ours[name] !== theirs[name]);

test('the studio in Chromium and the command in Node write the same bytes in every format', async () => {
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
    expect(differing(filesIn(levels), expected), `${id} ${flags.join(' ')}`).toEqual([]);
    expect(Object.keys(expected).sort()).toEqual(['.karst-export', ...listed].sort());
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
  await expectSameFiles(named('tmx'), ['--style', 'tiles'], (dialog) =>
    dialog.getByRole('radio', { name: 'Tiles', exact: true }).click(),
  );
  for (const format of EXPORT_FORMATS) await expectSameFiles(format, ['--style', 'tiles', '--tolerance', '0.2']);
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
  const clip = {
    x: Math.round(canvas.x + (canvas.width - size.width) / 2),
    y: Math.round(canvas.y + (canvas.height - size.height) / 2),
    ...size,
  };

  /** The level's frame is drawn over its outermost pixels. */
  function pixelsOff(shown: PNG, exported: PNG): number {
    let count = 0;
    for (let y = 2; y < size.height - 2; y++) {
      for (let at = (y * size.width + 2) * 4; at < ((y + 1) * size.width - 2) * 4; at += 4) {
        if (shown.data.readUint32BE(at) !== exported.data.readUint32BE(at)) count++;
      }
    }
    return count;
  }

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
    expect(pixelsOff(PNG.sync.read(await page.screenshot({ clip })), exported), look).toBe(0);
  }
});
