import { expect, test } from 'vitest';
import { fieldValuesOf } from '../../src/core/project/marker-types.ts';
import { openProject } from './session.ts';

const hall = { id: 'hall', role: 'room', kind: 'rect', x: 20, y: 15, width: 20, height: 10 };
const level = { id: 'one', name: 'One', width: 40, height: 30, layers: [{ id: 'cave', name: 'Cave', shapes: [hall] }] };

test('the Levels and Layers panels, by keys and by pointer', async () => {
  const { page, button, press, type, run, saved, expectAccessible, colorAt } = await openProject(
    { levels: [level] },
    'light',
  );
  const rows = (list) => page.getByRole('list', { name: list }).locator('.row-name');
  const names = (list) => rows(list).locator('[title]').allTextContents();
  const thumbnailsLit = () =>
    rows('Levels')
      .locator('canvas')
      .evaluateAll((all) =>
        all.map((each) => each.getContext('2d').getImageData(each.width / 2, each.height / 2, 1, 1).data[0] > 120),
      );

  await button('Duplicate level').press('Enter');
  await button('Add level').press('Space');
  await rows('Levels').last().press('F2');
  await type('<b>Depths');
  await press('Enter', 'Alt+ArrowUp', 'Alt+ArrowUp');
  expect(await names('Levels')).toEqual(['<b>Depths', 'One', 'One 2']);
  await expect.poll(thumbnailsLit).toEqual([false, true, true]);
  await press('End', 'Delete');
  await page.getByLabel('Tile size').fill('24');
  await page.getByRole('radio', { name: 'Side' }).press('Space');

  await run('Resize level');
  await page.getByRole('dialog').getByRole('radio', { name: 'Bottom right' }).press('Space');
  await expectAccessible();
  await page.getByRole('dialog').getByLabel('Width').fill('5');
  await press('Enter');
  const shrunk = (await saved()).levels;
  expect(shrunk.map(({ name }) => name)).toEqual(['<b>Depths', 'One']);
  expect(shrunk[1]).toMatchObject({
    width: 5,
    height: 30,
    tileSize: 24,
    view: 'side',
    layers: [{ shapes: [{ x: -15, y: 15 }] }],
  });
  await press('ControlOrMeta+Z');
  expect((await saved()).levels[1]).toMatchObject(level);
  await run('Fit level to drawing');
  expect((await saved()).levels[1]).toMatchObject({ width: 24, height: 14, layers: [{ shapes: [{ x: 12, y: 7 }] }] });

  await run('Add layer');
  await rows('Layers').first().dblclick();
  await type('Detail');
  await press('Enter', 'ArrowDown');
  await run('Select the layer’s shapes');
  await page.getByLabel('Layer', { exact: true }).selectOption('Detail');
  await expect.poll(async () => (await colorAt(0.51, 0.51))[0]).toBeGreaterThan(60);
  await button('Hide Detail').press('Enter');
  await expect.poll(async () => (await colorAt(0.51, 0.51))[0]).toBeLessThan(60);
  await rows('Layers').first().click({ button: 'right' });
  await page.getByRole('menu').waitFor();
  await expectAccessible();
  await page.getByRole('menuitem', { name: 'Duplicate layer' }).click();
  await button('Lock Cave').click();
  await rows('Layers').last().dragTo(rows('Layers').first());
  expect(await names('Layers')).toEqual(['Cave', 'Detail 2', 'Detail']);
  const { layers } = (await saved()).levels[1];
  expect(layers.map(({ name, hidden, locked, shapes }) => [name, hidden, locked, shapes.length])).toEqual([
    ['Detail', true, false, 1],
    ['Detail 2', true, false, 1],
    ['Cave', false, true, 0],
  ]);
  await expectAccessible();
});

