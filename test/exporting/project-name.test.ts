import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { answer, drawRoom, expectTitle, viewport } from '../shell/acts.ts';
import { openStudio, scratchFolder } from '../support/studio.ts';
import { confirmExport, dismissNotice, filesIn, openExportDialog } from './support.ts';

const nameIn = (path) => JSON.parse(readFileSync(path, 'utf8')).name;

async function exportTo(studio, folder, format) {
  await studio.answerDialogs(folder);
  await confirmExport(await openExportDialog(studio.page, format));
}

test('a project takes its name from its file, through undo and redo, until it is given its own', async () => {
  const home = scratchFolder();
  const [cave, copy, last] = ['Höhle 1.karst', 'copy.karst', 'last.karst'].map((name) => join(home, name));
  const studio = await openStudio({ viewport });
  const { keyboard } = studio.page;
  await drawRoom(studio);
  await studio.save(cave);
  expect(nameIn(cave)).toBe('Höhle 1');

  await keyboard.press('ControlOrMeta+z');
  await studio.page.getByText('Solid rock, so far').waitFor();
  await expectTitle(studio, '• Höhle 1.karst – Karst');
  await keyboard.press('ControlOrMeta+y');
  await expectTitle(studio, 'Höhle 1.karst – Karst');
  await keyboard.press('ControlOrMeta+z');
  await expectTitle(studio, '• Höhle 1.karst – Karst');
  await studio.save();
  expect(nameIn(cave)).toBe('Höhle 1');

  await studio.save(copy);
  await keyboard.press('ControlOrMeta+y');
  const levels = scratchFolder();
  await exportTo(studio, levels, 'LDtk');
  await dismissNotice(studio.page, 'Exported');
  expect(readdirSync(levels)).toContain('copy.ldtk');

  await studio.menu('File', 'Rename project');
  await studio.page.getByRole('dialog').getByRole('textbox').fill('Deep Mine');
  await keyboard.press('Enter');
  await studio.save(last);
  expect(nameIn(last)).toBe('Deep Mine');
});

test('an export outlasts the first save, and another new project asks before it replaces it', async () => {
  const [home, levels] = [scratchFolder(), scratchFolder()];
  const studio = await openStudio({ viewport });
  await exportTo(studio, levels, 'CSV');
  await dismissNotice(studio.page, 'Exported 1 file');
  await studio.save(join(home, 'cave.karst'));
  await drawRoom(studio);
  await studio.page.keyboard.press('ControlOrMeta+e');
  await dismissNotice(studio.page, 'Exported 1 file');
  await studio.save();
  const before = filesIn(levels);

  await studio.menu('File', 'New');
  await expectTitle(studio, 'Untitled – Karst');
  await studio.save(join(scratchFolder(), 'cave.karst'));
  await exportTo(studio, levels, 'CSV');
  await studio.page.getByText(/Level 1.csv was exported from another project, “cave” \(.*cave.karst\)/).waitFor();
  await answer(studio, 'Replace 1 file?', 'Cancel');
  expect(filesIn(levels)).toEqual(before);
});
