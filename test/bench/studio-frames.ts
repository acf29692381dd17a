import { join } from 'node:path';
import { build } from 'vite';
import { launchChromium } from '../support/chromium.ts';
import { framesUnderWheel, watchKeys } from './in-page.ts';
import { scatteredLevel, scatteredProject } from './levels.ts';
import { FRAME_MS, heading, median, ms, percentile, row } from './measure.ts';
import { settled, withStudio } from './with-studio.ts';

const spread = (frames) => `${ms(median(frames))}, p95 ${ms(percentile(frames, 0.95))}`;

/** Frames come in whole intervals of the display, so p95 meets its rate when it is one of them. */
const displayFrames = (frames) => Math.round(percentile(frames, 0.95) / FRAME_MS);

async function plainKonvaFrames(level) {
  const lib = { entry: join(import.meta.dirname, 'konva-baseline.tsx'), formats: ['iife'], name: 'baseline' };
  const define = { 'process.env.NODE_ENV': '"production"' };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', define, build: { write: false, lib } });
  await using browser = await launchChromium();
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
  await page.evaluate((text) => window.showLevel(JSON.parse(text)), JSON.stringify(level));
  const frames = (zoom) => page.locator('#level').evaluate(framesUnderWheel, { zoom });
  return { pan: await frames(false), edit: await frames(true) };
}

export async function benchWorld() {
  const levels = Array.from({ length: 200 }, (_, at) => ({
    ...scatteredLevel({ side: 64, count: 30, roughness: 0.5, seed: at + 1 }),
    id: `level-${at}`,
    name: `Level ${at + 1}`,
    world: { x: (at % 20) * 64, y: Math.floor(at / 20) * 64, depth: 0 },
  }));
  await withStudio({ ...scatteredProject({ side: 64, count: 1 }), levels }, async ({ page }) => {
    await page.getByRole('button', { name: 'World view' }).click();
    for (const zoom of [false, true]) {
      await page.locator('.world-board > [aria-busy="false"]').waitFor({ timeout: 120_000 });
      const frames = await page.locator('.world-board').evaluate(framesUnderWheel, { zoom });
      row(`${zoom ? 'Zoom' : 'Pan'}, a world of 200 levels`, spread(frames), '', displayFrames(frames), { most: 1 });
    }
  });
}

export async function benchFrames() {
  heading('Frames in the studio, whole level in view (the ratio is p95 in frames of the display)');
  const plain = await plainKonvaFrames(scatteredLevel({ side: 1024, count: 10_000 }));
  for (const [side, count] of [
    [1024, 10_000],
    [4096, 100_000],
  ]) {
    await withStudio(scatteredProject({ side, count, roughness: 0.5 }), async ({ page }) => {
      for (const zoom of [false, true]) {
        await settled(page);
        const frames = await page.getByLabel('Level canvas').evaluate(framesUnderWheel, { zoom });
        const beside = count === 10_000 && !zoom ? `plain react-konva: ${spread(plain.pan)}` : '';
        const work = `${zoom ? 'Zoom' : 'Pan'}, ${count.toLocaleString('en')} shapes`;
        row(work, spread(frames), beside, displayFrames(frames), { most: 1 });
      }
    });
  }
  await benchWorld();
  row('One shape changed, 10,000 shapes', 'see one edit, above', `plain react-konva: ${spread(plain.edit)}`);

  await withStudio(undefined, async ({ page }) => {
    const ready = await page.evaluate(() => window.readyAt);
    row('From loading the page to ready to draw', ms(ready), 'a second', ready / 1000, { most: 1 });
    for (const name of ['City', 'Tower']) {
      await page.getByRole('tab', { name }).click();
      const seed = page.getByLabel('Seed', { exact: true });
      await seed.pressSequentially('warm', { delay: 400 });
      await seed.evaluate(watchKeys);
      await seed.pressSequentially('a seed of twenty keys', { delay: 200 });
      const times = await page.evaluate(() => window.keyTimes);
      row(`A changed seed to the new ${name.toLowerCase()}`, spread(times), 'a frame', median(times) / FRAME_MS, {
        most: 1,
      });
    }
  });
}
