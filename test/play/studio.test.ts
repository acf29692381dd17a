import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { writeProject } from '../../src/core/index.ts';
import { fill, level, marker, passage, project, room, wall } from '../checks/sketch.ts';
import { openStudio, scratchFolder } from '../support/studio.ts';

function openWith(...levels) {
  const path = join(scratchFolder(), 'mine.karst');
  writeFileSync(path, writeProject(project(levels)));
  return openStudio({ project: path });
}

test('a player walks from the start to the exit by keyboard, stopped by a wall and a door on the way', async () => {
  const key = marker('key', 2.5, 15.5, { name: 'Brass' });
  const cliffs = level([room(2, 4, 14, 12), wall(7, 10, 14, 12), marker('start', 4, 6), marker('exit', 13.5, 9.5)], {
    name: 'Cliffs',
    view: 'side',
  });
  const studio = await openWith(
    level([
      room(2, 8, 12, 16),
      wall(7, 8, 9, 14),
      marker('start', 4.5, 10.5),
      key,
      marker('door', 8.5, 15, { width: 1, height: 2, fields: { key: key.id } }),
      marker('exit', 11.5, 15.5, { fields: { level: cliffs.id } }),
    ]),
    cliffs,
  );
  const { page } = studio;
  const stage = page.getByRole('application', { name: 'Play' });
  const cell = () => page.getByTitle('The player’s cell').textContent();
  const clock = () => stage.getByText(/^\d+:\d\d$/).textContent();
  // Every leg ends against something, so it does not matter how long a key stays down.
  const walk = async (arrow, until) => {
    await page.keyboard.down(arrow);
    await until();
    await page.keyboard.up(arrow);
  };
  const stoppedAt = (place) => async () => {
    await expect.poll(cell).toBe(place);
    for (const _ of [1, 2]) await expect.poll(clock).not.toBe(await clock());
    expect(await cell()).toBe(place);
  };

  await page.keyboard.down('t');
  await expect.poll(cell).toBe('4, 10');
  await page.keyboard.down('t');
  await page.keyboard.up('t');
  await walk('ArrowRight', stoppedAt('6, 10'));
  await walk('s', () => expect.poll(cell).toBe('6, 15'));
  await walk('ArrowRight', () => stage.getByText('Locked. It needs the key “Brass”.').waitFor());
  expect(await cell()).toBe('7, 15');
  await walk('ArrowLeft', () => page.getByRole('list', { name: 'Carried' }).getByText('Brass').waitFor());
  await walk('ArrowRight', () => expect.poll(cell).toBe('6, 11'));
  expect(await stage.locator('b').textContent()).toBe('Cliffs');
  await page.keyboard.down('ArrowRight');
  await walk('Space', () => stage.getByText('You reached the exit').waitFor());
  await page.keyboard.up('ArrowRight');

  await page.keyboard.press('r');
  await expect.poll(cell).toBe('4, 10');
  expect(await page.getByRole('list', { name: 'Carried' }).textContent()).toBe('');
  for (const editing of ['ControlOrMeta+a', 'Delete', 'Enter', 'Escape']) await page.keyboard.press(editing);
  const canvas = (await page.getByLabel('Level canvas').boundingBox())!;
  expect(await studio.isEdited()).toBe(false);

  // The level is 64 by 40 cells, fitted to the canvas's width but for 12 pixels a side.
  const zoom = (canvas.width - 24) / 64;
  await page.mouse.move(canvas.x + 12 + 10.5 * zoom, canvas.y + canvas.height / 2 + (9.5 - 20) * zoom);
  await page.keyboard.press('Shift+T');
  await expect.poll(cell).toBe('10, 9');
  await page.keyboard.press('F5');
  await page.getByLabel('Level canvas').waitFor();
});

