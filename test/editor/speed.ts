// `npm run build && node test/editor/speed.ts [10000 | 100000 | memory]`: how long the editor holds its main thread,
// and whether its heap grows.
// It reads the thread's own CPU time from a trace, which other programs on the machine barely disturb.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeProject } from '../../src/core/project/write.ts';
import { scatteredProject } from '../bench/levels.ts';
import { BrowserStudio } from '../support/browser-studio.ts';

async function mainThreadTasks(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'] });
  await page.evaluate(() => performance.mark('main thread').name);
  await act();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100))));
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === 'main thread');
  return traceEvents
    .filter((event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid && event.tdur)
    .map(({ tdur }) => tdur / 1000);
}

async function withLevel(side, count, use) {
  const folder = mkdtempSync(join(tmpdir(), 'karst-'));
  const project = join(folder, 'speed.karst');
  writeFileSync(project, writeProject(scatteredProject({ side, count, roughness: 0.5 })));
  const studio = await BrowserStudio.launch({ project });
  console.log(`${count.toLocaleString('en')} shapes on ${side}x${side} cells, all in view`);
  try {
    console.table(await use(studio.page));
  } finally {
    await studio.close();
    rmSync(folder, { recursive: true });
  }
}

async function heapOverEdits(page) {
  const devTools = await page.context().newCDPSession(page);
  const rows = {};
  await page.keyboard.press('.');
  for (let edits = 2000; edits <= 10_000; edits += 2000) {
    await page.evaluate(async () => {
      const MOD = navigator.platform.startsWith('Mac') ? 'metaKey' : 'ctrlKey';
      for (let edit = 0; edit < 2000; edit++) {
        for (const key of ['d', 'z']) {
          document.body.dispatchEvent(new KeyboardEvent('keydown', { key, [MOD]: true, bubbles: true }));
          await scheduler.yield();
        }
        if (edit % 20 === 0) await new Promise(requestAnimationFrame);
      }
    });
    await page.locator('.scene[aria-busy=false]').waitFor();
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devTools.send('Runtime.getHeapUsage');
    const canRedo = await page.getByRole('button', { name: 'Redo' }).isEnabled();
    if (!canRedo) throw new Error('The edits were not made.');
    rows[`${edits} edits and undos`] = { 'heap, MB': Math.round(usedSize / 1e5) / 10 };
  }
  return rows;
}

async function taskTimes(page, count) {
  const { mouse, keyboard } = page;
  const box = await page.getByLabel('Level canvas').boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const rows = {};

  async function time(name, events, act) {
    await page.locator('.scene[aria-busy=false]').waitFor({ timeout: 300_000 });
    const tasks = await mainThreadTasks(page, async () => {
      for (let index = 0; index < events; index++) await act(index);
    });
    const total = tasks.reduce((sum, ms) => sum + ms);
    rows[name] = {
      'longest task, ms': Math.round(Math.max(...tasks)),
      'ms an event': Math.round((10 * total) / events) / 10,
    };
  }
  const timeKey = (name, key) => time(name, 1, () => keyboard.press(key));

  await mouse.move(x, y);
  await time('pan', 60, (index) => mouse.wheel(index < 30 ? 4 : -4, 0));
  await keyboard.down('Control');
  await time('zoom', 60, (index) => mouse.wheel(0, index < 30 ? -3 : 3));
  await keyboard.up('Control');
  await keyboard.press('Shift+Digit1');
  await timeKey('select all', 'ControlOrMeta+a');
  await time('pan with all selected', 30, (index) => mouse.wheel(index < 15 ? 4 : -4, 0));
  await timeKey('nudge all', 'ArrowRight');
  await timeKey('undo that', 'ControlOrMeta+z');
  await keyboard.press('Escape');

  const side = Math.min(box.width, box.height) - 24;
  const reach = side * Math.sqrt(950 / count);
  await mouse.move(x - side / 2 - 10, y);
  await mouse.down();
  await time('drag a box', 20, (index) => mouse.move(x - side / 2 + reach, y + (reach * (index + 1)) / 20));
  await mouse.up();
  const selected = await page.getByText(/\d selected/).textContent();
  let spot = [x - side / 2 + reach / 2, y + reach / 2];
  const cursor = () => page.getByLabel('Level canvas').evaluate(({ style }) => style.cursor);
  do await mouse.move(...(spot = [spot[0] + 1, spot[1]]));
  while ((await cursor()) !== 'move');
  await mouse.down();
  await time(`drag ${selected}`, 40, (index) => mouse.move(spot[0] + 3 * index, spot[1] - index));
  await time('drop them', 1, () => mouse.up());
  await timeKey('undo the drag', 'ControlOrMeta+z');

  // A zigzag, so that every sample stays a point of the path.
  await keyboard.press('p');
  const zigzag = (index) => [x - 250 + 5 * (index % 100), y - 250 + 10 * Math.floor(index / 100) + 8 * (index % 2)];
  await mouse.move(...zigzag(0));
  await mouse.down();
  for (let from = 0; from < 4950; from += 50)
    await Promise.all(Array.from({ length: 50 }, (_, index) => mouse.move(...zigzag(from + index))));
  await time('the end of a 5,000-point stroke', 50, (index) => mouse.move(...zigzag(4950 + index)));
  await time('finish it', 1, () => mouse.up());
  await timeKey('undo the stroke', 'ControlOrMeta+z');
  return rows;
}

const RUNS = {
  10_000: () => withLevel(1024, 10_000, (page) => taskTimes(page, 10_000)),
  100_000: () => withLevel(4096, 100_000, (page) => taskTimes(page, 100_000)),
  memory: () => withLevel(128, 150, heapOverEdits),
};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(RUNS)) await RUNS[name]();