test('markers, their types and their references', async () => {
  const { studio, page, button, press, type, run, saved, expectAccessible } = await openProject({ levels: [level] });
  const choose = (name) => page.getByRole('radio', { name, exact: true }).press('Space');

  await press('M');
  await choose('key');
  await page.getByLabel('Level canvas').press('Enter');
  await page.getByLabel('Name', { exact: true }).fill('Brass key');
  await choose('door');
  await studio.drag([200, 250], [240, 350]);
  await page.getByRole('button', { name: 'key', exact: true }).press('Enter');
  await page.getByRole('option', { name: 'Brass key' }).waitFor();
  await expectAccessible();
  await press('Enter');

  await run('Marker types');
  await button('Add type').press('Enter');
  await type('chest');
  await button('Add field').press('Enter');
  await type('loot');
  await page.getByLabel('Field type').selectOption('Choice');
  await page.getByPlaceholder('Add a choice').pressSequentially('gold\nsword\n');
  await page.getByRole('radio', { name: 'coins' }).press('Space');
  await page.getByRole('dialog').locator('[type=color]').fill('#336699');
  await expectAccessible();
  await press('Escape');
  await studio.drag([500, 300]);
  await page.getByLabel('loot', { exact: true }).selectOption('sword');
  await button('Edit type…').press('Enter');
  await page.getByLabel('Type name').fill('crate');
  await press('Enter');
  for (const [way, name] of [
    ['Undo', 'chest'],
    ['Redo', 'crate'],
  ]) {
    await page.getByRole('dialog').getByRole('button', { name: way }).click();
    expect(await page.getByLabel('Type name').inputValue()).toBe(name);
  }
  await page.getByLabel('Field name').fill('holds');
  await button('Delete field').click();
  await page.getByText('1 marker loses its value of “holds”.').waitFor();
  await button('Cancel').click();
  await button('Delete type').click();
  await page.getByText('1 marker of the type “crate” will stay').waitFor();
  await button('Cancel').click();
  await button('Done').click();

  const project = await saved();
  const [key, door, crate] = project.levels[0].markers;
  expect(key).toMatchObject({ type: 'key', name: 'Brass key', width: 0 });
  expect(door).toMatchObject({ type: 'door', fields: { key: key.id } });
  expect(door.height / door.width).toBeCloseTo(2.5, 1);
  expect([crate.type, fieldValuesOf(project, crate)]).toEqual(['crate', { holds: 'sword' }]);
  expect(project.markerTypes).toMatchObject([{ icon: 'coins', color: '#336699' }]);

  await press('ControlOrMeta+F');
  await type('brass');
  await press('Enter');
  await page.getByLabel('Level canvas').press('Delete');
  await page.getByText('That left 1 broken reference.').waitFor();
  await run('Broken references');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: 'The door has a missing marker in its “key” field.' })
    .press('Enter');
  await page.getByText('Missing marker', { exact: true }).waitFor();
  await expectAccessible();
  await press('ControlOrMeta+Z');
  expect((await saved()).levels[0].markers).toEqual([key, door, crate]);

  await press('ControlOrMeta+F');
  await type('door');
  await page.getByRole('option', { name: 'door', selected: true }).waitFor();
  await press('Enter');
  await page.getByLabel('Type', { exact: true }).selectOption('note');
  await page.getByText('1 marker loses its reference in “key”.').waitFor();
  await button('Change marker type').click();
  expect((await saved()).levels[0].markers[1]).toEqual({ ...door, type: 'note', fields: {} });
});

test('of two names that would overlap, one is drawn: the selected one', async () => {
  const markers = ['Left key', 'Right key', 'Far key'].map((name, at) => ({
    id: `m${at}`,
    type: 'key',
    name,
    x: [20, 21, 28][at],
    y: 15,
  }));
  const { page, press, type } = await openProject({ levels: [{ ...level, markers }] });
  const drawn = await page.evaluateHandle(() => {
    const texts = [];
    const fillText = Reflect.get(CanvasRenderingContext2D.prototype, 'fillText');
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      texts.push(text);
      fillText.call(this, text, ...place);
    };
    return texts;
  });
  const lastNames = () => drawn.evaluate((texts) => texts.slice(-2));
  await press('ControlOrMeta+-');
  await expect.poll(lastNames).toEqual(['Left key', 'Far key']);
  await press('ControlOrMeta+F');
  await type('Right');
  await page.getByRole('option', { name: 'Right key', selected: true }).waitFor();
  await press('Enter');
  await expect.poll(lastNames).toEqual(['Right key', 'Far key']);
});
