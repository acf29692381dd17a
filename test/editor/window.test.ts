import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { createProject } from '../../src/core/project/create.ts';
import { parseProject } from '../../src/core/project/file/parse.ts';
import { writeProject } from '../../src/core/project/file/write.ts';
import { DesktopStudio } from '../support/desktop-studio.ts';

let studio, page, devTools, box, file;
let opened = 0;

beforeAll(async () => {
  studio = await DesktopStudio.launch({ viewport: { width: 1280, height: 720 } });
  page = studio.page;
  devTools = await page.context().newCDPSession(page);
});
afterAll(() => studio.close());

beforeEach(async () => {
  if (await studio.isEdited()) await studio.save();
  file = join(studio.userData, `level-${opened++}.karst`);
  writeFileSync(file, writeProject(createProject()));
  await studio.open(file);
  await button('Room').click();
  box = await page.getByLabel('Level canvas').boundingBox();
});

const button = (name) => page.getByRole('button', { name, exact: true });
const field = (name) => page.getByRole('spinbutton', { name, exact: true });
const inspector = () => page.getByRole('tabpanel', { name: 'Inspector' });
const at = (x, y) => [box.x + x, box.y + y];
const press = async (...keys) => {
  for (const key of keys) await page.keyboard.press(key.replace('Mod', 'ControlOrMeta'));
};

async function saved() {
  await studio.save();
  return parseProject(readFileSync(file, 'utf8'));
}
const savedShapes = async () => (await saved()).levels[0].layers[0].shapes;

async function cellUnder(x, y) {
  await page.mouse.move(...at(x, y + 1));
  await page.mouse.move(...at(x, y));
  return (await page.locator('.pointed-cell').textContent()).split(', ').map(Number);
}

/** The colour of the cave's picture at a point of the canvas. */
function colorAt(x, y) {
  return page
    .locator('.scene canvas')
    .first()
    .evaluate(
      (canvas, [x, y]) => {
        const ratio = canvas.width / canvas.clientWidth;
        return [...canvas.getContext('2d').getImageData(x * ratio, y * ratio, 1, 1).data];
      },
      [x, y],
    );
}
const showsFloor = async (x, y) => (await colorAt(x, y))[0] > 128;

test('the cave forms during the drag, and the view and the look change its picture', async () => {
  await page.getByText('Drag to open a room').waitFor();
  await page.mouse.move(...at(200, 200));
  await page.mouse.down();
  await page.mouse.move(...at(400, 360));
  await expect.poll(() => showsFloor(300, 280)).toBe(true);
  expect(await page.getByText('Drag to open a room').count()).toBe(0);
  await press('Escape');
  await page.mouse.up();
  await expect.poll(() => showsFloor(300, 280)).toBe(false);

  await studio.drag([200, 200], [400, 360]);
  await expect.poll(() => showsFloor(300, 280)).toBe(true);
  const seen = [String(await colorAt(300, 280))];
  for (const name of ['Tiles', 'Painting', 'Ink']) {
    await page.getByRole('banner').getByRole('radio', { name }).click();
    await expect.poll(async () => seen.includes(String(await colorAt(300, 280)))).toBe(false);
    await page.locator('.scene[aria-busy=false]').waitFor();
    seen.push(String(await colorAt(300, 280)));
  }
  expect((await saved()).look).toBe('ink');
});

test('a stroke never sticks to the pointer', async () => {
  await press('p');
  const pen = (type, x, y, buttons, button = 'none') =>
    devTools.send('Input.dispatchMouseEvent', {
      type,
      x: box.x + x,
      y: box.y + y,
      buttons,
      button,
      pointerType: 'pen',
      force: buttons & 1 ? 0.5 : 0,
    });
  const wander = async () => {
    for (const x of [300, 500]) await pen('mouseMoved', x, 550, 0);
  };

  // The pen's button goes down mid-stroke, and comes up after the tip.
  await pen('mousePressed', 100, 100, 1, 'left');
  await pen('mouseMoved', 200, 100, 1, 'left');
  await pen('mousePressed', 200, 100, 3, 'right');
  await pen('mouseReleased', 200, 100, 2, 'left');
  await pen('mouseReleased', 200, 100, 0, 'right');
  await wander();
  await press('Escape');

  // The release never arrives.
  await pen('mousePressed', 100, 200, 1, 'left');
  await pen('mouseMoved', 200, 200, 1, 'left');
  await wander();

  await studio.drag([100, 300], [-box.x - 50, 300]);
  await wander();

  await page.mouse.move(...at(100, 400));
  await page.mouse.down();
  await page.mouse.move(...at(200, 400));
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.mouse.move(...at(300, 550));
  await page.mouse.up();

  const shapes = await savedShapes();
  expect(
    shapes.map(({ points }) => new Set(points.map(([, y]) => y)).size),
    'three level strokes',
  ).toEqual([1, 1, 1]);
  expect(shapes.map(({ pressures }) => pressures && [...new Set(pressures)])).toEqual([[0.5], [0.5], undefined]);
});

