import { expect, test } from 'vitest';
// KARST_SEEDS=20 tries twenty seeds, and KARST_SEED=7 starts from the seventh.
import { hash } from '../../src/core/base/hash.ts';
import { parseProject } from '../../src/core/project/file/parse.ts';
import { writeProject } from '../../src/core/project/file/write.ts';
import { allCommands } from '../../src/studio/commands/registry.ts';
import '../editor/scripted.ts';
import { EVERYTHING } from '../project/fixtures.ts';
import { openBrowserStudio } from '../support/studio.ts';
import { Monkey } from './monkey.ts';

const { KARST_SEED = 1, KARST_SEEDS = 1 } = process.env;
const SEEDS = Array.from({ length: Number(KARST_SEEDS) }, (_, index) => Number(KARST_SEED) + index);
const ROUNDS = 2;
const INPUTS_A_ROUND = 1000;
const FIRST = writeProject(parseProject(EVERYTHING));

/** Runs in the page. Every picker answers from the site's private disk, and only the test may open a project. */
function usePrivateDisk() {
  const disk = navigator.storage.getDirectory();
  window.projectFile = async () => (await disk).getFileHandle('cave.karst', { create: true });
  window.showSaveFilePicker = async ({ suggestedName }) =>
    suggestedName.endsWith('.karst') ? projectFile() : (await disk).getFileHandle('other', { create: true });
  window.showDirectoryPicker = async () => (await disk).getDirectoryHandle('exports', { create: true });
  window.showOpenFilePicker = async () => {
    if (!window.mayOpen) throw new DOMException('Cancelled', 'AbortError');
    window.mayOpen = false;
    return [await projectFile()];
  };
}

/** The studio's project, reached as a user would reach it. */
function projectIn(page) {
  const press = (keys) => page.keyboard.press(`ControlOrMeta+${keys}`);
  const untilTitled = (title) => expect.poll(() => page.title(), { interval: 20 }).toBe(`${title} – Karst`);
  const read = () => page.evaluate(async () => (await (await projectFile()).getFile()).text());
  const write = (text) =>
    page.evaluate(async (text) => {
      const stream = await (await projectFile()).createWritable();
      await stream.write(text);
      await stream.close();
    }, text);
  return {
    /** Out of every field, dialog, menu, gesture and game. */
    async backOut() {
      await expect
        .poll(async () => {
          await page.keyboard.press('Escape');
          return page.locator('[role=dialog], [role=menu], .play-stage, [data-typing]').count();
        })
        .toBe(0);
      await page.keyboard.press('Escape');
    },
    /** Gives how many steps it took. */
    repeat: (name) =>
      page.getByRole('button', { name, exact: true }).evaluate(async (button) => {
        let steps = 0;
        for (; !button.disabled; steps++) await Promise.resolve(button.click());
        return steps;
      }),
    async saved() {
      await press('s');
      await untilTitled('cave.karst');
      return read();
    },
    async open(text) {
      await page.keyboard.press('Alt+n');
      await expect
        .poll(async () => {
          const discard = page.getByRole('button', { name: 'Don’t save' });
          if (await discard.isVisible()) await discard.click();
          return page.title();
        })
        .toBe('Untitled – Karst');
      await write(text);
      await page.evaluate(() => (window.mayOpen = true));
      await press('o');
      await untilTitled('cave.karst');
    },
    /** Has the studio write the file again, though nothing has changed. */
    async rewritten() {
      await page.getByRole('button', { name: 'Add level' }).click();
      await this.saved();
      await press('z');
      await untilTitled('• cave.karst');
      return this.saved();
    },
  };
}

test.for(SEEDS)(
  'random input raises no error, and undoes, redoes, saves and opens whole: seed %i',
  { timeout: 400_000 },
  async (seed, { onTestFailed }) => {
    const studio = await openBrowserStudio({ viewport: { width: 1024, height: 640 }, initScript: usePrivateDisk });
    const { page } = studio;
    page.on('filechooser', () => {});
    let draws = 0;
    const random = () => hash(seed, draws++, 0);
    const monkey = new Monkey(page, random, allCommands());
    const project = projectIn(page);
    onTestFailed(() =>
      console.info(`The last of ${monkey.trail.length} inputs:\n${monkey.trail.slice(-40).join('\n')}`),
    );

    let undone = 0;
    await project.open(FIRST);
    let first = FIRST;
    for (let round = 1; round <= ROUNDS; round++) {
      while (monkey.trail.length < round * INPUTS_A_ROUND) {
        const sight = await monkey.look();
        expect(studio.errors).toEqual([]);
        // Another project has a history of its own, so the monkey is kept to this one.
        if (sight.dialog?.startsWith('Save the changes')) await page.keyboard.press('Escape');
        else if (sight.title.includes('cave.karst')) await monkey.act(sight);
        else await project.backOut().then(() => project.open(first));
      }
      await project.backOut();
      await project.repeat('Redo');
      const last = await project.saved();
      undone += await project.repeat('Undo');
      expect(await project.saved(), 'with everything undone').toBe(first);
      await project.repeat('Redo');
      expect(await project.saved(), 'with everything redone').toBe(last);
      await project.open(last);
      expect(await project.rewritten(), 'opened and saved again').toBe(last);
      await project.open((first = last));
    }

    expect(undone, 'edits made').toBeGreaterThan(50);
    expect(monkey.controls.size, 'controls used').toBeGreaterThan(100);
    expect(monkey.dialogs.size, 'dialogs opened').toBeGreaterThan(3);
  },
);
