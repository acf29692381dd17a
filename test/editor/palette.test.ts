import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bakeCave } from '../../src/core/index.ts';
import { openProject } from '../levels/session.ts';
import { faultsIn } from '../looks/faults.ts';
import { enter, press, untilSettled } from '../looks/steps.ts';
import { openStudio, scratchFolder } from '../support/studio.ts';

test('materials are chosen from the keyboard, made, lost and mended in a small window', async () => {
  const studio = await openStudio({ viewport: { width: 1024, height: 640 } });
  const { page } = studio;
  const inspected = page.getByRole('tabpanel').getByRole('button', { name: /^Material:/ });
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name, { delay: 30 });
  };
  await studio.drag([100, 120], [400, 360]);

  await inspected.focus();
  await keys('Enter');
  expect(await faultsIn(page, '[role=dialog]')).toEqual([]);
  await keys('ArrowDown', 'ArrowRight', 'Enter');
  await expect.poll(() => inspected.textContent()).toBe('water');
  await press(page, 'Undo');
  expect(await inspected.textContent()).toBe('None');

  await keys('f');
  await press(page, 'Material: water');
  await press(page, 'Materials…');
  await press(page, 'Add material');
  await page.keyboard.type('acid\n');
  await page.getByLabel('Behaviour').selectOption('liquid');
  expect(await faultsIn(page, '[role=dialog]')).toEqual([]);
  await press(page, 'Done');
  await studio.drag([250, 240]);
  expect(await inspected.textContent()).toBe('acid');

  await inspected.click();
  await press(page, 'Materials…');
  await enter(page, 'Name', 'slime');
  await press(page, 'Delete material');
  await page.getByText('“slime” is used by 1 shape.').waitFor();
  await press(page, 'Delete material');
  await press(page, 'Done');
  expect(await inspected.textContent()).toBe('slime (missing)');
  await page.getByRole('button', { name: '1 problem' }).waitFor();
  await press(page, 'Mend…');
  expect(await faultsIn(page, '[role=dialog]')).toEqual([]);
  await press(page, 'moss');
  await press(page, 'Done');
  await page.getByRole('button', { name: 'No problems' }).waitFor();

  const file = join(scratchFolder(), 'cave.karst');
  await studio.save(file);
  const [room, fill] = JSON.parse(readFileSync(file, 'utf8')).levels[0].layers[0].shapes;
  expect([room.material, fill.role, fill.material]).toEqual([undefined, 'fill', 'moss']);

  // The level must not jump as tools change.
  for (const width of [1024, 1200, 1280, 1400]) {
    await page.setViewportSize({ width, height: 640 });
    await untilSettled(page);
    const tops = new Set();
    for (const key of 'rpwf') {
      await keys(key);
      tops.add((await page.getByLabel('Level canvas').boundingBox()).y);
    }
    expect(tops.size, `at ${width}`).toBe(1);
  }
});

test('a click fills a space of a large level, which a worker traces', async () => {
  const shapes = [{ id: 'hall', role: 'room', kind: 'rect', x: 100, y: 100, width: 180, height: 180 }];
  const {
    page,
    press: keys,
    saved,
  } = await openProject({ levels: [{ id: 'a', width: 200, height: 200, layers: [{ id: 'cave', shapes }] }] });
  await keys('f');
  await page.getByLabel('Level canvas').click();
  await page.getByText('1 selected').waitFor();
  const { materials, cells } = bakeCave(await saved(), 'a');
  expect(cells.filter((place) => materials[place] === 'water')).toHaveLength(180 * 180);
});