test('a trackpad, Space, the middle button and the minimap move the view, and draw nothing', async () => {
  const minimap = page.getByRole('figure', { name: 'Minimap' });
  const start = await cellUnder(200, 150);
  expect(await minimap.count()).toBe(0);
  await page.keyboard.down('Control');
  for (let step = 0; step < 10; step++) await page.mouse.wheel(0, -10);
  await page.keyboard.up('Control');
  await minimap.waitFor();
  expect(await cellUnder(200, 150)).toEqual(start);

  await press('Mod+0');
  const [x, y] = await cellUnder(200, 150);
  await page.mouse.wheel(32, 48);
  await expect.poll(() => cellUnder(200, 150)).toEqual([x + 2, y + 3]);
  await page.keyboard.down('Space');
  await studio.drag([200, 150], [360, 150]);
  await page.keyboard.up('Space');
  await page.mouse.down({ button: 'middle' });
  await page.mouse.move(...at(360, 310));
  await page.mouse.up({ button: 'middle' });
  expect(await cellUnder(360, 310)).toEqual([x + 2, y + 3]);

  await minimap.click({ position: { x: 41.25, y: 31.25 } });
  expect(await cellUnder(box.width / 2, box.height / 2)).toEqual([16, 12]);
  expect(await studio.isEdited()).toBe(false);
});

test('the picture stays sharp and clicks land when the display changes', async () => {
  await studio.drag([200, 200], [300, 300]);
  const before = await saved();
  for (const deviceScaleFactor of [1.25, 2, 1]) {
    await devTools.send('Emulation.setDeviceMetricsOverride', {
      width: 1280,
      height: 720,
      deviceScaleFactor,
      mobile: false,
    });
    // Unlike a real display, emulation tells media queries nothing until another feature changes.
    for (const colorScheme of ['light', 'dark']) await page.emulateMedia({ colorScheme });
    const ratios = () =>
      page.locator('.scene canvas').evaluateAll((all) => all.map((each) => each.width / each.clientWidth));
    await expect.poll(ratios).toEqual([expect.closeTo(deviceScaleFactor), expect.closeTo(deviceScaleFactor)]);
    await expect.poll(async () => [await showsFloor(280, 250), await showsFloor(325, 250)]).toEqual([true, false]);
    await press('v', 'Escape');
    await page.mouse.click(...at(295, 250));
    await page.getByText('1 selected').waitFor();
  }
  expect(await saved()).toEqual(before);
});

test('keys typed in a field change only its text, and Escape drops that and returns to the canvas', async () => {
  await studio.drag([200, 200], [300, 300]);
  const before = await saved();
  await page.getByRole('tab', { name: 'City' }).click();
  const seed = page.getByRole('textbox', { name: 'Seed' });
  await seed.click();
  await press('Mod+a', 'w', 'p', '2', 'ArrowLeft', 'Delete', 'Mod+d');
  expect(await seed.inputValue()).toBe('wp');
  await press('Mod+z');
  expect(await seed.inputValue()).toBe('wp2');
  await studio.menu('Edit', 'Delete');
  await page.getByRole('tab', { name: 'Inspector' }).click();
  expect(await button('Room').getAttribute('aria-pressed')).toBe('true');
  await field('X').fill('3');
  await press('Escape', 'w');
  expect(await button('Wall').getAttribute('aria-pressed')).toBe('true');
  expect((await saved()).levels).toEqual(before.levels);
});