test('problems follow edits, lead to their spots, show on the overlay and can be marked as meant', async () => {
  const studio = await openWith(
    level([room(2, 4, 14, 16), room(26, 14, 38, 26), marker('start', 5.5, 10.5)]),
    level(
      [
        room(2, 4, 14, 16),
        room(24, 4, 36, 16),
        passage(1, [8, 10.5], [30, 10.5]),
        marker('start', 5, 5),
        marker('key', 50.5, 30.5),
      ],
      { name: 'Depths', view: 'side' },
    ),
  );
  const { page } = studio;
  const count = page.getByRole('contentinfo').getByRole('button', { name: /problems?$/ });
  const expectCount = (text) => expect.poll(() => count.textContent()).toBe(text);
  const centreIsTinted = () =>
    page
      .locator('.level-canvas canvas')
      .last()
      .evaluate((canvas) => {
        const [red, , blue, alpha] = canvas
          .getContext('2d')
          .getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data;
        return alpha === 0 ? 'not' : red > blue ? 'sealed' : 'meant';
      });

  await expectCount('2 problems');
  await count.click();
  expect(await centreIsTinted()).toBe('not');
  await page.getByRole('switch', { name: 'Show on canvas' }).click();
  await expect.poll(centreIsTinted).toBe('sealed');
  await page.getByRole('button', { name: 'Mark as meant' }).click();
  await expectCount('1 problem');
  await expect.poll(centreIsTinted).toBe('meant');
  await page.keyboard.press('ControlOrMeta+z');
  await expectCount('2 problems');

  await page.getByRole('button', { name: 'The key is buried in rock.' }).click();
  await page.getByLabel('Level canvas').hover();
  await expect.poll(() => page.locator('.pointed-cell').textContent()).toBe('50, 30');
  await page.keyboard.press('Delete');
  await expectCount('1 problem');

  await page.getByRole('tab', { name: 'Inspector' }).click();
  await page.getByLabel('Player height').fill('1.5');
  await page.keyboard.press('Enter');
  await expectCount('2 problems');
  await page.getByLabel('Level canvas').focus();
  await page.keyboard.press('Shift+N');
  await expect.poll(() => page.locator('.problem-row [aria-current=true]').textContent()).toContain('too narrow');
});

test('Problems tells the verdicts apart once jumps are checked, and a ghost plays the route through the levels', async () => {
  const key = marker('key', 12, 19.5, { name: 'Brass' });
  const cliff = level([room(2, 4, 60, 20), marker('start', 5, 19), wall(30, 15, 60, 20), marker('exit', 56, 14.5)], {
    name: 'Cliff',
    view: 'side',
  });
  const hall = level([
    room(2, 16, 60, 22),
    marker('start', 5, 19),
    key,
    marker('door', 20.5, 19, { width: 1, height: 6, fields: { key: key.id } }),
    marker('exit', 56, 19, { fields: { level: cliff.id } }),
  ]);
  const path = join(scratchFolder(), 'mine.karst');
  writeFileSync(path, writeProject(project([hall, cliff], { checkJumps: false })));
  const { page } = await openStudio({ project: path });
  const click = (name) => page.getByRole('button', { name, exact: true }).click();
  const setJump = async (jump) => {
    await page.getByRole('tab', { name: 'Inspector' }).click();
    await page.getByLabel(/jump/i).first().fill(jump);
    await page.keyboard.press('Enter');
    await page.getByRole('tab', { name: 'Problems' }).click();
  };

  await page.getByRole('tab', { name: 'Problems' }).click();
  await page.getByText('so nothing is proved').waitFor();
  await click('Check jumps');
  await page.getByText('The game cannot be finished.').waitFor();
  await page.getByRole('button', { name: '1.5 cells too high' }).click();
  await page.keyboard.press('Escape');
  await setJump('4.7');
  await page.getByRole('list', { name: 'Tight places' }).waitFor();
  await setJump('6');
  await page.getByText('The key “Brass” (needed)').waitFor();

  await click('Solve');
  await click('Pause');
  await expect.poll(() => page.getByRole('button', { name: 'Resume' }).count()).toBe(1);
  for (const speed of [1, 2, 4]) await click(`Speed ${speed}×`);
  await click('Resume');
  await page.getByRole('button', { name: 'Solve' }).waitFor();
  await page.keyboard.press('t');
  expect(await page.getByRole('application', { name: 'Play' }).locator('b').textContent()).toBe('Cliff');
});

