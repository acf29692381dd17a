import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bakeCave, parseProject } from '../../src/core/index.ts';
import { confirmExport, dismissNotice, openExportDialog } from '../exporting/support.ts';
import { answer, expectTitle } from '../shell/acts.ts';
import { decodePng } from '../support/pixels.ts';
import { openStudio, scratchFolder } from '../support/studio.ts';
import { Designer } from './designer.ts';
import { keep, projectAt, snap, untilChecked } from './progress.ts';

const LEVEL = { width: 120, height: 90 };
/** Pixels a cell in the print. */
const SCALE = 30;
/** Cells from a pocket's middle to its edge, and to the end of the rock around it. */
const [POCKET, SEAL] = [2.5, 5];

const CELLS = Array.from({ length: LEVEL.width * LEVEL.height }, (_, at) => [
  at % LEVEL.width,
  Math.floor(at / LEVEL.width),
]);
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const nearest = (cells, to) => cells.reduce((best, cell) => (distance(cell, to) < distance(best, to) ? cell : best));

/** The cells that have only rock (1) or only floor (0) for `reach` cells around. */
function cellsAmid({ tiles }, tile, reach) {
  const steps = Array.from({ length: 2 * reach + 1 }, (_, step) => step - reach);
  const holds = (x, y) => x >= 0 && x < LEVEL.width && tiles[y * LEVEL.width + x] === tile;
  return CELLS.filter(([x, y]) => steps.every((right) => steps.every((down) => holds(x + right, y + down))));
}

const caveOf = (project) => bakeCave(project, project.levels[0].id);

test('a large cavern is generated, reworked by pen, recovered after a power cut, joined up and printed', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'cavern.karst');
  const studio = await openStudio();
  const { clock } = studio.page;
  await clock.install();
  let designer = await Designer.at(studio);

  await designer.openTab('Cave');
  await designer.fill('Seed', 'tonight');
  await designer.fill('Width', String(LEVEL.width));
  await designer.fill('Height', String(LEVEL.height));
  await designer.click('Generate');
  await expectTitle(studio, /^• /);
  await untilChecked(studio, 'No problems');
  await studio.save(path);
  const generated = readFileSync(path, 'utf8');
  const before = caveOf(parseProject(generated));
  expect(before).toMatchObject({ ...LEVEL, regions: [{}] });

  // Forty minutes by pen: two grottoes deep in the rock, and a passage that swells as the pen presses.
  const [rock, floor] = [cellsAmid(before, 1, SEAL), cellsAmid(before, 0, 1)];
  const pockets = [nearest(rock, [20, 70]), nearest(rock, [100, 20])];
  await designer.fitView(LEVEL);
  await designer.click('Room');
  await designer.choose('Lasso');
  for (const [x, y] of pockets) {
    const turns = [0, 1, 2, 3, 4, 5, 6];
    await designer.drawWithPen(turns.map((turn) => [x + POCKET * Math.cos(turn), y + POCKET * Math.sin(turn)]));
    await clock.fastForward('20:00');
  }
  const clear = floor.filter((cell) => pockets.every((pocket) => distance(cell, pocket) > 4 * SEAL));
  const from = nearest(clear, [55, 45]);
  await designer.press('p');
  await designer.drawWithPen([
    [...from, 0.3],
    [from[0] + 5, from[1] - 2, 1],
    [from[0] + 9, from[1] + 1, 0.6],
  ]);
  const shapesOf = (text) => parseProject(text).levels[0].layers[0].shapes;
  const penWork = (text) => shapesOf(text).slice(shapesOf(generated).length);
  await expect.poll(() => studio.recoveryCopies().flatMap(penWork)).toHaveLength(3);

  await studio.restart();
  expect(readFileSync(path, 'utf8')).toBe(generated);
  await snap(studio, 'cavern-1-offer');
  await answer(studio, 'Recover your unsaved work on cavern.karst?', 'Recover');
  await expectTitle(studio, '• cavern.karst – Karst');
  await studio.save();
  const [, , stroke] = penWork(readFileSync(path, 'utf8'));
  expect(Math.max(...stroke.pressures) - Math.min(...stroke.pressures)).toBeGreaterThan(0.4);
  expect(caveOf(projectAt(path)).regions).toHaveLength(3);

  const { page } = studio;
  designer = await Designer.at(studio, 2);
  await untilChecked(studio, '2 problems');
  await designer.click('2 problems');
  await page.getByLabel('Show on canvas').click();
  await snap(studio, 'cavern-2-pockets');
  for (const left of ['1 problem', 'No problems']) {
    const problem = page.getByRole('button', { name: /is sealed off/ }).first();
    const spot = /\((\d+),\s(\d+)\)/
      .exec(await problem.textContent())
      .slice(1)
      .map(Number);
    expect(distance(nearest(pockets, spot), spot)).toBeLessThan(POCKET);
    await problem.click();
    await designer.fitView(LEVEL);
    await designer.press('p');
    await designer.drawWithPen([spot, nearest(floor, spot)]);
    await untilChecked(studio, left);
  }

  await page.getByRole('banner').getByRole('radio', { name: 'Ink' }).click();
  const dialog = await openExportDialog(page, 'PNG');
  await dialog.getByLabel('Scale').fill(String(SCALE));
  await dialog.getByLabel('Grid').click();
  await dialog.locator('.export-preview[aria-busy=false]').waitFor();
  await snap(studio, 'cavern-3-export');
  await studio.answerDialogs(folder);
  await confirmExport(dialog);
  await dismissNotice(page, /^Exported/);
  await studio.save();
  const joined = caveOf(projectAt(path));
  expect(joined.regions).toHaveLength(1);

  const file = readFileSync(join(folder, 'Cave.png'));
  keep('cavern-4-print', file);
  const print = decodePng(file);
  expect(print).toMatchObject({ width: LEVEL.width * SCALE, height: LEVEL.height * SCALE });
  const lightAt = (x, y) => print.data[(y * print.width + x) * 4 + 1];
  /** The share of a cell's pixels that are inked, apart from its edges. */
  function inkIn([column, row]) {
    let inked = 0;
    for (let y = 2; y < SCALE - 2; y++)
      for (let x = 2; x < SCALE - 2; x++) if (lightAt(column * SCALE + x, row * SCALE + y) < 128) inked++;
    return inked / (SCALE - 4) ** 2;
  }
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const open = cellsAmid(joined, 0, 1);
  const deep = new Set(cellsAmid(joined, 1, 1));
  const hatched = cellsAmid(joined, 1, 0).filter((cell) => !deep.has(cell) && cell.every(Boolean));
  expect(mean(hatched.map(inkIn))).toBeGreaterThan(0.15);
  expect(mean(open.map(inkIn))).toBeLessThan(0.01);
  expect(mean(cellsAmid(joined, 1, 4).map(inkIn)), 'deep rock costs no ink').toBe(0);
  const gridContrast = ([x, y]) => lightAt(x * SCALE + 9, y * SCALE + 9) - lightAt(x * SCALE, y * SCALE + 9);
  expect(mean(open.map(gridContrast))).toBeGreaterThan(30);
});
