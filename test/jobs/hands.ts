// What a designer's hands do in the studio, in cells of the open level, which must be fitted to the view.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseProject } from '../../src/core/index.ts';
import { ROOT } from '../support/driver.ts';

/** CSS pixels that a fitted level leaves free on each side. */
const MARGIN = 12;
const MOVES_A_LEG = 6;

export const button = ({ page }, name) => page.getByRole('button', { name, exact: true });
export const projectAt = (path) => parseProject(readFileSync(path, 'utf8'));

export async function press({ page }, ...keys) {
  for (const key of keys) await page.keyboard.press(key.replace('Mod', 'ControlOrMeta'));
}

export async function enter(studio, label, value) {
  await studio.page.getByLabel(label, { exact: true }).fill(String(value));
  await press(studio, 'Enter');
}

async function onScreen({ page }, level, cells) {
  const { x, y, width, height } = await page.getByLabel('Level canvas').boundingBox();
  const zoom = Math.min((width - 2 * MARGIN) / level.width, (height - 2 * MARGIN) / level.height);
  return cells.map(([column, row]) => ({
    x: x + width / 2 + (column - level.width / 2) * zoom,
    y: y + height / 2 + (row - level.height / 2) * zoom,
  }));
}

/** With one cell, it is a click. */
export async function dragMouse(studio, level, ...cells) {
  const { mouse } = studio.page;
  const [first, ...rest] = await onScreen(studio, level, cells);
  await mouse.move(first.x, first.y);
  await mouse.down();
  for (const { x, y } of rest) await mouse.move(x, y, { steps: 3 });
  await mouse.up();
}

/** Each point is a column, a row and a pressure from 0 to 1. */
export async function dragPen(studio, level, ...points) {
  const devTools = await studio.page.context().newCDPSession(studio.page);
  const pen = (type, at, buttons = 1) =>
    devTools.send('Input.dispatchMouseEvent', { type, ...at, buttons, button: 'left', pointerType: 'pen' });
  const stops = (await onScreen(studio, level, points)).map((at, index) => ({ ...at, force: points[index][2] ?? 1 }));
  await pen('mousePressed', stops[0]);
  for (const [leg, to] of stops.slice(1).entries()) {
    for (let move = 1; move <= MOVES_A_LEG; move++) {
      const between = (key) => stops[leg][key] + ((to[key] - stops[leg][key]) * move) / MOVES_A_LEG;
      await pen('mouseMoved', { x: between('x'), y: between('y'), force: between('force') });
    }
  }
  await pen('mouseReleased', { ...stops.at(-1), force: 0 }, 0);
}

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
