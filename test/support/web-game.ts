import { join } from 'node:path';
import type { Browser, Page } from 'playwright';
import { ROOT } from './driver.ts';

const IMPORTS = {
  'karst-studio': '/library/index.js',
  phaser: '/modules/phaser/dist/phaser.esm.min.js',
  excalibur: '/modules/excalibur/build/esm/excalibur.min.js',
  '@excaliburjs/plugin-ldtk': '/modules/@excaliburjs/plugin-ldtk/build/esm/excalibur-ldtk.min.js',
};

export interface WebGame {
  /** What the game's module exports is on `window`. */
  page: Page;
  /** Errors and warnings so far. */
  complaints: string[];
}

/** Runs a module in a page that finds `folder` at `levels/`. Playwright answers every request, so there is no server. */
export async function openWebGame(browser: Browser, folder: string, script: string): Promise<WebGame> {
  const page = await browser.newPage({ viewport: { width: 660, height: 380 } });
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type()) && !message.text().includes('GL Driver'))
      complaints.push(message.text());
  });
  const served = { modules: join(ROOT, 'node_modules'), library: join(ROOT, 'out/library') };
  await page.route('**', (route) => {
    const [, first, ...rest] = decodeURIComponent(new URL(route.request().url()).pathname).split('/');
    if (first === 'game.js') return route.fulfill({ contentType: 'text/javascript', body: script });
    if (first === '')
      return route.fulfill({
        contentType: 'text/html',
        body: `<script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script><body>`,
      });
    return route.fulfill({ path: join(served[first] ?? folder, ...rest) }).catch(() => route.fulfill({ status: 404 }));
  });
  await page.goto('http://localhost/');
  await page.evaluate(`import('/game.js').then((exported) => void Object.assign(window, exported))`);
  return { page, complaints };
}

/** Runs `step` in the page with an arrow key held. */
export async function holding<Result>(page: Page, key: string, step: () => Promise<Result>): Promise<Result> {
  await page.keyboard.down(key);
  const result = await step();
  await page.keyboard.up(key);
  return result;
}
