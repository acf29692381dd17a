import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bakeCave, generateCave, parseProject } from '../../src/core/index.ts';
import { openStudio, scratchFolder } from '../support/studio.ts';
import { karst } from './support.ts';

const viewport = { width: 1100, height: 720 };
const button = ({ page }, name) => page.getByRole('button', { name, exact: true });
const openTab = ({ page }, name) => page.getByRole('tab', { name }).click();
const seedField = ({ page }) => page.getByLabel('Seed');

/** The preview's 2D picture: the city, the cave, or the tower's floor. */
function picture({ page }) {
  return page
    .getByLabel('Preview')
    .locator('canvas')
    .last()
    .evaluate((canvas) => canvas.toDataURL());
}

async function enter({ page }, label, value) {
  await page.getByLabel(label, { exact: true }).fill(value);
  await page.keyboard.press('Enter');
}

async function saved(studio, path) {
  await studio.save(existsSync(path) ? undefined : path);
  return parseProject(readFileSync(path, 'utf8'));
}

test('a typed seed changes the picture, is saved, and gives the same city and tower as the command', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'town.karst');
  const studio = await openStudio({ viewport });
  await openTab(studio, 'City');
  const pictures = [await picture(studio)];
  await seedField(studio).selectText();
  for (const letter of 'rpw') {
    await studio.page.keyboard.press(letter);
    pictures.push(await picture(studio));
  }
  expect(new Set(pictures).size).toBe(4);

  await button(studio, 'Roll the dice').click();
  await button(studio, 'Back').click();
  await button(studio, 'Back').click();
  expect(await picture(studio)).toBe(pictures[0]);
  await button(studio, 'Forward').click();
  expect(await seedField(studio).inputValue()).toBe('rpw');
  await button(studio, 'Keep this city and start another').click();
  const offer = studio.page.getByRole('button', { name: /^Try / }).first();
  await offer.click();
  expect(`Try ${await seedField(studio).inputValue()}`).toBe(await offer.getAttribute('aria-label'));
  const choose = (label) => studio.page.getByLabel('Kept cities').selectOption({ label });
  await choose('City 1');
  await button(studio, 'Back').click();
  expect(await seedField(studio).inputValue()).toBe('karst');
  await button(studio, 'Undo').click();
  await choose('City 2');
  await button(studio, 'Undo').click();
  await enter(studio, 'Width', '20');
  await studio.page.getByText('Width must be a whole number from 62').waitFor();
  await button(studio, 'Pin width').click();
  await enter(studio, 'Lit share', '0.3');
  const city = await picture(studio);

  await openTab(studio, 'Tower');
  const scene = studio.page.getByLabel('The tower in 3D');
  const views = [await scene.screenshot()];
  const expectSceneToChange = async () => {
    await expect.poll(async () => (await scene.screenshot()).equals(views.at(-1))).toBe(false);
    views.push(await scene.screenshot());
  };
  await seedField(studio).fill('Höhle 🦍');
  await enter(studio, 'Floors', '40');
  await expectSceneToChange();
  const ground = await picture(studio);
  await enter(studio, 'Show floor', '39');
  await expectSceneToChange();
  expect(await picture(studio)).not.toBe(ground);

  expect(await saved(studio, path)).toMatchObject({
    cities: [
      { name: 'City 1', seed: 'rpw' },
      { name: 'City 2', seed: 'rpw', litShare: 0.3 },
    ],
    towers: [{ name: 'Tower 1', seed: 'Höhle 🦍', floors: 40 }],
  });
  await studio.restart(path);
  const exported = async (noun, file) => {
    await studio.answerDialogs(folder);
    await button(studio, `Export ${noun}`).click();
    await studio.page.getByRole('menuitem', { name: /^JSON/ }).click();
    await expect.poll(() => existsSync(join(folder, file))).toBe(true);
    return readFileSync(join(folder, file), 'utf8');
  };
  await openTab(studio, 'City');
  expect(await picture(studio)).toBe(city);
  expect(await exported('city', 'City 2.json')).toBe(karst('city', '--seed', 'rpw', '--lit-share', '0.3').stdout);
  await openTab(studio, 'Tower');
  expect(await exported('tower', 'Tower 1.json')).toBe(karst('tower', '--seed', 'Höhle 🦍', '--floors', '40').stdout);
});

