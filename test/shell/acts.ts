import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { MINIMAL } from '../project/fixtures.ts';
import { scratchFolder } from '../support/scratch.ts';

/** The app's smallest window, which costs the least to draw. */
export const viewport = { width: 900, height: 560 };

/** A hand-written project of four shapes, in a folder of its own. */
export function minimalFile(name = 'cave.karst') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, MINIMAL);
  return path;
}

export const shapesIn = (text) => JSON.parse(text).levels[0].layers[0].shapes;
export const shapesAt = (path) => shapesIn(readFileSync(path, 'utf8'));

export async function drawRoom(studio) {
  await studio.drag([200, 60], [260, 100]);
  await expectTitle(studio, /^• /);
}

export const expectTitle = (studio, title) =>
  expect.poll(() => studio.page.title())[typeof title === 'string' ? 'toBe' : 'toMatch'](title);

/** Answers one of the studio's own questions, and gives its text. */
export async function answer({ page }, question, button) {
  const dialog = page.getByRole('dialog', { name: question });
  const text = await dialog.innerText();
  const element = await dialog.elementHandle();
  await dialog.getByRole('button', { name: button, exact: true }).first().click();
  await element.waitForElementState('hidden');
  return text;
}

export async function closeAnswering(studio, name) {
  await studio.closeWindow();
  const choice = studio.page.getByRole('dialog').getByRole('button', { name, exact: true });
  await choice.waitFor();
  // The window may be gone before the click is reported.
  await Promise.allSettled([choice.click()]);
  await expect.poll(() => studio.isRunning()).toBe(false);
}

export const notice = ({ page }, text) => page.locator('[data-sonner-toast]', { hasText: text }).first().waitFor();
