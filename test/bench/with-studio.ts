import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeProject } from '../../src/core/project/file/write.ts';
import { BrowserStudio } from '../support/browser-studio.ts';
import { watchPage } from './in-page.ts';

/** Waits for the picture to be whole. */
export async function settled(page) {
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await page.locator('.scene[aria-busy="false"]').waitFor({ timeout: 120_000 });
}

/** The browser studio, as the Electron double's slow messages would be timed along with the app. */
export async function withStudio(project, work) {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'karst-bench-'));
  const studio = await BrowserStudio.launch({ initScript: watchPage });
  studio.scratchFile = (name, contents) => {
    writeFileSync(join(folder.path, name), contents);
    return join(folder.path, name);
  };
  try {
    await settled(studio.page);
    if (project) {
      const path = studio.scratchFile('large.karst', writeProject(project));
      await studio.page.evaluate(() => (window.longTasks = []));
      studio.openedAt = performance.now();
      await studio.drop(path);
      await studio.page.waitForFunction(() => document.title.includes('large'));
    }
    await work(studio);
  } finally {
    await studio.close();
  }
}