test('a cave joins a drawing in one step, and a tower is dragged in, follows its seed and becomes shapes', async () => {
  const path = join(scratchFolder(), 'cave.karst');
  const studio = await openStudio({ viewport });
  const { page } = studio;
  await page.evaluate(() => {
    // oxlint-disable-next-line typescript/unbound-method -- it is called with its canvas below
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest);
    };
  });
  const level = async () => (await saved(studio, path)).levels[0];
  const withoutIds = ({ shapes }) => shapes.map((shape) => ({ ...shape, id: undefined }));
  await studio.drag([60, 140], [160, 220]);
  const drawn = await level();

  await openTab(studio, 'Cave');
  await seedField(studio).fill('deep');
  await page.getByRole('radio', { name: 'New layer' }).click();
  await button(studio, 'Generate').click();
  await expect.poll(() => studio.isEdited()).toBe(true);
  const { layers } = await level();
  expect(withoutIds(layers[0])).toEqual(withoutIds(generateCave({ seed: 'deep', width: 64, height: 48 }).layers[0]));
  expect(layers[1]).toEqual(drawn.layers[0]);
  await studio.drag([80, 160], [120, 200]);
  expect((await level()).layers[1].shapes).toHaveLength(2);
  await button(studio, 'Undo').click();
  await button(studio, 'Undo').click();
  expect(await level()).toEqual(drawn);

  await openTab(studio, 'Tower');
  await page.getByText('The 3D view needs WebGL').waitFor();
  await enter(studio, 'Show floor', '45');
  await button(studio, 'Place in level').dragTo(page.getByLabel('Level canvas'));
  const first = await saved(studio, path);
  const [dropped] = first.levels[0].placements;
  expect(dropped).toMatchObject({ source: first.towers[0].id, floor: 45, x: expect.closeTo(32, -0.4) });
  await page.keyboard.press('ArrowRight');
  expect((await level()).placements[0].x).toBe(dropped.x + 1);
  await page.keyboard.press('Delete');
  await button(studio, 'Place in level').press('Enter');
  await seedField(studio).fill('another');
  const reseeded = await saved(studio, path);
  expect(reseeded.levels[0].placements).toHaveLength(1);
  expect(bakeCave(reseeded, drawn.id).tiles).not.toEqual(bakeCave(first, drawn.id).tiles);

  await openTab(studio, 'Inspector');
  await button(studio, 'Turn into shapes').click();
  const turned = await saved(studio, path);
  expect(turned.levels[0].placements).toEqual([]);
  expect(bakeCave(turned, drawn.id)).toEqual(bakeCave(reseeded, drawn.id));
});

test('a blank level turns to show a city, and gives way to a generated cave', async () => {
  const path = join(scratchFolder(), 'blank.karst');
  const studio = await openStudio({ viewport });
  const levels = async () => (await saved(studio, path)).levels;
  const blank = await levels();
  await openTab(studio, 'City');
  await studio.page.getByLabel('Preview').dragTo(studio.page.getByLabel('Level canvas'));
  await studio.page.getByText('The level is now a side view').waitFor();
  expect(await levels()).toMatchObject([{ view: 'side', placements: [{}] }]);
  const thumbnailHasSky = () =>
    studio.page.locator('.level-thumbnail canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.some((blue, at) => at % 4 === 2 && blue > data[at - 1] + 80 && blue > data[at - 2] + 80);
    });
  await expect.poll(thumbnailHasSky).toBe(true);
  await button(studio, 'Undo').click();
  expect(await levels()).toEqual(blank);

  await openTab(studio, 'Cave');
  for (const names of [['Cave'], ['Cave', 'Cave 2']]) {
    await button(studio, 'Generate').click();
    await expect.poll(() => studio.isEdited()).toBe(true);
    expect((await levels()).map(({ name }) => name)).toEqual(names);
  }
  await button(studio, 'Undo').click();
  await button(studio, 'Undo').click();
  expect(await levels()).toEqual(blank);

  await openTab(studio, 'Inspector');
  await enter(studio, 'Level name', 'Crypt');
  await enter(studio, 'Width', '90');
  await openTab(studio, 'Cave');
  await button(studio, 'Generate').click();
  await studio.page.getByRole('list', { name: 'Levels' }).getByText('Cave').waitFor();
  expect(await levels()).toMatchObject([{ name: 'Crypt', width: 90 }, { name: 'Cave' }]);
});

test('a generated cave keeps its view, and its doors keep their keys, as a level and as a layer', async () => {
  const path = join(scratchFolder(), 'locked.karst');
  const studio = await openStudio({ viewport });
  await openTab(studio, 'Cave');
  await studio.page.locator('.generator').getByLabel('View', { exact: true }).selectOption('side');
  await enter(studio, 'Locks', '1');
  for (const [index, destination] of ['New level', 'New layer'].entries()) {
    await studio.page.locator('.generator').getByText(destination).click();
    await button(studio, 'Generate').click();
    await expect.poll(() => studio.isEdited(), { timeout: 15_000 }).toBe(true);
    const [{ view, markers }] = (await saved(studio, path)).levels;
    const all = (wanted) => markers.filter(({ type }) => type === wanted);
    expect(view).toBe('side');
    expect(all('key')).toHaveLength(index + 1);
    expect(all('door').map(({ fields }) => fields.key)).toEqual(all('key').map(({ id }) => id));
  }
});