test('the overlay names what opens a place, and follows a ledge as it is dragged', async () => {
  const boots = marker('ability', 10, 19.5, { name: 'Boots', fields: { jump: 6 } });
  const things = [room(2, 4, 60, 20), room(44, 19, 48, 36), wall(29, 7, 35, 22), wall(18, 15, 22, 22), boots];
  const { page } = await openWith(
    level([...things, marker('start', 5, 19), marker('exit', 56, 19.5)], { view: 'side' }),
  );
  const legend = page.locator('.reach-legend');
  await page.getByRole('tab', { name: 'Problems' }).click();
  await page.getByRole('switch', { name: 'Show on canvas' }).click();
  await legend.getByText('After the ability “Boots”').waitFor();
  expect(await legend.textContent()).not.toContain('Trap');

  await page.getByRole('button', { name: 'Select', exact: true }).click();
  const { x, y, width, height } = await page.getByLabel('Level canvas').boundingBox();
  const cell = width / 66;
  const whitePixels = () =>
    page
      .locator('.level-canvas canvas')
      .last()
      .evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffffffff).length;
      });
  const withoutArcs = await whitePixels();
  await page.mouse.move(x + width / 3, y + height / 2);
  await expect.poll(whitePixels).toBeGreaterThan(withoutArcs + 50);

  await page.mouse.move(x + width / 2, y + height / 2 - 5 * cell);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2 + 4 * cell, { steps: 4 });
  await legend.getByText('Trap').waitFor();
  await page.keyboard.press('Escape');
  await legend.getByText('Trap').waitFor({ state: 'detached' });
});

test('a player swims, climbs and is sent back by a material of the project’s own, which Problems names too', async () => {
  const path = join(scratchFolder(), 'mine.karst');
  const things = [
    room(2, 2, 30, 20),
    fill('water', 0, 14, 12, 20),
    fill('ladder', 2, 6, 3, 17),
    fill('platform', 3, 6, 12, 7),
  ];
  const beyond = [
    fill('acid', 12, 0, 14, 20),
    marker('start', 8.5, 17.5),
    marker('exit', 25.5, 19.5),
    fill('lvaa', 28, 2, 30, 4),
  ];
  const materials = [{ name: 'acid', behaviour: 'liquid', needs: 'suit', color: '#9be32a' }];
  writeFileSync(path, writeProject(project(level([...things, ...beyond], { view: 'side' }), { materials })));
  const { page } = await openStudio({ project: path });
  const stage = page.getByRole('application', { name: 'Play' });
  const cell = () => page.getByTitle('The player’s cell').textContent();
  const hold = async (key, until) => {
    await page.keyboard.down(key);
    await until();
    await page.keyboard.up(key);
  };

  await page.getByRole('tab', { name: 'Problems' }).click();
  await page.getByText('from the start: it is cut off by acid (which needs “suit”).').waitFor();
  await page.getByText('The project has no material “lvaa”').waitFor();
  await page.keyboard.press('t');
  await stage.getByText('jump out').waitFor();
  await hold('ArrowLeft', () => expect.poll(cell).toBe('2, 17'));
  await hold('ArrowUp', () => stage.getByText('drop through').waitFor());
  expect(await cell()).toBe('2, 5');
  await hold('ArrowRight', () => stage.getByText('The acid (which needs “suit”) sent you back.').waitFor());
});

test('tiles in front hide the player, and a tile’s shape stops them', async () => {
  const picture = new PNG({ width: 32, height: 16 });
  for (let at = 0; at < picture.data.length; at += 4) picture.data.set([255, 0, 255, 255], at);
  const post = {
    tile: [1, 0],
    collision: [
      [
        [0, 0],
        [4, 0],
        [4, 16],
        [0, 16],
      ],
    ],
  };
  const art = {
    pictures: [{ id: 'png', mediaType: 'image/png', data: PNG.sync.write(picture).toString('base64') }],
    sheets: [{ id: 'art', name: 'Art', picture: 'png', tileWidth: 16, tileHeight: 16, cellSize: 16, tiles: [post] }],
  };
  const handTiles = [8, 9, 10].map((x) => ({
    id: `t${x}`,
    layer: 'front',
    x,
    y: 5,
    sheet: 'art',
    tile: [+(x === 10), 0],
  }));
  const path = join(scratchFolder(), 'mine.karst');
  writeFileSync(path, writeProject(project(level([room(2, 5, 20, 6), marker('start', 4.5, 5.5)], { handTiles }), art)));
  const { page } = await openStudio({ project: path });
  const stage = page.getByRole('application', { name: 'Play' });
  const shows = async (color) =>
    Buffer.from(PNG.sync.read(await stage.screenshot()).data).includes(Buffer.from(color, 'hex'));
  const [coat, magenta] = ['38b6ffff', 'ff00ffff'];

  await page.keyboard.press('t');
  await expect.poll(async () => (await shows(coat)) && shows(magenta)).toBe(true);
  await page.keyboard.down('ArrowRight');
  await expect.poll(() => page.getByTitle('The player’s cell').textContent()).toBe('9, 5');
  await expect.poll(() => shows(coat)).toBe(false);
  expect(await page.getByTitle('The player’s cell').textContent()).toBe('9, 5');
});
