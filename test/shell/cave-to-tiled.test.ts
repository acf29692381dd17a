import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { confirmExport, openExportDialog } from '../exporting/support.ts';
import { decodePng, differingPixels } from '../support/pixels.ts';
import { openStudio, scratchFolder } from '../support/studio.ts';
import { renderInTiled, TILED } from '../support/tiled.ts';
import { notice, shapesAt } from './acts.ts';

const [WIDTH, HEIGHT, TILE] = [64, 48, 16];

/** Shows the level at one pixel to an exported pixel, and gives where each cell then is on the canvas. */
async function showActualSize(studio) {
  await studio.menu('View', 'Actual size');
  await studio.page.getByText('100%').waitFor();
  const { width, height } = await studio.page.getByLabel('Level canvas').boundingBox();
  return (x, y) => [width / 2 + (x - WIDTH / 2) * TILE, height / 2 + (y - HEIGHT / 2) * TILE];
}

/** The cave's own layer, without the selection and the controls over it. */
async function levelPixels(page, [left, top]) {
  const url = await page
    .locator('.scene[aria-busy=false] canvas')
    .first()
    .evaluate(
      (scene, { left, top, width, height }) => {
        const cut = Object.assign(document.createElement('canvas'), { width, height });
        cut.getContext('2d').drawImage(scene, -left, -top);
        return cut.toDataURL();
      },
      { left: Math.round(left), top: Math.round(top), width: WIDTH * TILE, height: HEIGHT * TILE },
    );
  return decodePng(Uint8Array.fromBase64(url.split(',')[1]));
}

test('a cave is drawn, saved, reopened, changed and exported, and Tiled shows what the studio does', async ({
  skip,
}) => {
  const studio = await openStudio({ viewport: { width: 1600, height: 920 } });
  const path = join(scratchFolder(), 'cave.karst');
  let at = await showActualSize(studio);
  const drag = (...cells) => studio.drag(...cells.map(([x, y]) => at(x, y)));
  const pick = (tool) => studio.page.getByRole('button', { name: tool, exact: true }).click();

  await pick('Room');
  await drag([6, 8], [26, 22]);
  await drag([38, 20], [56, 34]);
  await pick('Passage');
  await drag([20, 16], [32, 24], [44, 26]);
  await pick('Wall');
  await drag([12, 12], [14, 18]);
  await studio.save(path);
  const drawn = shapesAt(path);
  expect(drawn).toMatchObject([
    { role: 'room', kind: 'ellipse', x: 16, y: 15, width: 20, height: 14 },
    { role: 'room', kind: 'ellipse', x: 47, y: 27, width: 18, height: 14 },
    { role: 'passage', kind: 'path' },
    { role: 'wall', kind: 'path' },
  ]);

  await studio.closeWindow();
  await expect.poll(() => studio.isRunning()).toBe(false);
  await studio.restart();
  await studio.page.getByRole('button', { name: 'cave.karst' }).click();
  await expect.poll(() => studio.page.title()).toBe('cave.karst – Karst');
  at = await showActualSize(studio);
  await pick('Select');
  await drag([51, 29], [55, 34]);
  await studio.save();
  expect(shapesAt(path)).toEqual(drawn.with(1, { ...drawn[1], x: 51, y: 32 }));

  await studio.answerDialogs(dirname(path));
  await confirmExport(await openExportDialog(studio.page, 'Tiled JSON'));
  await notice(studio, /Exported \d+ files? to/);
  const map = join(dirname(path), 'Level 1.tmj');
  expect(JSON.parse(readFileSync(map, 'utf8'))).toMatchObject({ width: WIDTH, height: HEIGHT, tilewidth: TILE });

  skip(!TILED, 'Tiled is not installed, so the pixels were not compared.');
  const inTiled = await renderInTiled(map);
  await studio.menu('View', 'Grid');
  await studio.menu('View', 'Tiles view');
  await expect.poll(async () => differingPixels(await levelPixels(studio.page, at(0, 0)), inTiled)).toBe(0);

  const lightAt = (x, y) => inTiled.data[((y + 0.5) * TILE * inTiled.width + (x + 0.5) * TILE) * 4];
  const [moved, left] = [lightAt(55, 35), lightAt(47, 21)];
  expect(moved).toBeGreaterThan(left + 30);
});
