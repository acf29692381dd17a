import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Page } from 'playwright';
import { ROOT, type Display } from './driver.ts';

const PATIENCE_MS = 30_000;

export type StudioOptions = Partial<Display> & {
  /** The path of a project to start with. */
  project?: string;
};

export function displayOf({ viewport, colorScheme, deviceScaleFactor, hasTouch }: StudioOptions): Display {
  return {
    viewport: viewport ?? { width: 1280, height: 800 },
    colorScheme: colorScheme ?? 'dark',
    deviceScaleFactor,
    hasTouch,
    // Animations are drawn in software here, and clicks wait for them.
    reducedMotion: 'reduce',
  };
}

/** What the app and the browser studio have in common. */
export abstract class StudioWindow {
  /** Read it afresh after a restart or a crash. */
  page!: Page;
  /** Uncaught errors and console errors. Any still here at `close` fail the test: `splice(0)` takes expected ones. */
  readonly errors: string[] = [];
  protected readonly home = realpathSync(mkdtempSync(join(tmpdir(), 'karst-')));

  protected abstract stop(): Promise<void>;

  protected watch(page: Page): void {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => this.errors.push(error.stack || error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  protected async until(what: string, holds: () => unknown): Promise<void> {
    const deadline = Date.now() + PATIENCE_MS;
    while (!(await holds())) {
      if (Date.now() > deadline || this.errors.length > 0) {
        throw new Error([`Gave up waiting for ${what}.`, ...this.errors].join('\n'));
      }
      await setTimeout(20);
    }
  }

  /** The title names the project once the studio has started, and has opened what it was launched with. */
  protected untilStarted(): Promise<void> {
    return this.until('the studio to start', async () =>
      (await this.page?.title().catch(() => ''))?.endsWith('– Karst'),
    );
  }

  protected untilShowing(path: string): Promise<void> {
    return this.until(`${path} to be the open project`, async () => (await this.page.title()).includes(basename(path)));
  }

  /** Whether the title has the mark of unsaved changes. */
  async isEdited(): Promise<boolean> {
    return (await this.page.title()).startsWith('•');
  }

  /** Drags through points given in CSS pixels from the top left of the level canvas. */
  async drag(...points: [number, number][]): Promise<void> {
    const { mouse } = this.page;
    const box = (await this.page.getByLabel('Level canvas').boundingBox())!;
    await mouse.move(box.x + points[0][0], box.y + points[0][1]);
    await mouse.down();
    for (const [x, y] of points.slice(1)) await mouse.move(box.x + x, box.y + y, { steps: 4 });
    await mouse.up();
  }

  /** Drops real files on the middle of the window. */
  async drop(...files: string[]): Promise<void> {
    const paths = Object.fromEntries(files.map((path) => [basename(path), path]));
    await this.page.evaluate((paths) => (window.doubleDroppedPaths = paths), paths);
    const { width, height } = this.page.viewportSize()!;
    const devTools = await this.page.context().newCDPSession(this.page);
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      const data = { items: [], files, dragOperationsMask: 1 };
      await devTools.send('Input.dispatchDragEvent', { type, x: width / 2, y: height / 2, data });
    }
  }

  /** Writes test-results/<name>.png and gives its path. */
  async screenshot(name: string): Promise<string> {
    const path = join(ROOT, 'test-results', `${name}.png`);
    await this.page.screenshot({ path, animations: 'disabled' });
    return path;
  }

  async close(): Promise<void> {
    await this.stop();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 3 });
    if (this.errors.length > 0) throw new Error(`The studio reported errors:\n${this.errors.join('\n')}`);
  }
}
