import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DesktopStudio } from '../support/desktop-studio.ts';
import { ROOT } from '../support/driver.ts';
import { enter, press, runCommand } from './steps.ts';

/** Called at each screen, with a selector for the part that is new. */
export type Look = (name: string, part: string) => Promise<void>;

/** Starts from a new project. `folder` is empty, and the tour's to use. */
type Tour = (studio: DesktopStudio, look: Look, folder: string) => Promise<void>;

const DIALOG = '[role=dialog]';
const NOTICES = '[data-sonner-toaster]';
const TAB = '.tab-body:not([hidden])';

function stops({ page }: DesktopStudio, look: Look) {
  return {
    /** Looks at a dialog once it shows `text`, and backs out. */
    dialog: async (name: string, text: string) => {
      const dialog = page.getByRole('dialog').filter({ hasText: text });
      await dialog.waitFor();
      await look(name, DIALOG);
      await page.keyboard.press('Escape');
      await dialog.waitFor({ state: 'detached' });
    },
    /** Looks at a notice once it shows `text`, and presses one of its buttons. */
    notice: async (name: string, text: string, button = 'Close') => {
      const notice = page.locator('[data-sonner-toast]').filter({ hasText: text });
      await notice.hover();
      await look(name, NOTICES);
      await notice.getByRole('button', { name: button }).click();
      await notice.waitFor({ state: 'detached' });
    },
  };
}

function example(name: string, folder: string): string {
  const path = join(folder, `${name}.karst`);
  copyFileSync(join(ROOT, 'resources/examples', `${name}.karst`), path);
  return path;
}

const emptyStates: Tour = async (studio, look) => {
  const { page } = studio;
  const { dialog, notice } = stops(studio, look);
  await look('a new project', 'html');
  await press(page, 'Problems', 'tab');
  await look('no problems', TAB);
  await press(page, 'Inspector', 'tab');
  await press(page, 'Examples…');
  await dialog('the examples', 'Grotto');
  await runCommand(page, 'Backups');
  await dialog('no backups', 'none yet');
  await runCommand(page, 'Go to marker');
  await dialog('no markers', 'No marker');
  await runCommand(page, 'no such thing');
  await dialog('no command', 'No command');
  await runCommand(page, 'Keyboard shortcuts');
  await page.getByLabel('Filter').fill('no such thing');
  await dialog('no shortcut', 'No shortcut');
  await enter(page, 'Width', 'wide');
  await notice('a bad number', 'wide');
};

const filesAndErrors: Tour = async (studio, look, folder) => {
  const { page } = studio;
  const { dialog, notice } = stops(studio, look);
  const [broken, levels] = [join(folder, 'broken.karst'), join(folder, 'levels')];
  const file = example('three-levels', folder);
  writeFileSync(broken, readFileSync(file, 'utf8').replace('"room"', '"hall"'));
  await studio.answerDialogs(broken);
  await studio.menu('File', 'Open');
  await notice('a refused file', 'broken.karst');
  await studio.open(file);

  mkdirSync(levels);
  writeFileSync(join(levels, 'Fern Hollow.csv'), 'not from Karst');
  await press(page, 'Export');
  await press(page, 'Godot 4', 'radio');
  await page.getByText('files to write').waitFor();
  await look('an export with notes', DIALOG);
  await press(page, 'LDtk', 'radio');
  await press(page, 'Smooth', 'radio');
  await page.getByRole('dialog').getByRole('alert').waitFor();
  await look('a refused export', DIALOG);
  await press(page, 'CSV', 'radio');
  await studio.answerDialogs(levels);
  await press(page, 'Export');
  await page.getByRole('dialog', { name: 'Replace 1 file?' }).waitFor();
  await look('files in the way', DIALOG);
  await press(page, 'Replace');
  await notice('a finished export', 'Exported', 'Details');
  await dialog('an export report', 'Written');

  await studio.menu('File', 'New');
  await dialog('unsaved changes', 'Save the changes');
  await studio.save();
  await studio.menu('File', 'Backups');
  await dialog('backups', 'three-levels');
  await studio.drag([40, 40], [140, 100]);
  writeFileSync(file, readFileSync(file, 'utf8').replace('Fern Hollow', 'Moss Hollow'));
  await dialog('a change on disk', 'changed on disk');
  rmSync(levels, { recursive: true });
  await studio.answerDialogs(join(levels, 'cave.karst'));
  await studio.menu('File', 'Save as');
  await dialog('a failed save', 'was not saved');
};

const generators: Tour = async (studio, look, folder) => {
  const { page } = studio;
  await studio.open(example('city-above-a-cave', folder));
  await press(page, 'City', 'tab');
  await press(page, 'Export city');
  await look('the formats of a city', '[role=menu]');
  await page.keyboard.press('Escape');
  await press(page, 'Place in level');
  await press(page, 'Inspector', 'tab');
  await look('a placed city', TAB);
  await press(page, 'City', 'tab');
  await enter(page, 'Width', '16');
  await page.getByText('Width must be').waitFor();
  await look('a setting that does not fit', TAB);
  await press(page, 'Delete city');
  await stops(studio, look).dialog('deleting a placed city', 'Delete');
  await press(page, 'Tower', 'tab');
  await press(page, 'Enlarge');
  await page.getByLabel('Large view').waitFor();
  await look('a large tower', '.workspace');
};

const stages: Tour = async (studio, look, folder) => {
  const { page } = studio;
  const { dialog, notice } = stops(studio, look);
  await studio.open(example('grotto', folder));
  await press(page, '3D');
  await page.getByRole('button', { name: 'Walk inside' }).waitFor();
  await look('the 3D view', '.workspace');
  await press(page, 'Walk inside');
  await page.getByText('W A S D').waitFor();
  await look('a walk in 3D', '.workspace');
  await press(page, 'Close the 3D view');
  await press(page, 'Play');
  await page.locator('.hud-top').waitFor();
  await look('play', 'html');
  await press(page, 'Stop');
  await runCommand(page, 'Go to marker');
  await page.getByRole('option', { name: 'Hero' }).click();
  await enter(page, 'X', '52');
  await enter(page, 'Y', '38.5');
  await press(page, 'Play');
  await page.locator('.hud-top').waitFor();
  await page.keyboard.down('ArrowRight');
  await page.getByLabel('Finished').waitFor();
  await page.keyboard.up('ArrowRight');
  await look('the end of play', '.workspace');
  await press(page, 'Back to editing');

  await runCommand(page, 'Go to marker');
  await page.getByRole('option', { name: 'Brass key' }).click();
  await page.keyboard.press('Delete');
  await notice('a broken reference', 'broken', 'Show');
  await dialog('broken references', 'Mine gate');
  await studio.drop(join(ROOT, 'docs/images/tileset-layouts.png'));
  await dialog('a dropped picture', 'tileset-layouts.png');
};

/** The screens that take some doing to reach. The panels and plain dialogs are in test/editor/access.test.ts. */
export const TOURS = { 'empty states': emptyStates, 'files and errors': filesAndErrors, generators, stages };
