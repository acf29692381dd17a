import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { enter, press, untilSettled } from '../../test/looks/steps.ts';
import type { DesktopStudio } from '../../test/support/desktop-studio.ts';
import type { StudioOptions } from '../../test/support/studio-window.ts';

type Cell = [x: number, y: number];

interface Scene {
  /** The name of the example to open. A new project when absent. */
  example?: string;
  display?: StudioOptions;
  /** `folder` is empty, for whatever the scene saves. */
  arrange?: (studio: DesktopStudio, folder: string) => Promise<void>;
}

const LEVEL = { width: 64, height: 48, margin: 12 };

/** Drags through cells of a level of the default size, fitted to the canvas. One cell makes a click. */
async function drag(studio: DesktopStudio, ...cells: Cell[]): Promise<void> {
  const box = (await studio.page.getByLabel('Level canvas').boundingBox())!;
  const zoom = Math.min((box.width - 2 * LEVEL.margin) / LEVEL.width, (box.height - 2 * LEVEL.margin) / LEVEL.height);
  await studio.drag(
    ...cells.map(([x, y]): Cell => [
      box.width / 2 + (x - LEVEL.width / 2) * zoom,
      box.height / 2 + (y - LEVEL.height / 2) * zoom,
    ]),
  );
}

async function type({ page }: DesktopStudio, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** Sections 1 and 2 of the tutorial. */
async function paintRooms(studio: DesktopStudio): Promise<void> {
  const { page } = studio;
  await drag(studio, [5, 5], [21, 17]);
  await drag(studio, [22, 16], [44, 32]);
  await drag(studio, [47, 33], [60, 44]);
  await type(studio, 'p');
  await drag(studio, [14, 12], [13, 16], [13.5, 20], [17, 24], [21, 25], [25, 25]);
  await page.getByLabel('Tool options').getByLabel('Roughness', { exact: true }).fill('0');
  await page.keyboard.down('Shift');
  await drag(studio, [40, 26], [53, 39]);
  await page.keyboard.up('Shift');
  await type(studio, 'w');
  await drag(studio, [35, 20], [37, 22]);
  await type(studio, 'Escape');
  await page.getByRole('heading', { name: 'Karst' }).click();
}

/** Sections 4 and 6 of the tutorial. */
async function markAndExport(studio: DesktopStudio, folder: string): Promise<void> {
  const { page } = studio;
  const markers: Record<string, Cell> = {
    start: [29.5, 25.5],
    exit: [55.5, 40.5],
    key: [11.5, 10.5],
    door: [46.5, 32.5],
  };
  await type(studio, 'm');
  for (const [name, cell] of Object.entries(markers)) {
    await press(page, name, 'radio');
    await drag(studio, cell);
  }
  await page.getByLabel('Side pane').getByLabel('key', { exact: true }).click();
  await page.getByRole('option', { name: /^key/ }).click();
  await studio.save(join(folder, 'cave.karst'));
  mkdirSync(join(folder, 'levels'));
  await press(page, 'Export');
  await press(page, 'Godot 4', 'radio');
  await studio.answerDialogs(join(folder, 'levels'));
  await page.getByRole('dialog').getByLabel('Folder').click();
  await page.getByRole('dialog').getByText('levels', { exact: true }).waitFor();
}

async function generateLevel({ page }: DesktopStudio, name: string, tileset: string): Promise<void> {
  const levels = page.getByRole('list', { name: 'Levels' }).getByRole('listitem');
  const count = await levels.count();
  await press(page, 'Cave', 'tab');
  await enter(page, 'Seed', name);
  await press(page, 'Generate');
  await levels.nth(count).waitFor();
  await press(page, 'Inspector', 'tab');
  await enter(page, 'Level name', name);
  await press(page, tileset, 'radio');
}

export const SCENES: Record<string, Scene> = {
  studio: {
    example: 'Grotto',
    display: { viewport: { width: 1358, height: 725 }, deviceScaleFactor: 1.25 },
    async arrange(studio) {
      await generateLevel(studio, 'Fern Hollow', 'Moss');
      await generateLevel(studio, 'Red Canyon', 'Sandstone');
      await generateLevel(studio, 'Glacier', 'Ice');
      await studio.page.getByRole('button', { name: /^Grotto/ }).click();
      await press(studio.page, 'Grid');
      await press(studio.page, 'Select');
      await drag(studio, [32, 16]);
      await type(studio, 'e');
    },
  },
  'empty-studio': {},
  'tutorial-rooms': { arrange: paintRooms },
  'tutorial-export': {
    async arrange(studio, folder) {
      await paintRooms(studio);
      await markAndExport(studio, folder);
    },
  },
  city: {
    example: 'City above a cave',
    async arrange({ page }) {
      await press(page, 'Grid');
      await press(page, 'City', 'tab');
      await page.getByLabel('Preview').hover();
    },
  },
  tower: {
    example: 'Tower in a cavern',
    async arrange({ page }) {
      await press(page, 'Tower', 'tab');
      await enter(page, 'Show floor', '9');
      await press(page, 'Enlarge');
      await page.getByLabel('Large view').hover();
    },
  },
  '3d': {
    example: 'Grotto',
    display: { viewport: { width: 1600, height: 660 } },
    async arrange(studio) {
      await type(studio, 'g', 'v');
      await drag(studio, [18, 32.3]);
      await type(studio, '4');
      await studio.page.getByRole('button', { name: 'Walk inside' }).waitFor();
      await studio.page.getByRole('heading', { name: 'Karst' }).click();
    },
  },
  checks: {
    example: 'Grotto',
    async arrange(studio) {
      await type(studio, 'g', 'w');
      await drag(studio, [53, 18], [61, 17]);
      await type(studio, 'Escape');
      await studio.page.getByLabel('Style', { exact: true }).selectOption('Smooth');
      await studio.page.getByLabel('Player width').fill('1.2');
      await studio.page.getByLabel('Player height').fill('1.2');
      await press(studio.page, 'Problems', 'tab');
      await studio.page.getByLabel('Show on canvas').click();
    },
  },
  play: {
    example: 'Three levels',
    async arrange(studio) {
      const { page } = studio;
      await type(studio, 'PageDown', 'PageDown', 't');
      await page.locator('.hud-top').waitFor();
      await untilSettled(page);
      await page.keyboard.press('ArrowRight', { delay: 800 });
    },
  },
  ink: {
    example: 'Grotto',
    display: { colorScheme: 'light', deviceScaleFactor: 1.5 },
    arrange: ({ page }) => press(page, 'Ink', 'radio'),
  },
};
