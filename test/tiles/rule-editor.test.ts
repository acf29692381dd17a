// The Tile tool and the rule editor in the built app, in the smallest window.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseProject } from '../../src/core/project/file/parse.ts';
import { writeProject } from '../../src/core/project/file/write.ts';
import { openStudio, scratchFolder } from '../support/studio.ts';
import { workshop } from './workshop.ts';

test('a rule is written, found again from the canvas, and overruled by hand', async () => {
  const file = join(scratchFolder(), 'rules.karst');
  const project = workshop();
  const layers = [project.tilesets[0].layers[0]];
  writeFileSync(
    file,
    writeProject({ ...project, levels: [project.levels[1]], tilesets: [{ ...project.tilesets[0], layers }] }),
  );
  const studio = await openStudio({ project: file, viewport: { width: 1024, height: 640 } });
  const { page } = studio;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const saved = async () => {
    await studio.save();
    return parseProject(readFileSync(file, 'utf8'));
  };
  const pickTile = async (within, column, row) => {
    const sheet = within.locator('.sheet-paper');
    const { width, height } = await sheet.boundingBox();
    await sheet.click({ position: { x: (width * (column + 0.5)) / 4.2, y: (height * (row + 0.5)) / 3 } });
  };
  const dialog = page.getByRole('dialog', { name: 'Tileset editor' });

  await studio.menu('Level', 'Tileset', 'Tileset editor');
  await page.getByRole('tab', { name: 'Rules' }).click();
  await button('Add rule').click();
  await page.getByLabel(/^Cell 0, 0/).click();
  await page.getByLabel(/^Cell 0, -1/).click({ button: 'right' });
  await dialog.getByText('0 cells tiled in view; fits 20 more').waitFor();
  await pickTile(dialog, 3, 2);
  await dialog.getByText('20 cells tiled in view').waitFor();
  await button('Close').click();
  expect((await saved()).tilesets[0].layers[0].groups[0].rules).toMatchObject([
    {
      pattern: [
        { at: [0, -1], not: ['rock'] },
        { at: [0, 0], is: ['rock'] },
      ],
      choices: [{ tiles: [[3, 2]] }],
    },
  ]);

  await button('Tile').click();
  const { width, height } = project.levels[1];
  const box = await page.getByLabel('Level canvas').boundingBox();
  const zoom = Math.min((box.width - 24) / width, (box.height - 24) / height);
  const ledge = [
    box.x + box.width / 2 + (10.5 - width / 2) * zoom,
    box.y + box.height / 2 + (16.5 - height / 2) * zoom,
  ];
  await page.mouse.move(...ledge);
  await page.getByText('Ground › Group 2 › rule 1').waitFor();
  await page.getByLabel('Tile layer').selectOption('Ground');
  await pickTile(page, 1, 2);
  await page.mouse.click(...ledge);
  await page.getByText('Ground › by hand').waitFor();
  expect((await saved()).levels[0].handTiles).toMatchObject([{ layer: 'Ground', x: 10, y: 16, tile: [1, 2] }]);

  await page.mouse.move(ledge[0] + zoom, ledge[1]);
  await page.keyboard.press('u');
  await dialog.getByText('19 cells tiled in view; fits 1 more').waitFor();
  await button('Ground').first().click();
  await button('Delete layer').click();
  await page.getByText('“Ground” has 1 hand tile').waitFor();
  await page.locator('.question').getByRole('button', { name: 'Delete layer' }).click();
  await button('Add rule').click();
  await button('Rule 1').waitFor();
});
