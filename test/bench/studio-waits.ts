import { scatteredLevel, scatteredProject } from './levels.ts';
import { heading, megabytes, ms, row } from './measure.ts';
import { settled, withStudio } from './with-studio.ts';

const LONGEST_TASK_MS = 50;
/** Long enough for what follows an edit: the recovery copy, thumbnails and checks. */
const AFTERMATH_MS = 2500;

async function report(page, work, start) {
  await settled(page);
  const wait = performance.now() - start;
  await page.waitForTimeout(AFTERMATH_MS);
  const longest = Math.max(0, ...(await page.evaluate(() => window.longTasks.splice(0))));
  const task = longest > 0 ? `longest task ${ms(longest)}` : 'no long task';
  row(work, `${ms(wait)}, ${task}`, ms(LONGEST_TASK_MS), longest / LONGEST_TASK_MS || undefined, { most: 1 });
}

export async function benchWaits() {
  heading('Waits in the studio at 1024x1024 with 10,000 rough shapes (driving the pointer included)');
  const project = scatteredProject({ side: 1024, count: 10_000, roughness: 0.5, seed: 4 });
  const small = scatteredLevel({ side: 64, count: 0 });
  project.levels.push({ ...small, id: 'small', name: 'Small', layers: [] });

  await withStudio(project, async (studio) => {
    const { page } = studio;
    const { width, height } = await page.getByLabel('Level canvas').boundingBox();
    const at = (across, down) => [width / 2 + (across - 0.5) * (height - 24), 12 + down * (height - 24)];
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const spiral = Array.from({ length: 1250 }, (_, step) =>
      at(0.5 + (step / 2700) * Math.cos(step / 25), 0.5 + (step / 2700) * Math.sin(step / 25)),
    );
    const steps = {
      'Draw a room': () => studio.drag(at(0.4, 0.4), at(0.43, 0.42)),
      'Save as': () => press('Control+Shift+s').then(() => page.waitForFunction(() => !document.title.startsWith('•'))),
      'Draw a level-sized room': () => studio.drag(at(0.01, 0.01), at(0.5, 0.5), at(0.99, 0.99)),
      Undo: () => press('Control+z'),
      'Draw a stroke of 5,000 moves': () => press('p').then(() => studio.drag(...spiral)),
      'Select all': () => press('v', 'Control+a'),
      'Box about 1,000 shapes': () => press('Escape').then(() => studio.drag(at(-0.01, -0.01), at(0.31, 0.31))),
      'Drag them': () => studio.drag(at(0.15, 0.15), at(0.2, 0.2), at(0.3, 0.2), at(0.3, 0.3)),
      'Switch level and back': () =>
        press('Escape', 'PageDown')
          .then(() => settled(page))
          .then(() => press('PageUp')),
      'Tiles view': () => press('2'),
      'Painting view': () => press('3'),
    };
    await report(page, 'Open', studio.openedAt);
    for (const [work, run] of Object.entries(steps)) {
      const start = performance.now();
      await run();
      await report(page, work, start);
    }
  });

  await withStudio(undefined, async (studio) => {
    const devTools = await studio.page.context().newCDPSession(studio.page);
    await studio.drag([200, 200], [400, 350]);
    const heapAfter = async (edits) => {
      await studio.page.getByLabel('Level canvas').evaluate(async (canvas, edits) => {
        for (let edit = 0; edit < edits; edit++) {
          for (const key of [{ key: 'ArrowRight' }, { key: 'z', ctrlKey: true }]) {
            canvas.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true }));
            await scheduler.yield();
          }
        }
      }, edits);
      await devTools.send('HeapProfiler.collectGarbage');
      return (await devTools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;
    };
    const [early, late] = [await heapAfter(1000), await heapAfter(10_000)];
    row(
      'The heap after 10,000 more edits and undos',
      megabytes(late),
      `after 1,000: ${megabytes(early)}`,
      late / early,
      { most: 1.1 },
    );
  });
}
