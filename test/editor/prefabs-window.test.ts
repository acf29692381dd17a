import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseProject } from '../../src/core/project/file/parse.ts';
import { copiesIn } from '../../src/core/project/prefabs.ts';
import { openStudio, scratchFolder } from '../support/studio.ts';

const hall = {
  id: 'hall',
  role: 'room',
  kind: 'rect',
  x: 10,
  y: 8,
  width: 12,
  height: 9,
  roughness: 0.5,
  material: 'flagstones',
  dressing: 'rubble',
};
const level = {
  id: 'level',
  name: 'Crypt',
  width: 48,
  height: 32,
  layers: [
    {
      id: 'cave',
      shapes: [
        hall,
        {
          id: 'way',
          role: 'passage',
          kind: 'path',
          points: [
            [14, 8],
            [21, 9],
          ],
          width: 2.5,
        },
      ],
    },
  ],
  markers: [
    { id: 'key', type: 'key', x: 7.5, y: 6.5 },
    { id: 'door', type: 'door', x: 18, y: 8.5, width: 1, height: 3, fields: { key: 'key' } },
  ],
  props: [{ id: 'table', sprite: 'table', x: 10, y: 7 }],
  labels: [{ id: 'name', text: 'Shrine', x: 10, y: 10.5 }],
};

test('a designer keeps a shrine, places it turned, edits it and deletes it', async () => {
  const file = join(scratchFolder(), 'crypt.karst');
  writeFileSync(file, JSON.stringify({ format: 'karst', version: 2, style: 'smooth', levels: [level] }));
  const studio = await openStudio({ viewport: { width: 1024, height: 640 } });
  const { page } = studio;
  const { keyboard, mouse } = page;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const saved = async () => (await studio.save(), parseProject(readFileSync(file, 'utf8')));
  await studio.open(file);
  const box = await page.getByLabel('Level canvas').boundingBox();
  const at = (across, down) => [box.x + across * box.width, box.y + down * box.height];

  await button('Select').click();
  await keyboard.press('Control+a');
  await keyboard.press('Control+g');
  await button('Keep as prefab…').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Shrine');
  await keyboard.press('Enter');
  await page.getByText('It has 1 copy in “Crypt”.').waitFor();

  await button('Prefab').click();
  await page.getByRole('radio', { name: 'Shrine' }).click();
  await keyboard.press('z');
  await mouse.click(...at(0.7, 0.5));
  await keyboard.press('x');
  await keyboard.press('z');
  await mouse.move(...at(0.3, 0.7));
  expect(copiesIn((await saved()).levels[0]).map(({ rotation }) => rotation)).toEqual([0, 90]);

  await button('Select').click();
  await mouse.dblclick(...at(0.7, 0.45));
  await page.getByRole('region', { name: 'Open prefab' }).getByText('2 copies').waitFor();
  await button('Room').click();
  await mouse.move(...at(0.25, 0.5));
  await mouse.down();
  await mouse.move(...at(0.45, 0.8), { steps: 3 });
  await mouse.up();
  await button('Done').click();

  await button('Delete prefab').click();
  await button('Keep copies').click();
  const { prefabs, levels } = await saved();
  expect([prefabs, levels[0].layers[0].shapes.length, levels[0].markers.length]).toEqual([undefined, 6, 4]);
});
