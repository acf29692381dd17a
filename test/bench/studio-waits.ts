import { heading, megabytes, ms, row } from './measure.ts';
import { largeProject, stepsIn } from './studio-steps.ts';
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

async function benchHeap(studio) {
  const devTools = await studio.page.context().newCDPSession(studio.page);
  await studio.drag([200, 200], [400, 350]);
  const heapAfter = async (edits) => {
    await studio.page.getByLabel('Level canvas').evaluate(async (canvas, edits) => {
      for (let edit = 0; edit < edits; edit++) {
        for (const key of [{ key: 'ArrowRight' }, { key: 'z', ctrlKey: true }]) {
          for (const type of ['keydown', 'keyup'])
            canvas.dispatchEvent(new KeyboardEvent(type, { ...key, bubbles: true, cancelable: true }));
          await scheduler.yield();
        }
      }
    }, edits);
    await studio.page.waitForTimeout(AFTERMATH_MS);
    await devTools.send('HeapProfiler.collectGarbage');
    return (await devTools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;
  };
  const [early, late] = [await heapAfter(1000), await heapAfter(10_000)];
  row('The heap after 10,000 more edits and undos', megabytes(late), `after 1,000: ${megabytes(early)}`, late / early, {
    most: 1.1,
  });
}

export async function benchWaits() {
  heading('Waits in the studio at 1024x1024 with 10,000 rough shapes (driving the pointer included)');
  await withStudio(largeProject(), async (studio) => {
    await report(studio.page, 'Open', studio.openedAt);
    for (const [work, run] of Object.entries(await stepsIn(studio))) {
      const start = performance.now();
      await run();
      await report(studio.page, work, start);
    }
  });
  await withStudio(undefined, benchHeap);
}
