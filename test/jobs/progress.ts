// How a job is coming along, on screen and on disk.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseProject } from '../../src/core/index.ts';
import { ROOT } from '../support/driver.ts';

export const projectAt = (path) => parseProject(readFileSync(path, 'utf8'));

/** Waits for the status bar to count so many problems, such as "No problems". */
export const untilChecked = ({ page }, count) =>
  page.locator('.problem-count[aria-busy=false]', { hasText: count }).waitFor();

/** Keeps a picture of the step in test-results, once the cave is drawn. */
export async function snap(studio, name) {
  await studio.page.locator('.scene[aria-busy=true]').waitFor({ state: 'detached' });
  await studio.screenshot(name);
}

/** Keeps a PNG that the job made, beside those pictures. */
export const keep = (name, bytes) => writeFileSync(join(ROOT, 'test-results', `${name}.png`), bytes);