test('the system clipboard carries shapes, by keys and by menus, and foreign text gets a plain message', async () => {
  await studio.drag([100, 100], [200, 180]);
  await press('Mod+x');
  await page.mouse.move(...at(500, 400));
  await press('Mod+v');
  await page.mouse.click(...at(500, 400), { button: 'right' });
  await page.getByRole('menuitem', { name: 'Copy', exact: true }).click();
  await page.mouse.click(...at(200, 100), { button: 'right' });
  await page.getByRole('menuitem', { name: 'Paste' }).click();
  await expect
    .poll(() => Promise.all([showsFloor(500, 400), showsFloor(200, 100), showsFloor(120, 150)]))
    .toEqual([true, true, false]);

  await studio.copyToClipboard('text/plain', Buffer.from('{"type":"excalidraw/clipboard","elements":[]}'));
  await press('Mod+v');
  await page.getByText('The clipboard holds nothing that was copied from Karst.').waitFor();
  expect(await savedShapes()).toHaveLength(2);
});

test('the inspector edits many shapes at once, a slider’s drag or a held key is one step, and a crashed panel comes back', async () => {
  await studio.drag([100, 100], [200, 180]);
  await field('X').fill('20,5');
  await press('Enter');
  await button('Passage').click();
  await studio.drag([300, 300], [400, 300]);
  await inspector().getByRole('spinbutton', { name: 'Roughness' }).fill('0');
  await page.getByLabel('Level canvas').focus();
  await press('Mod+a');
  expect(await field('Roughness').getAttribute('placeholder')).toBe('Mixed');
  await page.getByRole('radio', { name: 'Wall' }).click();
  const edited = await savedShapes();
  expect(edited).toMatchObject([
    { role: 'wall', x: 20.5, roughness: 0.7 },
    { role: 'wall', roughness: 0 },
  ]);

  const slider = await page.getByRole('slider', { name: 'Roughness' }).boundingBox();
  await studio.drag(
    [slider.x + 20 - box.x, slider.y + 12 - box.y],
    [slider.x + slider.width - box.x, slider.y + 12 - box.y],
  );
  await page.getByLabel('Level canvas').focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('ArrowRight');
  await page.keyboard.up('ArrowRight');
  expect(await savedShapes()).toMatchObject([{ x: 21.5, roughness: 1 }, { roughness: 1 }]);
  await press('Mod+z', 'Mod+z', 'Escape');

  const mend = await page.evaluateHandle(() => {
    const { prototype } = Number;
    const original = Object.getOwnPropertyDescriptor(prototype, 'toLocaleString');
    prototype.toLocaleString = () => {
      throw new Error('Planted fault');
    };
    return () => void Object.defineProperty(prototype, 'toLocaleString', original);
  });
  await press('Mod+a');
  await inspector().getByText('stopped working').waitFor();
  await mend.evaluate((run) => run());
  while ((await button('Try again').count()) > 0) await button('Try again').first().press('Enter');
  await inspector().getByText('2 shapes').waitFor();
  expect(studio.errors.splice(0).filter((error) => !error.includes('Planted fault'))).toEqual([]);
  expect(await savedShapes()).toEqual(edited);
});

test('the palette runs commands, the sheet and tooltips show keys, and panes and the theme are remembered', async () => {
  const background = () => studio.page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const paneWidth = async () =>
    Math.round((await studio.page.getByRole('complementary', { name: 'Side pane' }).boundingBox()).width);
  const dark = await background();
  await page.emulateMedia({ colorScheme: 'light' });
  const light = await background();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(light).not.toBe(dark);
  await press('Mod+Shift+P');
  await page.keyboard.type('light theme');
  await press('Enter');
  await expect.poll(background).toBe(light);

  await press('?');
  await page.keyboard.type('redo');
  expect(await page.getByRole('dialog').getByRole('definition').count()).toBe(2);
  await press('Escape');
  await button('Passage').hover();
  expect(await page.getByRole('tooltip').textContent()).toBe('PassageP');

  const width = await paneWidth();
  await studio.drag([box.width, 300], [box.width - 100, 300]);
  expect(await paneWidth()).toBe(width + 100);
  await studio.restart();
  expect([await paneWidth(), await background()]).toEqual([width + 100, light]);
});
