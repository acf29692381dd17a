// Takes the manual's pictures of the built studio: node docs/images/studio-pictures.ts [names…]
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { untilSettled } from '../../test/looks/steps.ts';
import { DesktopStudio } from '../../test/support/desktop-studio.ts';
import { SCENES } from './scenes.ts';
import { shrinkPng } from './shrink-png.ts';

/** Without a graphics card, the 3D view draws only after a rest, and says nothing of it. */
const REST_MS = 1500;

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENES);
for (const name of names) {
  if (!SCENES[name]) throw new Error(`There is no picture “${name}”. Choose from ${Object.keys(SCENES).join(', ')}.`);
  const { example, display, arrange } = SCENES[name];
  const folder = mkdtempSync(join(tmpdir(), 'karst-pictures-'));
  const studio = await DesktopStudio.launch({ viewport: { width: 1280, height: 720 }, ...display });
  try {
    if (example) {
      await studio.menu('File', 'Open example', example);
      await studio.page.waitForFunction((title) => document.title.includes(title), example);
    }
    await arrange?.(studio, folder);
    await untilSettled(studio.page);
    await setTimeout(REST_MS);
    const bytes = shrinkPng(await studio.page.screenshot({ animations: 'disabled' }));
    writeFileSync(new URL(`${name}.png`, import.meta.url), bytes);
    console.log(`${name}.png, ${Math.round(bytes.length / 1000)} kB`);
  } finally {
    await studio.close();
    rmSync(folder, { recursive: true });
  }
}
