import { expect, test } from 'vitest';
import { markerPoints } from '../../src/core/project/marker-geometry.ts';
import { openProject } from './session.ts';

test('a patrol is drawn, reshaped, given a post, loot and a picture, and hidden', async () => {
  const shapes = [{ id: 'room', role: 'room', kind: 'rect', x: 12, y: 9, width: 22, height: 16 }];
  const markers = [
    { id: 'start', type: 'start', x: 3.5, y: 12.5 },
    { id: 'key', type: 'key', x: 6.5, y: 12.5 },
    { id: 'door', type: 'door', x: 9, y: 12.5, width: 1, height: 3, fields: { key: 'key' } },
  ];
  const fields = [
    { name: 'post', type: 'point' },
    { name: 'loot', type: 'text', list: true },
    { name: 'speech', type: 'longText' },
  ];
  const { studio, page, button, press, type, run, saved, expectAccessible } = await openProject({
    markerTypes: [{ name: 'guard', fields }],
    levels: [{ id: 'a', width: 24, height: 18, layers: [{ id: 'cave', shapes }], markers }],
  });
  await page.setViewportSize({ width: 1024, height: 640 });
  await run('Zoom to level');
  const canvas = page.getByLabel('Level canvas');
  const click = (x, y, clickCount = 1) => canvas.click({ position: { x, y }, clickCount });
  const guard = async () => (await saved()).levels[0].markers.at(-1);

  await button('Marker').click();
  await page.getByLabel('All marker types').selectOption('guard');
  await page.getByLabel('Marker form').selectOption('path');
  for (const [x, y] of [
    [150, 150],
    [300, 150],
    [300, 220],
  ])
    await click(x, y);
  await press('Enter');
  const drawn = markerPoints(await guard());
  expect(drawn).toHaveLength(3);

  await page.getByLabel('post', { exact: true }).click();
  await click(400, 300);
  await button('Add to loot').click();
  await page.getByLabel('loot 1', { exact: true }).fill('spear');
  await page.getByLabel('speech').click();
  await type('Halt!\nWho?');
  expect((await guard()).fields).toEqual({
    post: { offset: [expect.any(Number), expect.any(Number)] },
    loot: ['spear'],
    speech: 'Halt!\nWho?',
  });
  await expectAccessible();

  await button('Select').click();
  await canvas.focus();
  await press('e');
  await press('ControlOrMeta+a', 'ArrowDown');
  expect(markerPoints(await guard())).toEqual(drawn.map(([x, y]) => [x, expect.closeTo(y + 0.25)]));

  await button('Edit type…').click();
  await button('Picture: None').click();
  await page.getByRole('radio', { name: 'statue', exact: true }).click();
  await button('Done').click();
  await run('Level fields');
  await button('Add field').click();
  await type('music\n');
  await button('Done').click();
  await run('Hide selected');
  await page.getByLabel('music').fill('drips');
  const { markerTypes, levels } = await saved();
  expect([markerTypes[0].sprite, levels[0].fields, levels[0].markers.at(-1).hidden]).toEqual([
    'statue',
    { music: 'drips' },
    true,
  ]);
  expect(studio.errors).toEqual([]);
});
